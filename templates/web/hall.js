// The hall view: it turns its own pages and follows the stored event. Its choices are kept in its address.

import { all, byId, element, fill } from "./elements.js";
import { draw, pagesOf } from "./hall_pages.js";
import { ask, fileOf, messagesOf } from "./server.js";

const [BETWEEN_LOOKS, AWAKE] = [1000, 4000]; // Milliseconds.
const USUAL = { show: "boards", section: "", lines: "16", seconds: "10" };
const chosen = { ...USUAL, ...Object.fromEntries(new URLSearchParams(location.search)) };
const [controls, stage] = [byId("controls"), byId("stage")];
let event = null;
let pages = [];
let page = null;
let turning, dozing;

async function look() {
  const { show } = chosen;
  const has = event?.show === show ? event.version : "";
  try {
    const answer = await ask(`/events/hall?${new URLSearchParams({ event: chosen.event, show, has })}`);
    byId("trouble").hidden = true;
    if (!answer.slides || show !== chosen.show) return;
    event = { ...answer, show };
    for (const part of all("header, main, footer, form")) part.lang = event.language;
    for (const each of all("[data-words]")) each.textContent = event.controls[each.dataset.words];
    controls.hidden = false;
    showSections();
    layOut();
    await showCode();
  } catch (error) {
    byId("trouble").textContent = `${event ? "This may be out of date. " : ""}${messagesOf(error).join(" ")}`;
    byId("trouble").hidden = false;
  }
}

function showSections() {
  const { section } = controls.elements;
  if (!event.sections.includes(chosen.section)) chosen.section = "";
  const names = ["", ...event.sections];
  fill(section, [names, event.language], () => names.map((name) => new Option(name || event.controls.all, name)));
  Object.assign(section, { value: chosen.section, hidden: event.sections.length < 2 });
}

async function showCode() {
  const { code } = event;
  Object.assign(byId("code"), { hidden: !code, ariaLabel: code?.description });
  byId("caption").textContent = code?.caption ?? "";
  if (!code) return;
  const image = await createImageBitmap(fileOf({ name: "code.png", base64: code.png }));
  Object.assign(byId("code"), { width: image.width, height: image.height }).getContext("2d").drawImage(image, 0, 0);
}

// A change leaves the screen on the page that people are reading.
function layOut() {
  if (!event) return;
  const slides = event.slides.filter(({ section }) => !chosen.section || section === chosen.section);
  const [width, height] = [Math.max(stage.clientWidth, 1), Math.max(stage.clientHeight, 1)];
  pages = slides.flatMap((slide) => pagesOf(slide, width, height, Number(chosen.lines)));
  show(pages.findLast(({ slide, at }) => slide.id === page?.slide.id && at <= page.at) ?? pages[0]);
}

function show(next = null) {
  page = next;
  const { section, title = event.title, note = "" } = page?.slide ?? {};
  document.title = `${event.title || chosen.event} – hall view`;
  byId("event").textContent = page ? event.title : "";
  byId("title").textContent = [section, title].filter(Boolean).join(" · ");
  byId("note").textContent = note;
  byId("folio").textContent = page?.total > 1 ? `${page.at + 1} / ${page.total}` : "";
  if (page) draw(stage, page);
  else stage.replaceChildren(element("p", event.nothing));
}

function turn(step) {
  if (step && pages.length > 1) show(pages.at((pages.indexOf(page) + step) % pages.length));
  clearTimeout(turning);
  if (Number(chosen.seconds)) turning = setTimeout(turn, chosen.seconds * 1000, 1);
}

function wake() {
  document.body.classList.add("awake");
  clearTimeout(dozing);
  dozing = setTimeout(() => document.body.classList.remove("awake"), AWAKE);
}

controls.addEventListener("change", ({ target }) => {
  if (!all(":checked[name=show]").length) target.checked = true;
  const form = new FormData(controls);
  Object.assign(chosen, Object.fromEntries(form), { show: form.getAll("show").join() });
  history.replaceState(null, "", `?${new URLSearchParams(chosen)}`);
  layOut();
  turn(0);
  look();
});
byId("full").addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
window.addEventListener("keydown", ({ key, target }) => {
  const step = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[key];
  if (step && !target.matches("select")) turn(step);
  else wake();
});
for (const name of ["pointermove", "pointerdown", "focusin"]) window.addEventListener(name, wake);

// Or the laptop would dim the projector in mid-round.
const stayOn = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayOn);

for (const box of all("[name=show]")) box.checked = chosen.show.split(",").includes(box.value);
for (const name of ["lines", "seconds"]) {
  const field = controls.elements[name];
  if (![...field.options].some(({ value }) => value === chosen[name])) chosen[name] = USUAL[name];
  field.value = chosen[name];
}
await Promise.allSettled(["400", "600"].map((weight) => document.fonts.load(`${weight} 1em "Fira Sans"`)));
new ResizeObserver(layOut).observe(stage);
stayOn();
wake();
turn(0);
for (;;) {
  await look();
  await new Promise((resume) => setTimeout(resume, BETWEEN_LOOKS));
}
