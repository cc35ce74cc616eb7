// The list as it was read: ticks for who plays, cells to mend, and questions about rows in doubt.

import { all, button, byId, element, fill, headAndBody, heading, onPress } from "./elements.js";

const [ENTRY, LEFT_OUT, HEADING, DOUBT] = ["entry", "left out", "heading", "in doubt"];
const CELLS = { name: "Name", rating: "Rating", byes: "Bye in", section: "Section", club: "Club" };
const table = byId("rows");
export const answers = {}; // By a row's id: its `verdict`, and the `cells` that were mended.
let rows = [];
let answered;

export const onAnswer = (action) => (answered = action);
export const hasDoubts = () => rows.some((row) => verdictOf(row) === DOUBT);
const verdictOf = (row) => answers[row.id]?.verdict ?? row.verdict;
const canPlay = (row) => row.players.length > 0 && [ENTRY, LEFT_OUT].includes(verdictOf(row));
// Those that the reader left out, such as a total, are not ticked along with everybody.
const untickedByHand = () => rows.filter((row) => canPlay(row) && answers[row.id]?.verdict === LEFT_OUT && answers[row.id].wasIn);

export function forget() {
  for (const id of Object.keys(answers)) delete answers[id];
}

export function show({ rows: read = [], players = null, question = null }) {
  rows = read;
  // Nothing is rebuilt under a cell that is being typed in.
  if (!table.querySelector("[data-typing]")) fill(table, rows, () => (rows.length ? listRows() : []));
  fill(byId("players"), rows.length ? null : players, (own) => (own ? playerRows(own) : []));
  fill(byId("question"), question, () => (question?.choices ?? []).map((choice) => columnButton(question.field, choice)));
  byId("check-in").hidden = !rows.length;
  byId("check-in").textContent = untickedByHand().length ? "Tick all" : "Check in";
  byId("check-in").title = untickedByHand().length ? "" : "Unticks everybody, so that you can tick each who arrives";
  table.querySelector(`[data-verdict="${DOUBT}"]`)?.scrollIntoView({ block: "nearest" });
}

function answer(row, more) {
  answers[row.id] = { wasIn: verdictOf(row) === ENTRY, ...answers[row.id], ...more };
  answered();
}

function columnButton(field, [value, label]) {
  return button(label, () => {
    byId("field-column").value = `${byId("field-column").value}\n${field}=${value}`.trim();
    answered();
  });
}

function listRows() {
  // There is room for one of these.
  const more = ["section", "club"].find((name) => rows.some((row) => row.players.some((player) => player[name])));
  const columns = ["name", "rating", "byes", ...(more ? [more] : [])];
  const headings = [element("span", "Plays", { className: "unseen" }), ...columns.map((name) => CELLS[name])];
  return headAndBody(headings.map((each) => heading(each)), rows.map((row) => listRow(row, columns)));
}

function listRow(row, columns) {
  const width = columns.length + 1;
  const line = (...cells) => element("tr", cells, { data: { verdict: row.verdict } });
  const words = (span, ...parts) => element("td", parts, { className: "words", colSpan: span });
  const reason = element("span", ` ${row.reason}`, { className: "quiet" });
  if (row.verdict === DOUBT) return line(words(width, element("b", row.text), ` ${row.reason}.`, settling(row)));
  if (row.verdict === HEADING) return line(words(width, row.text, answers[row.id] ? takingBack(row) : reason));
  const [player] = row.players;
  const tick = element("td", player ? tickBox(row) : [], { className: "tick" });
  if (row.players.length > 1) return line(tick, words(width - 1, row.players.map(({ name }) => name).join("; ")));
  if (!player || (row.verdict === LEFT_OUT && row.reason)) return line(tick, words(width - 1, row.text, reason));
  return line(tick, ...columns.map((name) => element("td", cell(row, name), { className: name })));
}

function settling(row) {
  const choices = [["Plays", ENTRY], ["Leave out", LEFT_OUT], ["Starts a section", HEADING]];
  const made = choices.map(([label, verdict]) => button(label, () => answer(row, { verdict }), { data: { place: row.id } }));
  return element("div", made, { className: "buttons", role: "group", ariaLabel: row.text });
}

function takingBack(row) {
  const takeBack = () => delete answers[row.id] && answered();
  return button("Not a section", takeBack, { className: "link", data: { place: row.id } });
}

function tickBox(row) {
  const ariaLabel = `${row.players[0].name} plays`;
  const box = element("input", [], { type: "checkbox", checked: row.verdict === ENTRY, ariaLabel, data: { place: row.id } });
  box.addEventListener("change", () => answer(row, { verdict: box.checked ? ENTRY : LEFT_OUT }));
  return box;
}

function cell(row, name) {
  const [player] = row.players;
  const properties = { type: "text", value: player[name], size: 1, ariaLabel: `${CELLS[name]} of ${player.name}` };
  const input = element("input", [], { ...properties, data: { place: `${row.id} ${name}`, cell: name } });
  input.addEventListener("input", () => (input.dataset.typing = ""));
  input.addEventListener("blur", () => delete input.dataset.typing);
  input.addEventListener("change", () => {
    delete input.dataset.typing;
    answer(row, { verdict: verdictOf(row), cells: { ...answers[row.id]?.cells, [name]: input.value } });
  });
  return input;
}

function playerRows({ columns, sections }) {
  const row = (tag, cells, properties) =>
    element("tr", cells.map((text, at) => element(tag, text, { className: at || cells.length < 2 ? "" : "number", ...properties })));
  const bodies = sections.map(({ name, rows: own }) => {
    const title = name ? [row("th", [name], { colSpan: columns.length, scope: "rowgroup" })] : [];
    return element("tbody", [...title, ...own.map((cells) => row("td", cells))]);
  });
  return [element("thead", row("th", columns, { scope: "col" })), ...bodies];
}

onPress(byId("check-in"), () => {
  const away = untickedByHand();
  if (away.length) for (const row of away) answer(row, { verdict: ENTRY });
  else for (const row of rows.filter((each) => canPlay(each) && verdictOf(each) === ENTRY)) answer(row, { verdict: LEFT_OUT, wasIn: true });
});

// The arrows go up and down a column, as in a spreadsheet.
table.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1, Enter: 1 }[event.key];
  if (!step || !event.target.matches("input")) return;
  event.preventDefault();
  const column = all(event.target.dataset.cell ? `[data-cell="${event.target.dataset.cell}"]` : "[type=checkbox]", table);
  (column[column.indexOf(event.target) + step] ?? byId("begin")).focus();
});
