// A generated system of any game that lists its parts in groups, before it is saved.

import { element } from "../dom.js";
import { button } from "./form.js";
import { details } from "./reading.js";

/**
 * @typedef {{text: string, details: string[]}} Line
 * @typedef {{name: string, stat_line: string, details: string[], groups: {title: string, lines: Line[]}[]}} Summary
 */

/** @param {Summary} summary @param {string[]} parts @param {(part: string) => void} reroll */
export function groupedPreview(summary, parts, reroll) {
  const again = parts.map((part) =>
    button(part, () => reroll(part), { className: "quiet", ariaLabel: `Reroll ${part}` }),
  );
  const groups = summary.groups.flatMap(({ title, lines }) => [
    element("h3", {}, title),
    element("ul", {}, ...lines.map((line) => element("li", {}, line.text, ...details(line.details)))),
  ]);
  return element(
    "article",
    { className: "preview" },
    element("h2", {}, summary.name),
    element("p", { className: "ratings" }, summary.stat_line),
    element("div", { className: "row again" }, element("span", { className: "dim" }, "Reroll:"), ...again),
    ...details(summary.details),
    ...groups,
  );
}
