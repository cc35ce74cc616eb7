// The preview: a frame that can run nothing, filled from here and scaled to fit its pane.

import { byId, counted } from "./elements.js";

const BESIDE_THE_PAGE = 60; // Pixels of desk and scroll bar, before scaling.
const SMALL = 700; // Pixels across the pane.
const frame = byId("frame");
const pane = byId("pane");
let shown = null;

export const ready = new Promise((resolve) => {
  frame.addEventListener("load", resolve);
  if (frame.contentDocument?.getElementById("own")) resolve();
});

// `place` names the handout and its first page. While it stays the same, so does the scroll position.
export function show(sheets, handout) {
  const inside = frame.contentDocument;
  const place = `${handout} ${sheets.first}`;
  if (sheets.html !== shown?.html) {
    // Parsed by the frame, whose policy allows the sheets' own styles.
    const parsed = inside.createElement("template");
    parsed.innerHTML = sheets.html;
    const { scrollX, scrollY } = frame.contentWindow;
    inside.getElementById("own").textContent = parsed.content.querySelector("style").textContent;
    inside.body.replaceChildren(...parsed.content.querySelectorAll(".page"));
    scale();
    frame.contentWindow.scrollTo(...(place === shown?.place ? [scrollX, scrollY] : [0, 0]));
  }
  shown = { ...sheets, place };
  frame.inert = false;
  byId("welcome").hidden = byId("held").hidden = true;
  showFolio(sheets);
}

// Sheets that no longer match the form fade behind the reason.
export function hold(reason) {
  frame.inert = true;
  byId("welcome").hidden = Boolean(reason);
  byId("held").hidden = !reason;
  byId("reason").textContent = reason;
  showFolio(null);
  if (!reason) {
    frame.contentDocument.body.replaceChildren();
    shown = null;
  }
}

export function setBusy(busy) {
  pane.ariaBusy = String(busy);
}

export function folio({ first, last, pages }) {
  const [from, to, count] = [first, last, pages].map((number) => number.toLocaleString("en"));
  return last - first + 1 < pages ? `Pages ${from}–${to} of ${count}` : counted(pages, "page");
}

function showFolio(sheets) {
  const inParts = Boolean(sheets) && sheets.last - sheets.first + 1 < sheets.pages;
  byId("folio").textContent = sheets ? folio(sheets) : "";
  byId("earlier").hidden = byId("later").hidden = !inParts;
  byId("earlier").ariaDisabled = String(sheets?.first === 1);
  byId("later").ariaDisabled = String(sheets?.last === sheets?.pages);
}

export function onTurn(turnTo) {
  byId("earlier").addEventListener("click", () => shown.first > 1 && turnTo(shown.first - 1));
  byId("later").addEventListener("click", () => shown.last < shown.pages && turnTo(shown.last + 1));
}

// The frame is scaled as a whole, so every line breaks where it does on paper.
function scale() {
  const { body } = frame.contentDocument;
  const actual = byId("enlarge").ariaPressed === "true";
  body.classList.toggle("small", !actual && pane.clientWidth < SMALL);
  const widest = Math.max(0, ...[...body.children].map((page) => page.getBoundingClientRect().width));
  const factor = actual ? 1 : Math.min(1, pane.clientWidth / (widest + BESIDE_THE_PAGE));
  frame.style.width = frame.style.height = `${100 / factor}%`;
  frame.style.transform = `scale(${factor})`;
}

byId("enlarge").addEventListener("click", ({ currentTarget: button }) => {
  button.ariaPressed = String(button.ariaPressed !== "true");
  scale();
});
ready.then(() => new ResizeObserver(scale).observe(pane));
