// Shows the text that is being written as the deck will, page by page. The companion draws it with the deck's code.

import { draft, find } from "./draft.js";
import { quietly, shortName } from "./proofs.js";

/** @typedef {{title?: string, text?: string, caret?: number, isFile?: boolean, goals?: object[]}} Shown */

const PAUSE_MS = 120;
const LONGEST_NAME = 200;
const [WIDTH, HEIGHT, HEADER_HEIGHT] = [128, 64, 16];

/** @type {Shown} */
let shown = {};
/** @type {{pixels: string, text: string}[]} */
let pages = [];
let [page, timer, asked] = [0, 0, ""];

/** @param {Element} prop @param {{pixels: string, text: string}} screen */
export function paint(prop, screen) {
  const [context, memory] = [prop.querySelector("canvas")?.getContext("2d"), atob(screen.pixels)];
  if (!context) return;
  context.clearRect(0, 0, WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    context.fillStyle = getComputedStyle(prop).getPropertyValue(y < HEADER_HEIGHT ? "--amber" : "--cyan");
    for (let x = 0; x < WIDTH; x++) {
      if ((memory.charCodeAt((y >> 3) * WIDTH + x) >> (y & 7)) & 1) context.fillRect(x, y, 1, 1);
    }
  }
  prop.querySelector(".screen-text")?.replaceChildren(screen.text);
}

/** @param {number} to */
export function turn(to) {
  page = Math.max(0, Math.min(pages.length - 1, to));
  const screen = pages[page];
  if (screen) paint(find("#preview .prop"), screen);
  find("#pages").textContent = `${page + 1} of ${pages.length}`;
  find("#earlier").disabled = page === 0;
  find("#later").disabled = page >= pages.length - 1;
}

/** @param {number} by */
export const turnBy = (by) => turn(page + by);

async function fetchPages() {
  const { title = "", text = "", caret = 0, isFile, goals } = shown;
  const job = String(draft.sheet.name ?? "").slice(0, LONGEST_NAME);
  const body = {
    ruleset: draft.guide.ruleset,
    title,
    short_name: shortName(title),
    job: shortName(job) || job,
    is_file: isFile,
    text,
    caret,
    goals,
  };
  const mine = JSON.stringify(body);
  if (mine === asked) return;
  asked = mine;
  const reply = await quietly("/writing/preview", body);
  if (!reply || asked !== mine) return;
  find("#shortened").textContent = reply.shortened ? `The name is shortened to “${reply.shortened}”.` : "";
  pages = reply.pages;
  turn(reply.at);
}

/** With nothing, it shows the same again, under whatever name the deck now has for it. @param {Shown} [next] */
export function preview(next = shown) {
  shown = next;
  clearTimeout(timer);
  timer = setTimeout(fetchPages, PAUSE_MS);
}
