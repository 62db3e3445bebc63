// The design that the page edits. This browser keeps it, so that a reload or a restart loses nothing.

/**
 * @typedef {object} Design
 * @property {Record<string, any>} profile The tables of a board profile.
 * @property {string} name
 * @property {string} logo
 * @property {Record<string, string>} wording
 * @property {boolean} plain
 */

const KEY = "jackpoint-design";

function remembered() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {Design} */
export const design = { profile: {}, name: "", logo: "", wording: {}, ...remembered(), plain: false };

/** @param {string} edited The key of a text that has just been typed in. */
export function changed(edited = "") {
  try {
    localStorage.setItem(KEY, JSON.stringify(design));
  } catch {
    // A browser that keeps nothing can still flash a deck.
  }
  dispatchEvent(new CustomEvent("design", { detail: edited }));
}

/**
 * @param {string} id
 * @returns {any}
 */
export const byId = (id) => document.getElementById(id);
