// What the design gives: its mistakes, its screens, its wiring and its files.

import { element } from "../dom.js";
import { request } from "../server.js";
import { byId, design } from "./design.js";

const [WIDTH, HEIGHT, HEADER] = [128, 64, 16];
const FILES = [
  ["save-design", "design_file", "deck-design.toml"],
  ["save-profile", "profile_file", "my-deck.toml"],
  ["save-wording", "wording_file", "wording.toml"],
  ["save-wiring", "wiring", "wiring.svg"],
];
let asked = 0;

/** @param {{title: string, pixels: string}} screen */
function picture({ title, pixels }) {
  const canvas = element("canvas", { width: WIDTH, height: HEIGHT, role: "img", ariaLabel: title });
  const pen = canvas.getContext("2d");
  const columns = atob(pixels);
  for (let y = 0; y < HEIGHT; y += 1) {
    pen.fillStyle = y < HEADER ? "#ffd640" : "#6ee2ff";
    for (let x = 0; x < WIDTH; x += 1) {
      if ((columns.charCodeAt((y >> 3) * WIDTH + x) >> (y & 7)) & 1) pen.fillRect(x, y, 1, 1);
    }
  }
  return element("figure", {}, canvas, element("figcaption", {}, title));
}

/** @param {string} edited */
const preview = (edited) =>
  request(`/build/preview?edited=${encodeURIComponent(edited)}`, design, "POST", { once: false });

/**
 * It asks afresh, since what is shown may be a keystroke behind.
 * @param {string} field
 * @param {string} download
 */
async function save(field, download) {
  const text = (await preview(""))?.[field];
  if (!text) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download }).click();
  URL.revokeObjectURL(href);
}

/** @param {string} edited The key of a text to show by itself. */
export async function showPreview(edited) {
  asked += 1;
  const turn = asked;
  const shown = await preview(edited);
  if (!shown || turn !== asked) return;
  /** @type {{mistakes: string[], warnings: string[]}} */
  const { mistakes, warnings } = shown;
  byId("remarks").replaceChildren(
    ...mistakes.map((text) => element("li", { className: "bad" }, text)),
    ...warnings.map((text) => element("li", { className: "hot" }, text)),
  );
  for (const control of byId("build").querySelectorAll("[data-place]")) {
    control.ariaInvalid = String(mistakes.some((text) => text.startsWith(`${control.dataset.place}: `)));
  }
  byId("screens").replaceChildren(...shown.screens.map(picture));
  byId("wiring").classList.toggle("stale", !shown.wiring);
  if (shown.wiring) {
    byId("wiring").replaceChildren(
      new DOMParser().parseFromString(shown.wiring, "image/svg+xml").documentElement,
    );
  }
  for (const [id, field] of FILES) byId(id).disabled = !shown[field];
}

for (const [id, field, filename] of FILES) byId(id).onclick = () => save(field, filename);
