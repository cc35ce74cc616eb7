// What is typed on the first page outlasts a reload and a visit to another page. It goes when the tab is closed.

import { byId } from "./elements.js";
import * as review from "./review.js";
import { base64Of, fileOf } from "./server.js";
import * as source from "./source.js";

const LARGEST_FILE = 2_000_000; // Bytes. A tab's storage is small.
const form = byId("form");
let kept = null; // The file that is in the storage.
let started = false;

// Once it is an event, it comes back only with Back or a reload, and is not in the way of the next event.
export const setStarted = (now) => (started = now);

export function keep(picked) {
  const values = Object.fromEntries(new FormData(form));
  store("draft", { values: { ...values, handout: picked ? values.handout : "" }, answers: review.answers, started });
  const file = source.current();
  if (file === kept) return;
  kept = file;
  store("file", null);
  if (!file || file.size > LARGEST_FILE) return;
  base64Of(file).then((base64) => kept === file && store("file", { name: file.name, base64 }));
}

function store(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    sessionStorage.removeItem(name); // It is full, and an older draft would mislead.
  }
}

export function restore(pick) {
  const { values = {}, answers = {}, started: wasStarted } = JSON.parse(sessionStorage.getItem("draft")) ?? {};
  if (wasStarted && performance.getEntriesByType("navigation")[0]?.type === "navigate") return store("file", null);
  const { handout, ...typed } = values;
  if (handout && form.querySelector(`[data-handout="${CSS.escape(handout)}"]`)) pick(handout);
  for (const [name, value] of Object.entries(typed)) {
    const control = form.elements[name];
    if (control) control[control.type === "checkbox" ? "checked" : "value"] = value;
  }
  Object.assign(review.answers, answers);
  const file = JSON.parse(sessionStorage.getItem("file"));
  if (file) source.open((kept = fileOf(file)));
}
