// A round's results: one key or click for each, and then on to the next board that has none.

import { all, button, byId, element, fill, headAndBody, heading, plain } from "./elements.js";
import * as stored from "./stored.js";

const table = byId("games");
let host; // What `start` was given.
let games = [];

const rows = () => all("tbody tr", table);
const isMissing = (game) => !stored.resultOf(game);
const focusOn = (row, options) => (row?.querySelector("input") ?? row)?.focus(options);
const positionOf = (target) => target.closest("tbody tr")?.sectionRowIndex;

// `open(game)` asks for a game's dialog, and `finished()` is told when a round's last result is in.
export function start(given) {
  host = given;
  table.addEventListener("keydown", pressed);
  table.addEventListener("focusin", ({ target }) => {
    // One row is in the order of tabs, so that Tab leaves the table.
    const row = target.closest("tbody tr");
    for (const each of rows()) (each.querySelector("input") ?? each).tabIndex = each === row ? 0 : -1;
  });
  byId("find").addEventListener("input", () => found()?.scrollIntoView({ block: "center" }));
  byId("find").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    const row = event.key === "Enter" ? found() : null;
    if (!row && event.key === "Enter") return event.target.select();
    event.preventDefault();
    event.target.value = "";
    row ? focusOn(row) : focusFirstMissing();
  });
}

export function show(event) {
  games = event.games;
  byId("round-heading").textContent = event.heading;
  const layout = [event.teams, games.map(({ result, note, ...rest }) => rest)];
  fill(table, layout, () => (games.length ? headAndBody(headings(event), games.map((_, at) => gameRow(event, at))) : []));
  rows().forEach((row, at) => paint(row, games[at]));
  const lines = event.byes.length ? [event.byes.map(({ name, kind }) => `${name}: ${kind}.`).join(" ")] : [];
  if (games.length && event.unpaired.length) lines.push(`Without a game: ${event.unpaired.join("; ")}.`);
  if (!games.length && !lines.length) lines.push("There are no games yet.");
  if (!games.length && event.byHand) lines.push("Press “Add a game” for each, and then “Pair and print”.");
  lines.push(...games.filter(({ note }) => note).map(({ names, note }) => `${names}: ${note}.`));
  byId("byes").textContent = lines.join("\n");
  const extra = (game) => button(`${game.names}: ${game.result || "no result"}`, () => host.open(game), { className: "link" });
  fill(byId("extras"), event.extras, (own) => own.map((game) => element("li", ["Extra game", extra(game)])));
  const legend = event.teams
    ? [[event.boards ? "2.5" : "2.5-1.5", event.boards ? "The first team’s points, or the score" : "The score"], ["Enter", "Next match; with nothing typed, boards and more"]]
    : [...event.keys.map(({ keys, label }) => [keys[0], label]), ["Del", "Clear"], ["Enter", "More"]];
  fill(byId("keys"), legend, () => legend.map(([key, words]) => element("span", [element("kbd", key), words])));
}

export function focusFirstMissing() {
  focusOn(rows()[Math.max(0, games.findIndex(isMissing))]);
}

function headings({ teams, sides }) {
  return [heading(teams ? "Match" : "Board", "number"), heading(sides[0], "side"), heading("Result", "result"), heading(sides[1], "side")];
}

function gameRow(event, at) {
  const game = games[at];
  const place = { data: { place: game.key.join() }, tabIndex: at ? -1 : 0 };
  const side = ({ number, name, left }) =>
    element("td", [element("small", String(number)), element("span", name, { className: "called" })], {
      title: left ? `${name} has withdrawn` : name,
      className: left ? "left" : "",
    });
  const choices = event.teams
    ? [scoreBox(at, place)]
    : event.keys.filter(({ played }) => played).map(({ result }) => button(result, () => enter(at, result, true), { tabIndex: -1, data: { result } }));
  const other = button("", () => host.open(games[at]), { className: "other", tabIndex: -1, title: "Other results and changes", ariaLabel: "More" });
  const leg = games.some((each) => each.leg > 1) && element("small", `G${game.leg}`, { title: `Game ${game.leg}` });
  const board = element("td", [String(game.board ?? "–"), leg], { className: "number" });
  const result = element("td", [...choices, other], { className: "result" });
  return element("tr", [board, side(game.white), result, side(game.black)], event.teams ? {} : place);
}

function scoreBox(at, place) {
  const box = element("input", [], { type: "text", ariaLabel: `Score of ${games[at].names}`, ...place });
  box.addEventListener("focus", () => box.select());
  box.addEventListener("input", () => (box.dataset.typing = ""));
  box.addEventListener("blur", () => box.isConnected && takeScore(box, at));
  return box;
}

// The home team's points are enough where the number of boards is known.
function takeScore(box, at) {
  if (!("typing" in box.dataset)) return;
  delete box.dataset.typing;
  const [typed, { boards }] = [box.value.trim(), stored.now.event];
  const home = typed ? Number(typed.replace("½", ".5").replace(",", ".")) : NaN;
  stored.enter(games[at], boards && home >= 0 && home <= boards ? `${home}-${boards - home}` : typed);
}

function paint(row, game) {
  const result = stored.resultOf(game);
  if (row.dataset.shown === result) return;
  const box = row.querySelector("input");
  if (box && "typing" in box.dataset) return;
  Object.assign(row.dataset, { shown: result, missing: !result });
  row.ariaLabel = `Board ${game.board ?? "to come"}, ${game.names}, ${result || "no result"}`;
  if (box) box.value = result;
  const choices = all("[data-result]", row);
  for (const each of choices) each.ariaPressed = String(each.dataset.result === result);
  const isOther = Boolean(result) && !box && !choices.some((each) => each.dataset.result === result);
  Object.assign(row.querySelector(".other"), { textContent: isOther ? result : "…", ariaPressed: isOther ? "true" : null });
  for (const each of choices) each.hidden = isOther;
  const winner = stored.now.event.keys.find((each) => each.result === result)?.winner;
  all("td span", row).forEach((name, side) => name.classList.toggle("won", side === winner));
}

// A correction stays where it is. The page does not scroll under a mouse.
function enter(at, result, byMouse = false) {
  const wasMissing = isMissing(games[at]);
  stored.enter(games[at], result);
  if (wasMissing && result) moveOn(at, { preventScroll: byMouse });
  else focusOn(rows()[at], { preventScroll: true });
}

function moveOn(at, options) {
  const next = [...games.keys()].map((step) => (at + 1 + step) % games.length).find((each) => isMissing(games[each]));
  if (next === undefined) host.finished();
  else focusOn(rows()[next], options);
}

function pressed(event) {
  const at = positionOf(event.target);
  if (at === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
  const typed = stored.now.event.keys.find(({ keys }) => [...keys].includes(event.key.toLowerCase()));
  if (step) {
    focusOn(rows()[Math.min(Math.max(at + step, 0), games.length - 1)]);
  } else if (event.target.matches("input")) {
    if (event.key !== "Enter") return;
    const wasTyped = "typing" in event.target.dataset;
    takeScore(event.target, at);
    wasTyped ? moveOn(at) : host.open(games[at]);
  } else if (event.key === "Enter") {
    host.open(games[at]);
  } else if (typed || ["Delete", "Backspace"].includes(event.key)) {
    if (!event.repeat) enter(at, typed?.result ?? ""); // A key that sticks must not score the whole round.
  } else {
    return;
  }
  event.preventDefault();
}

function found() {
  const wanted = plain(byId("find").value);
  const fits = (game) => (/^\d+$/.test(wanted) ? game.board === Number(wanted) : plain(game.names).includes(wanted));
  const missing = games.findIndex((game) => fits(game) && isMissing(game));
  return wanted ? rows()[missing < 0 ? games.findIndex(fits) : missing] : null;
}
