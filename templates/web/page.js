// The first page: sheets from a number or a list, the start of an event, and the events that are kept.

import * as draft from "./draft.js";
import { byId, element, fill, list, onPress } from "./elements.js";
import * as fields from "./fields.js";
import * as previews from "./previews.js";
import * as review from "./review.js";
import { ask, fileOf, messagesOf, refusal, save } from "./server.js";
import * as source from "./source.js";

const form = byId("form");
const deskOf = (name) => `/desk?event=${encodeURIComponent(name)}`;
let newSource = false; // Since the latest preview.
let newFile = false;

async function request(path, body) {
  await source.addTo(body);
  body.set("answers", JSON.stringify(review.answers));
  return [path, body];
}

const post = async (path, body) => ask(...(await request(path, body)));

function shown(answer) {
  // What was set for another event must not alter one that is under way.
  const cleared = newFile && ["workbook", "trf", "kit"].includes(answer.kind) && fields.clear(form);
  newFile &&= !answer.kind;
  if (cleared) return false;
  draft.keep(previews.picked);
  // A slip in an option leaves the players in view, so that the page does not jump while it is mended.
  if (answer.summary || answer.rows?.length || answer.question || newSource) showList(answer);
  newSource = false;
  if (!answer.fields) return true;
  const set = fields.controls(byId("more")).filter((each) => fields.isSet(each) && answer.fields.includes(each.name));
  byId("more-set").textContent = set.length ? `: ${set.map((each) => each.labels[0].textContent).join(", ")}` : "";
  byId("pairing").hidden = answer.kind !== "trf";
  byId("settled").hidden = answer.kind !== "workbook";
  byId("begin-hint").textContent =
    answer.kind === "workbook" ? "Copies it to your events, to carry on here." : "Then enter results and pair on this page.";
  return true;
}

function showList(answer) {
  const hasList = Boolean(answer.rows?.length || answer.players || answer.question);
  byId("summary").textContent = answer.summary ?? "";
  list(byId("notices"), answer.notices ?? []);
  review.show(answer);
  byId("to-list").hidden = !hasList;
  if (newSource || !hasList) showMiddle(hasList ? "list" : "kept");
}

function showMiddle(which) {
  for (const id of ["list", "kept"]) byId(id).hidden = id !== which;
}

async function showEvents() {
  try {
    const { folder, events } = await ask("/events");
    fill(byId("events"), events, () => events.map(eventLine));
    byId("folder").textContent = events.length
      ? `Each is a workbook in ${folder}.`
      : `None yet. Give the players and press “Start the event”. It is kept as a workbook in ${folder}.`;
  } catch (error) {
    byId("folder").textContent = messagesOf(error).join(" ");
  }
}

function eventLine({ name, title, about, saved }) {
  const lines = [about, `${name}, saved ${saved}`].filter(Boolean).map((line) => element("span", line, { className: "hint" }));
  return element("li", element("a", [element("strong", title), ...lines], { href: deskOf(name), data: { place: name } }));
}

async function start(body) {
  if (review.hasDoubts()) throw refusal("", "First say who plays, in the rows of the list that are in doubt.");
  const { event } = await post("/events/new", body);
  draft.setStarted(true);
  location.assign(deskOf(event));
  return [];
}

async function pair(body) {
  const paired = source.current();
  const { file, notices, announced } = await post("/pair", body);
  if (!file) return ["", notices];
  const updated = fileOf(file);
  save(updated);
  // Another file may have been opened in the meantime.
  if (source.current() === paired) {
    source.open(updated, announced ? (body.get("file") ?? new File([body.get("source")], "typed.trf")) : null);
    form.elements.redo.checked = false;
    previews.pick(announced ? "announcement" : "pack");
    previews.changed();
  }
  return [`Downloaded ${file.name}.`, notices];
}

function choose(file) {
  source.open(file);
  review.forget();
  newSource = true;
  newFile = Boolean(file);
  previews.clearOutcomes();
  fields.showOutcome("pair");
  previews.changed();
}

previews.start({ request, shown, place: "source" });
source.onChosen(choose);
source.onLogo(previews.changed);
review.onAnswer(previews.changed);
byId("source").addEventListener("input", ({ target }) => {
  newSource = true;
  if (!target.value.trim()) review.forget();
});
form.addEventListener("input", () => draft.setStarted(false));
onPress(byId("begin"), () => previews.press(byId("begin"), "begin", start));
onPress(byId("pair"), () => previews.press(byId("pair"), "pair", pair));
for (const [from, to, view] of [["to-list", "to-events", "list"], ["to-events", "to-list", "kept"]]) {
  onPress(byId(from), () => {
    showMiddle(view);
    byId(to).focus();
  });
}
for (const moment of ["focus", "pageshow", "hashchange", "storage"]) window.addEventListener(moment, showEvents);
// Back from a spreadsheet, the file may have been saved again.
window.addEventListener("focus", () => source.hasChanged().then((stale) => stale && previews.changed()));
window.addEventListener("pagehide", () => draft.keep(previews.picked));

draft.restore(previews.pick);
newSource = true;
previews.changed();
