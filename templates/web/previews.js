// Every change of the form asks for a preview, and every download button for a file.

import { all, byId, onPress, say } from "./elements.js";
import * as fields from "./fields.js";
import { ask, askForFile, mistakesOf, save } from "./server.js";
import * as sheets from "./sheets.js";

const PAUSE = 150; // Milliseconds without typing before a preview.
const form = byId("form");
let host; // What `start` was given.
let version = 0; // Counts changes, so that an answer to an earlier form is known and dropped.
let timer = null;
let previewing = null;
let page = 1;
let standing = []; // The mistakes of the latest preview.
export let picked = false; // Until the director picks a handout, the source decides.

// `request(path, body)` gives the address and body to send the form with.
// `shown(answer)` sees each answer first, and returns false to ask again.
// Mistakes without a field go to the list at `place`.
export function start(given) {
  host = given;
  form.addEventListener("input", edited);
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const button of all("[data-download]")) {
    const place = button.closest("[data-outcome]").dataset.outcome;
    onPress(button, () => press(button, place, (body) => download(button.dataset.download, body)));
  }
  sheets.onTurn((wanted) => {
    page = wanted;
    changed();
  });
}

export function pick(handout) {
  picked = true;
  fields.choose(handout);
  fields.clear(form.querySelector(".inline")); // They were set for other sheets.
  page = 1;
}

export function changed(pause = 0) {
  version += 1;
  sheets.setBusy(true);
  clearTimeout(timer);
  timer = setTimeout(refresh, pause);
}

function edited({ target }) {
  if (!target.name) return;
  if (target.name === "handout") pick(target.value);
  clearOutcomes();
  changed(target.matches("textarea, [type=text]") ? PAUSE : 0);
}

export function clearOutcomes() {
  for (const place of all("[data-outcome]")) fields.showOutcome(place.dataset.outcome);
}

// One preview is asked for at a time, so slow ones never queue up behind fast typing.
function refresh() {
  clearTimeout(timer);
  timer = null;
  previewing ??= previewUntilCurrent().finally(() => (previewing = null));
  return previewing;
}

async function previewUntilCurrent() {
  await sheets.ready;
  while (timer === null) {
    const asked = version;
    const answer = await preview().catch((error) => ({ mistakes: mistakesOf(error) }));
    if (asked === version && host.shown(answer) !== false) return show(answer);
  }
}

async function preview() {
  const body = new FormData(form);
  body.set("page", page);
  if (!picked) body.set("handout", "");
  return ask(...(await host.request("/preview", body)));
}

function show(answer) {
  if (answer.fields) fields.show(answer);
  standing = answer.mistakes;
  const reason = standing.length ? fields.labelled(standing[0]) : "";
  fields.showMistakes(standing, host.place);
  if (answer.sheets) sheets.show(answer.sheets, answer.handout);
  else sheets.hold(reason);
  say(answer.sheets ? `${answer.summary}. ${sheets.folio(answer.sheets)}.` : reason);
  sheets.setBusy(false);
}

// Runs a button's job once the form has settled, and tells the outcome at `place`.
export async function press(button, place, job) {
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  fields.showOutcome(place, "", ["Working…"]);
  try {
    while (timer !== null || previewing) await refresh();
    fields.showMistakes(standing, host.place);
    fields.showOutcome(place, ...(await job(new FormData(form))));
  } catch (error) {
    const told = ({ message }) => standing.some((each) => each.message === message);
    const mistakes = [...mistakesOf(error).filter((each) => !told(each)), ...standing];
    fields.showOutcome(place);
    fields.showMistakes(mistakes, place).scrollIntoView({ block: "nearest" });
    say(`Nothing was done. ${fields.labelled(mistakes[0])}`);
  } finally {
    button.ariaDisabled = null;
  }
}

async function download(what, body) {
  const { file, notices } = await askForFile(...(await host.request(`/download/${what}`, body)));
  save(file);
  return [`Downloaded ${file.name}.`, notices];
}
