// The standings, and the list of players.

import { all, byId, element, fill, headAndBody, heading, plain } from "./elements.js";

const cell = (text, className = "") => element("td", text, { className });

export function show({ standings, players, teams }) {
  byId("team-totals").textContent = standings.teams;
  fill(byId("standings"), standings, standingRows);
  for (const each of all("#players-heading, #views [href='#players']")) each.textContent = teams ? "Teams" : "Players";
  fill(byId("players"), players, playerRows);
  narrow();
}

function standingRows({ columns, rows }) {
  const figures = columns.map(([code, title]) => heading(title ? element("abbr", code, { title }) : code, "figure"));
  const line = ({ place, name, left, figures: own }) =>
    element("tr", [cell(String(place), "number"), cell(name, "called"), ...own.map((each) => cell(each, "figure"))], {
      className: left ? "left" : "",
      title: left ? "Withdrawn" : "",
    });
  return headAndBody([heading("Place", "number"), heading("Name"), ...figures], rows.map(line));
}

function playerRows({ columns, rows }) {
  const line = ({ id, number, name, cells, left, notes }) => {
    const called = element("button", name, { type: "button", className: "link called", data: { place: id } });
    const own = [cell(String(number), "number"), cell(called), ...cells.map((each) => cell(each)), cell(notes, "quiet")];
    return element("tr", own, { className: left ? "left" : "", data: { player: id, name: plain(name) } });
  };
  return headAndBody([heading("No.", "number"), ...["Name", ...columns, "Notes"].map((each) => heading(each))], rows.map(line));
}

function narrow() {
  const wanted = plain(byId("find-player").value);
  for (const row of all("#players tbody tr")) row.hidden = !row.dataset.name.includes(wanted);
}

export function onPlayer(open) {
  const names = () => all("#players tr:not([hidden]) button");
  byId("players").addEventListener("click", ({ target, detail }) => {
    const row = target.closest("[data-player]");
    if (row && detail < 2) open(Number(row.dataset.player));
  });
  byId("find-player").addEventListener("input", narrow);
  byId("players").closest("section").addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const opens = event.key === "Enter" && event.target === byId("find-player");
    if (!step && !opens) return;
    event.preventDefault();
    if (opens) names()[0]?.click();
    else names()[names().indexOf(event.target) + step]?.focus();
  });
}
