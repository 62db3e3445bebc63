// What the preview of a GM's notes has beside the hosts: details, fixes to accept, and the file's scenario.

import { element } from "../dom.js";
import { button } from "./form.js";

/**
 * @typedef {{line: number, words: string, replacement: string}} Fix
 * @typedef {{name: string, briefing?: string, jackpoint: {system?: string}, decker: unknown}} ScenarioSheet
 * @typedef {{sheet: ScenarioSheet, deckers: string[], namesake: string | null, trouble: string | null}} OfferedScenario
 */

/** @param {string[]} lines */
export const details = (lines) => lines.map((line) => element("p", { className: "detail" }, line));

/**
 * The same near miss on many lines is one row.
 * @param {Fix[]} fixes
 * @param {(places: number[]) => void} accept Gets the places of the chosen fixes in the list.
 */
export function fixList(fixes, accept) {
  /** @type {Map<string, number[]>} */
  const alike = new Map();
  fixes.forEach(({ words, replacement }, place) => {
    const change = `“${words}” to “${replacement}”`;
    alike.set(change, [...(alike.get(change) ?? []), place]);
  });
  const rows = [...alike].map(([change, places]) => {
    const lines = places.map((place) => fixes[place]?.line).join(", ");
    return element(
      "li",
      { className: "row spread" },
      element("span", {}, `${places.length > 1 ? "Lines" : "Line"} ${lines}: change ${change}?`),
      button("Accept", () => accept(places), { ariaLabel: `Change ${change}` }),
    );
  });
  const all = rows.length > 1 && button("Accept all", () => accept([...fixes.keys()]));
  const head = element("div", { className: "row spread" }, element("h3", {}, "Near misses"), all);
  return rows.length ? element("section", { className: "fixes" }, head, element("ul", {}, ...rows)) : "";
}

/**
 * `chosen` gives the sheet to save once the hosts are on the map, if the GM wants it.
 * @param {OfferedScenario} offered
 */
export function scenarioOffer({ sheet, deckers, namesake, trouble }) {
  const make = element("input", {
    type: "checkbox",
    checked: !(namesake || trouble),
    disabled: Boolean(trouble),
  });
  const decker = element(
    "select",
    { ariaLabel: "The scenario's decker" },
    ...deckers.map((name) => element("option", { value: name }, name)),
    element("option", { value: "" }, "a stock decker"),
  );
  const told = [
    namesake ? `The campaign already has ${namesake}, which stays as it is.` : "",
    sheet.briefing ? `Briefing: ${sheet.briefing}` : "",
    sheet.jackpoint.system ? `Way in: an illegal jackpoint on ${sheet.jackpoint.system}` : "",
  ];
  const shown = element(
    "article",
    { className: "scenario" },
    element("h2", {}, `Scenario: ${sheet.name}`),
    ...details(told.filter(Boolean)),
    trouble
      ? element("p", { className: "outcome bad" }, `These hosts cannot be one scenario. ${trouble}`)
      : element(
          "div",
          { className: "row" },
          element("label", { className: "pick" }, make, "Also make this scenario"),
          element("label", { className: "pick" }, "for", decker),
        ),
  );
  return { shown, chosen: () => (make.checked ? { ...sheet, decker: decker.value || sheet.decker } : null) };
}
