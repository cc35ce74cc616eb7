// Finding and making elements. Text always goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// `properties.data` sets data attributes.
export function element(tag, children = [], { data = {}, ...properties } = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.dataset, data);
  made.append(...[children].flat().filter((child) => child !== false && child !== null));
  return made;
}

// A double click is one press. Its second half must not take the focus back from where the first has put it.
export function onPress(target, action) {
  target.addEventListener("mousedown", (event) => event.detail > 1 && event.preventDefault());
  target.addEventListener("click", (event) => event.detail < 2 && action(event));
  return target;
}

export const button = (label, action, properties = {}) =>
  onPress(element("button", label, { type: "button", ...properties }), action);

export const heading = (content, className = "") => element("th", content, { className, scope: "col" });
export const headAndBody = (headings, rows) => [element("thead", element("tr", headings)), element("tbody", rows)];

const shown = new WeakMap();

// Rebuilds an element only if its data changed, which keeps scrolling, selection and open lists.
// The keyboard's place goes to whatever has the same `data-place` afterwards.
export function fill(target, data, build) {
  const key = JSON.stringify(data);
  if (shown.get(target) === key) return;
  shown.set(target, key);
  const place = target.contains(document.activeElement) && document.activeElement.dataset.place;
  target.replaceChildren(...build(data));
  if (place) target.querySelector(`[data-place="${CSS.escape(place)}"]`)?.focus({ preventScroll: true });
}

const MOST_LINES = 30;

export function list(target, lines) {
  const more = lines.length > MOST_LINES ? [`And ${lines.length - MOST_LINES} more.`] : [];
  fill(target, [...lines.slice(0, MOST_LINES), ...more], (kept) => kept.map((line) => element("li", line)));
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// For searching: without accents or capitals.
export const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

// For a screen reader.
export function say(words) {
  fill(byId("spoken"), words, () => [words]);
}
