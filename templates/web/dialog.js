// The one dialog for every change. The server says what to ask, and what the answers would do.

import { all, button, byId, element, list } from "./elements.js";
import { base64Of, messagesOf } from "./server.js";
import * as stored from "./stored.js";

const PAUSE = 200; // Milliseconds without typing before the effect is looked up.
const SPARE_ROWS = 3;
const dialog = byId("dialog");
let asked; // The change, what it is about, and the `values` that were altered.
let effect = null; // Of the form as it stands, once it is known.
let turn = 0; // Counts changes to the form, so that an answer to an earlier one is dropped.
let timer = null;
let busy = false;
let followed; // The state of the event when it was last heard of.
let host;

export const isOpen = () => dialog.open;

// `done(answer, change)` is told of each change that was made, and `failed(messages)` if the dialog cannot open.
export function start(given) {
  host = given;
  byId("cancel").addEventListener("click", () => dialog.close());
  byId("asking").addEventListener("input", ({ target }) => {
    if (target !== byId("accept")) byId("accept").checked = false;
    lookAgain(target.type === "text" ? PAUSE : 0);
  });
  byId("asking").addEventListener("submit", (event) => {
    event.preventDefault();
    confirm();
  });
  // Enter confirms from a list too, as it does from a text box.
  byId("asking").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("select")) return;
    event.preventDefault();
    confirm();
  });
}

// `about` may have a `player` or a `game`. With those, no `change` means the first that fits.
export async function open(change, about = {}) {
  await stored.sync();
  const { section, round } = stored.now.event;
  const wanted = { change, section, round, ...about, values: {} };
  let form;
  try {
    form = await stored.post("/form", wanted);
  } catch (error) {
    return dialog.open ? showEffect({ mistakes: messagesOf(error) }) : host.failed(messagesOf(error));
  }
  asked = { ...wanted, change: form.change };
  byId("dialog-title").textContent = [form.title, form.section].filter(Boolean).join(", ");
  byId("confirm").textContent = form.button;
  byId("accept").checked = false;
  dialog.classList.toggle("wide", form.fields.some(({ kind, group }) => group || kind === "table"));
  const other = ([name, label]) => button(label, () => open(name, about), { ariaPressed: String(name === form.change) });
  byId("others").replaceChildren(...(form.others.length > 1 ? form.others.map(other) : []));
  const questions = (folded) => form.fields.flatMap((field, at) => (field.folded === folded ? question(field, at, form.fields[at - 1]) : []));
  const more = element("details", [element("summary", "More details"), element("div", questions(true))], { className: "whole" });
  more.addEventListener("toggle", () => more.open && more.scrollIntoView());
  byId("questions").replaceChildren(...questions(false), ...(form.fields.some(({ folded }) => folded) ? [more] : []));
  showEffect({});
  if (!dialog.open) dialog.showModal();
  (byId("questions").querySelector("[type=text], select, textarea") ?? byId("confirm")).focus();
  lookAgain();
}

function question(field, at, previous) {
  const id = `question-${at}`;
  const control = ({ table: grid, picture: picker }[field.kind] ?? controlFor)(field, id);
  const label = element("label", field.label, { htmlFor: id, hidden: field.kind === "table" });
  const hint = Boolean(field.hint) && element("p", field.hint, { className: "hint" });
  const whole = field.kind === "table" || field.kind === "lines" || field.kind === "flag" && !field.group || field.name === "name";
  const className = `field ${field.kind === "flag" ? "flag" : ""} ${whole ? "whole" : ""}`;
  const made = element("div", field.kind === "flag" ? [control, label, hint] : [label, control, hint], { className });
  return field.group && field.group !== previous?.group ? [element("h3", field.group), made] : [made];
}

function controlFor({ name, kind, value, choices, usual }, id) {
  const options = choices.map(([each, label]) => new Option(label, each));
  const control = {
    text: () => element("input", [], { type: "text", value, placeholder: usual }),
    lines: () => element("textarea", [], { rows: 2, value }),
    flag: () => element("input", [], { type: "checkbox", checked: value }),
    select: () => element("select", options),
  }[kind]();
  if (kind === "select") control.value = value;
  control.id = id;
  control.addEventListener("input", () => (asked.values[name] = kind === "flag" ? control.checked : control.value));
  return control;
}

function picker({ name }, id) {
  const control = element("input", [], { type: "file", id, accept: ".png,.jpg,.jpeg,.svg" });
  control.addEventListener("change", async () => {
    asked.values[name] = control.files.length ? await base64Of(control.files[0]) : "";
    lookAgain();
  });
  return control;
}

// Rows of text that grow as they are filled. A row is removed by emptying it.
function grid({ name, value, choices }) {
  const headings = choices.map(([heading]) => heading);
  const body = element("tbody");
  const addRow = (row = {}) => {
    const box = (heading) => element("input", [], { type: "text", value: row[heading] ?? "", ariaLabel: `${heading} ${body.rows.length + 1}` });
    body.append(element("tr", headings.map((heading) => element("td", box(heading)))));
  };
  [...value, ...Array(SPARE_ROWS)].forEach((row) => addRow(row));
  body.addEventListener("input", ({ target }) => {
    const cells = (row) => Object.fromEntries(all("input", row).map((box, at) => [headings[at], box.value]));
    asked.values[name] = [...body.rows].map(cells).filter((row) => Object.values(row).some((text) => text.trim()));
    if (body.lastChild.contains(target)) addRow();
  });
  return element("table", [element("thead", element("tr", headings.map((heading) => element("th", heading)))), body]);
}

// Also for when the event has changed behind the dialog.
function lookAgain(pause = 0) {
  turn += 1;
  effect = null;
  byId("effect").ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(look, pause);
}

// The dialog also waits for a spreadsheet program to let go of the file.
export function followEvent() {
  const now = JSON.stringify([stored.now.version, stored.now.state.problems]);
  if (dialog.open && !busy && now !== followed) lookAgain();
  followed = now;
}

const request = () => ({ ...asked, accept: byId("accept").checked });

async function look() {
  const own = turn;
  const answer = await stored.post("/effect", request()).catch((error) => ({ mistakes: messagesOf(error) }));
  if (own === turn) showEffect((effect = answer));
}

function showEffect({ effects = [], mistakes = [], accepting = "", changes = false }) {
  list(byId("effects"), effects);
  for (const line of byId("effects").children) line.classList.toggle("lead", line.textContent.endsWith(":"));
  list(byId("refusals"), mistakes);
  if (accepting) byId("accept").labels[0].textContent = accepting;
  byId("accepting").hidden = !accepting && !byId("accept").checked;
  byId("confirm").ariaDisabled = String(!changes);
  byId("effect").ariaBusy = "false";
}

async function confirm() {
  if (busy) return;
  busy = true;
  try {
    clearTimeout(timer);
    if (!effect) await look();
    if (!effect?.changes) return;
    byId("confirm").ariaDisabled = "true";
    const answer = await stored.post("/change", { ...request(), version: effect.version });
    await stored.sync();
    dialog.close();
    host.done(answer, asked.change);
  } catch (error) {
    await look();
    showEffect({ ...effect, mistakes: messagesOf(error) });
  } finally {
    busy = false;
  }
}
