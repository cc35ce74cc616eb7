// What the sheets are made from: the players' text, or a file that was chosen, dropped or just paired; and a logo.

import { byId } from "./elements.js";
import { refusal } from "./server.js";

const limit = Number(byId("form").dataset.fileBytes);
let file = null;
let before = null; // The file as it was until it was last paired.
let logo = null;

export function open(opened, earlier = null) {
  [file, before] = [opened, earlier];
  byId("typing").hidden = Boolean(file);
  byId("opened").hidden = !file;
  byId("file-name").textContent = file?.name ?? "";
  byId("choose").textContent = file ? "Choose another" : "Choose a file";
}

function checkSize(field, blob) {
  if (blob?.size > limit) throw refusal(field, `That is over the limit of ${limit / 1e6} MB.`);
}

// Adds the files to a request. An open one takes the place of the form's own text.
export async function addTo(body) {
  const [opened, earlier] = [file, before];
  checkSize("source", opened ?? new Blob([body.get("source")]));
  checkSize("logo", logo);
  if (logo) body.set("logo", logo);
  if (!opened) return;
  body.delete("source");
  body.set("file", await contents(opened));
  if (earlier) body.set("before", earlier);
}

// Read anew each time. A browser refuses once the file is saved again, so old results are never paired from.
async function contents(opened) {
  try {
    return new File([await opened.arrayBuffer()], opened.name);
  } catch {
    throw refusal("source", `${opened.name} has been changed or moved, or is not a file. Choose it again.`);
  }
}

export const current = () => file;
export const hasChanged = async () => Boolean(file) && contents(file).then(() => false, () => true);

// A button that opens the file dialog, and one that lets go of the file, for which `chosen` is given null.
function picking([choose, picker, close], chosen, focusAfterClosing) {
  byId(choose).addEventListener("click", () => byId(picker).click());
  byId(picker).addEventListener("change", ({ target }) => {
    if (target.files.length) chosen(target.files[0]);
    target.value = ""; // So that choosing the same file again counts as a change.
  });
  byId(close).addEventListener("click", () => {
    chosen(null);
    byId(focusAfterClosing).focus();
  });
}

export function onLogo(changed) {
  const take = async (picture) => {
    // A copy, since a browser refuses to send a file that has been saved again.
    logo = picture?.size <= limit ? new File([await picture.arrayBuffer()], picture.name) : picture;
    byId("logo-name").textContent = logo?.name ?? "";
    byId("close-logo").hidden = !logo;
    changed();
  };
  picking(["choose-logo", "logo", "close-logo"], take, "choose-logo");
}

export function onChosen(chosen) {
  picking(["choose", "file", "close-file"], chosen, "source");
  const cover = byId("dropping");
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");

  // The cover takes every drop, also one over the preview, which the browser would otherwise open.
  const raiseCover = (event) => (cover.hidden &&= !hasFiles(event));
  const watchFrame = () => byId("frame").contentWindow.addEventListener("dragenter", raiseCover);
  window.addEventListener("dragenter", raiseCover);
  byId("frame").addEventListener("load", watchFrame);
  watchFrame();
  // The pointer is heard again only once a drag is over, however it ended.
  for (const end of ["dragleave", "pointermove"]) cover.addEventListener(end, () => (cover.hidden = true));
  window.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  window.addEventListener("drop", (event) => {
    cover.hidden = true;
    if (!hasFiles(event)) return;
    event.preventDefault();
    if (event.dataTransfer.files.length) chosen(event.dataTransfer.files[0]);
  });
}
