// The desk: one stored event, its views, and the buttons that pair, print and undo.

import * as dialog from "./dialog.js";
import { all, button, byId, counted, element, fill, onPress } from "./elements.js";
import * as previews from "./previews.js";
import { print } from "./printer.js";
import * as results from "./results.js";
import { askForFile, messagesOf, save } from "./server.js";
import * as stored from "./stored.js";
import * as tables from "./tables.js";

const { now } = stored;
let view = "results";
let previewed = null; // The version of the event that the Print view shows.
let noticed = "[]"; // The latest notices about the file that were told.
let busy = false;
let doubted = []; // The games that the refusal on show may be about.

function show({ sent = [], refused = [], fresh = false }) {
  showSaving();
  if (refused.length) {
    tell(refused, { wrong: true });
    doubted = sent;
  } else if (doubted.length === 1 && sent.includes(doubted[0])) {
    tell([]); // It has been entered again, and taken.
  }
  const { event, state } = now;
  if (!event) return;
  const isFirst = document.querySelector("main").hidden;
  results.show(event);
  if (JSON.stringify(state.notices) !== noticed && state.notices.length) tell(["From the workbook:", ...state.notices]);
  noticed = JSON.stringify(state.notices);
  dialog.followEvent();
  if (!fresh) return;
  for (const part of all("main, .next, #views")) part.hidden = false;
  document.title = `${(byId("event-title").textContent = event.title || stored.name.replace(/\.xlsx$/i, ""))} – tablegen`;
  byId("kind").textContent = event.about;
  byId("next-words").textContent = event.next.words;
  byId("pair").textContent = event.next.over ? "Print the standings" : "Pair and print";
  byId("pair").classList.toggle("main", event.next.due || event.next.over);
  byId("print-round").hidden = !event.games.length;
  showChoices(event);
  tables.show(event);
  if (isFirst) showView();
  if (isFirst && state.announced) tell(["The latest pairing can be printed again."], { sheets: justPaired });
  refreshPreview();
}

function showSaving() {
  const { state, silence } = now;
  const unsaved = stored.unsent().length + (state?.unsaved ?? 0);
  const problems = silence.length ? silence : (state?.problems ?? []);
  const conflicts = state?.conflicts ?? [];
  const [kind, words] = problems.length
    ? ["stuck", unsaved ? `${counted(unsaved, "result")} not saved` : "Nothing can be saved just now"]
    : unsaved
      ? ["saving", "Saving…"]
      : ["saved", `All saved in ${stored.name}`];
  byId("saved").dataset.state = kind;
  fill(byId("saved"), words, () => [words]);
  byId("trouble").hidden = !problems.length && !conflicts.length;
  fill(byId("trouble"), [problems, conflicts, unsaved], () => [
    ...problems.map((line) => element("p", line)),
    ...(problems.length && unsaved
      ? [element("p", [element("b", `${counted(unsaved, "result")} not saved yet. `), "You can go on typing. All is saved by itself once this is put right."])]
      : []),
    ...conflicts.map((line) => element("p", line)),
    ...(conflicts.length ? [button("I have checked", () => act(() => stored.post("/noted", {})), { className: "link" })] : []),
  ]);
  Object.assign(byId("undo"), { ariaDisabled: String(!state?.undo), title: state?.undo ?? "" });
  Object.assign(byId("redo"), { hidden: !state?.redo, title: state?.redo ?? "" });
}

function showChoices({ sections, section, rounds, round, changes }) {
  const pill = (label, chosen, to, properties) =>
    button(label, () => goTo(...to), { ariaPressed: String(chosen), ...properties, data: { place: to.join(), ...properties?.data } });
  const sectionPill = ({ name, owed }, at) => pill([name, owed > 0 && element("small", `${owed} to come`)], at === section, [at, 0]);
  fill(byId("sections"), [sections, section], () => (sections.length > 1 ? sections.map(sectionPill) : []));
  const names = ["", ...sections.map(({ name }) => name)];
  fill(byId("only-section"), names, () => names.map((name) => new Option(name || "All", name)));
  byId("only").hidden = sections.length < 2;
  const roundPill = ({ number, owed, late }) =>
    pill(String(number), number === round, [section, number], {
      ariaLabel: `Round ${number}`,
      title: owed ? `${counted(owed, "result")} to come` : "All results are in",
      data: { late },
    });
  fill(byId("rounds"), [rounds, section, round], () => (rounds.length > 1 ? rounds.map(roundPill) : []));
  for (const [place, own] of Object.entries(changes)) {
    const className = place === "players" ? "" : "link";
    const opening = ([name, label]) => button(label, () => dialog.open(name), { className, data: { place: name } });
    fill(byId(`${place}-changes`), own, () => own.map(opening));
  }
}

async function goTo(section, round) {
  await stored.go(section, round);
  if (view === "results") results.focusFirstMissing();
}

function showView() {
  const wanted = location.hash.slice(1);
  view = all("[data-view]").some((each) => each.dataset.view === wanted) ? wanted : "results";
  for (const each of all("[data-view]")) each.hidden = each.dataset.view !== view;
  for (const link of all("#views a")) link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  byId("sections").hidden = !["results", "players"].includes(view);
  document.querySelector(view === "reports" ? "[data-view=reports] .top" : ".inline").append(byId("only"));
  if (view === "results") results.focusFirstMissing();
  if (view === "players") byId("find-player").focus();
  refreshPreview();
}

function backToFinding() {
  byId("find-player").value = "";
  tables.show(now.event);
  byId("find-player").focus({ preventScroll: true });
}

function refreshPreview() {
  if (view !== "print" || previewed === now.version) return;
  previewed = now.version;
  previews.changed();
}

// News stands beside the work, so that nothing moves under the hand. `sheets` fetches a PDF that goes with it.
function tell(lines, { wrong = false, sheets = null } = {}) {
  const link = (label, action, className = "") => button(label, action, { className: `link ${className}` });
  const buttons = [
    sheets && link("Print again", () => act(async () => print((await sheets()).file))),
    sheets && link("Download the PDF", () => act(async () => save((await sheets()).file))),
    link("Close", () => byId("news").replaceChildren(), "close"),
  ];
  const paragraphs = lines.filter(Boolean).map((line) => element("p", line, { className: line.endsWith(":") ? "lead" : "" }));
  doubted = [];
  byId("news").dataset.wrong = wrong;
  byId("news").replaceChildren(...paragraphs, ...(paragraphs.length ? [element("div", buttons, { className: "buttons" })] : []));
}

// One thing at a time, after every result that was typed before it has been sent.
async function act(job) {
  if (busy) return;
  busy = true;
  document.body.ariaBusy = byId("pair").ariaDisabled = "true";
  try {
    // A change that this tab has not shown yet is not acted on, unless it is the director's own typing.
    const seen = stored.unsent().length ? null : now.version;
    await stored.sync();
    await job({ version: seen ?? now.version });
    await stored.sync();
  } catch (error) {
    tell(messagesOf(error), { wrong: true });
  } finally {
    busy = false;
    document.body.ariaBusy = byId("pair").ariaDisabled = null;
  }
}

const justPaired = () => askForFile(stored.address("/just-paired"));
const handout = (values) => () => askForFile(stored.address("/download/pdf"), formOf(values));

function formOf(values) {
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) body.set(name, value);
  return body;
}

async function printAndTell(sheets, notices = []) {
  const { file, notices: more } = await sheets();
  const lines = [...notices, ...more, print(file)];
  tell(lines.some(Boolean) ? lines : ["The print dialog has the sheets."], { sheets });
}

async function changed({ notices, print: hasSheets }) {
  tell(notices);
  if (hasSheets) await Promise.all([goTo(now.event.section, 0), printAndTell(justPaired, notices)]);
}

function pair() {
  act(async (version) => {
    if (now.event.next.over) return printAndTell(handout({ handout: "standings" }));
    byId("next-words").textContent = "Pairing…";
    tell([]);
    try {
      const answer = await stored.post("/pair", version);
      if (answer.print) location.hash = "results";
      await changed(answer);
    } finally {
      byId("next-words").textContent = now.event.next.words;
    }
  });
}

function printRound() {
  const { sections, section, round } = now.event;
  const only = sections.length > 1 ? { section: sections[section].name } : {};
  act(() => printAndTell(handout({ handout: "pairings", round, ...only })));
}

const undo = (path) => act(async (version) => tell((await stored.post(path, version)).notices));

// After a round's last result: on to a section that still has some to come, or else to what comes next.
function finished() {
  const { sections, section, rounds, round } = now.event;
  const other = sections.map((_, step) => (section + step) % sections.length).find((at) => at !== section && sections[at].owed);
  const waiting = rounds.filter(({ number, owed }) => number !== round && owed);
  const following = now.event.scheduled && (waiting.find(({ number }) => number > round) ?? waiting[0]);
  const next = other === undefined ? following && `#rounds [data-place="${section},${following.number}"]` : `#sections [data-place="${other},0"]`;
  (next ? document.querySelector(next) : byId("pair")).focus();
}

function shortcut(event) {
  if (dialog.isOpen() || !now.event || event.altKey || event.repeat) return;
  const key = event.key.toLowerCase();
  const typing = event.target.matches("input, textarea, select");
  const commanded = event.ctrlKey || event.metaKey;
  let action = null;
  if (commanded && "zy".includes(key) && (!typing || event.target.matches("#games input:not([data-typing])"))) {
    action = () => undo(key === "y" || event.shiftKey ? "/redo" : "/undo");
  } else if (commanded && key === "p") {
    action = view === "print" ? () => document.querySelector("[data-print]").click() : printRound;
  } else if (!commanded && !typing && key === "/" && ["results", "players"].includes(view)) {
    action = () => byId(view === "results" ? "find" : "find-player").focus();
  }
  if (!action) return;
  event.preventDefault();
  action();
}

async function request(path, body) {
  await stored.sync();
  // The other fields are about the sheets.
  if (view === "reports") for (const name of [...body.keys()]) if (name !== "section") body.delete(name);
  return [stored.address(path), body];
}

async function printPreview(body) {
  const { file, notices } = await askForFile(...(await request("/download/pdf", body)));
  return [print(file), notices];
}

onPress(byId("hall"), () => window.open(`/hall?${new URLSearchParams({ event: stored.name })}`, "_blank", "noopener"));
onPress(byId("publish"), () => act(async () => tell((await stored.post("/publish", {})).notices)));
previews.start({ request, shown: () => true, place: "handout" });
results.start({ open: (game) => dialog.open("", { game: game.key }), finished });
tables.onPlayer((player) => dialog.open("", { player }));
dialog.start({
  done: (answer, change) => {
    if (answer.print) return act(() => changed(answer));
    tell(answer.notices);
    if (view === "players") backToFinding();
    if (change === "add-game") return; // The keyboard stays on its button, for the next game.
    if (view === "results" && !document.activeElement.closest("#games")) results.focusFirstMissing();
  },
  failed: (messages) => tell(messages, { wrong: true }),
});
const printButton = document.querySelector("[data-print]");
onPress(printButton, () => previews.press(printButton, "handout", printPreview));
onPress(byId("pair"), pair);
onPress(byId("print-round"), printRound);
for (const step of ["undo", "redo"]) onPress(byId(step), () => byId(step).ariaDisabled !== "true" && undo(`/${step}`));
window.addEventListener("hashchange", () => now.event && showView());
window.addEventListener("keydown", shortcut);
stored.follow(show);
