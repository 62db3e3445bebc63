// The controls from which the forms for a profile are made.

import { element } from "../dom.js";
import { changed, design } from "./design.js";

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {string} title
 * @property {boolean} display_on_board
 * @property {{gpio: number, title: string}[]} pins
 * @property {{gpio: number, title: string, divider: number}[]} battery_pins
 * @property {Record<string, any>} profile
 */
/** @typedef {[string | number, string][]} Options */

/** @param {...any} controls */
export const fields = (...controls) => element("div", { className: "fields" }, ...controls);

/**
 * @param {string} title
 * @param {string} place Where a mistake in it is reported.
 * @param {HTMLElement} control
 */
export function field(title, place, control) {
  control.dataset.place = place;
  control.ariaLabel = title;
  return element("label", {}, title, control);
}

/**
 * A value from a file that is not among the options is shown all the same.
 * @param {Options} options
 * @param {string | number} value
 * @param {(value: any) => void} take
 */
export function select(options, value, take) {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, `GPIO ${value}`]];
  const made = element("select", {}, ...all.map(([each, text]) => element("option", { value: each }, text)));
  made.value = value;
  made.onchange = () => {
    take(all[made.selectedIndex][0]);
    changed();
  };
  return made;
}

/**
 * @param {string} title
 * @param {string} place A table of the profile, and a key in it.
 * @param {Options} options
 */
export function choice(title, place, options) {
  const [table, key] = place.split(".");
  const values = design.profile[table];
  return field(
    title,
    place,
    select(options, values[key], (value) => Object.assign(values, { [key]: value })),
  );
}

/**
 * @param {string} title
 * @param {string} place
 * @param {number} max
 * @param {object} limits Any others of the input's.
 */
export function amount(title, place, max, limits = {}) {
  const [table, key] = place.split(".");
  const value = design.profile[table][key];
  const input = element("input", { type: "number", min: 1, max, ...limits, value });
  input.oninput = () => {
    design.profile[table][key] = input.value;
    changed();
  };
  return field(title, place, input);
}

/** @param {Board} board */
export function pinsOf({ pins }) {
  /** @type {Options} */
  const options = pins.toSorted((one, other) => one.gpio - other.gpio).map((pin) => [pin.gpio, pin.title]);
  return options;
}

/**
 * Focus stays on the control that has been drawn anew.
 * @param {HTMLElement} box
 * @param {...any} children
 */
export function refill(box, ...children) {
  const { activeElement } = document;
  const place =
    activeElement instanceof HTMLElement && box.contains(activeElement) && activeElement.ariaLabel;
  box.replaceChildren(...children.filter(Boolean));
  [...box.querySelectorAll("select")].find((control) => control.ariaLabel === place)?.focus();
}
