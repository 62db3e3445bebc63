// A scenario's decker and systems, chosen from the campaign, in a game whose scenarios often hold their own.

import { element } from "../dom.js";
import { request } from "../server.js";
import { picker, query } from "./editor.js";
import { titled } from "./form.js";

/** @typedef {Record<string, any>} Sheet */

/** @param {any} sheet */
const isName = (sheet) => typeof sheet === "string";

/** Those that it is within, from the outermost. @param {string} name @param {Sheet[]} map @returns {string[]} */
function around(name, map) {
  /** @type {string[]} */
  const outer = [];
  /** @param {string} inner */
  const holder = (inner) => map.find((each) => each.name === inner)?.under;
  for (let next = holder(name); next && !outer.includes(next); next = holder(next)) outer.unshift(next);
  return outer;
}

/** @param {Sheet} data @param {string[]} deckers @param {() => void} redraw */
function deckerChoice(data, deckers, redraw) {
  const own = element("option", { value: "" }, "a sheet of its own");
  const select = element("select", { ariaLabel: "The campaign's decker" }, own);
  select.append(...deckers.map((name) => element("option", { value: name }, name)));
  select.value = isName(data.decker) ? data.decker : "";
  select.onchange = () => {
    const isLoss = !isName(data.decker) && data.decker?.name;
    if (isLoss && !confirm(`Drop this scenario's own sheet for ${data.decker.name}?`)) select.value = "";
    else data.decker = select.value || {};
    redraw();
  };
  return element("label", {}, element("span", {}, "Decker"), select);
}

/** @param {Sheet} data @param {Sheet} game @param {Sheet[]} map @param {() => void} redraw */
function systemChoice(data, game, map, redraw) {
  const { key } = game.sheets;
  /** @param {string[]} names */
  function pick(names) {
    /** @type {any[]} */
    const kept = (data[key] ?? []).filter((/** @type {any} */ each) => !isName(each) || names.includes(each));
    const added = names.filter((name) => !kept.includes(name));
    data[key] = [...kept, ...added.toSorted((a, b) => around(a, map).length - around(b, map).length)];
    redraw();
  }
  const names = map.map(({ name }) => name);
  /** @type {any} */
  const needs = (/** @type {string} */ name) => around(name, map);
  const made = picker(`${titled(key)} from the map`, names, data[key] ?? [], pick, needs);
  /** @type {any[]} */
  const listed = data[key] ?? [];
  const page = `/hosts?${query({ game: game.ruleset })}`;
  const links = listed
    .filter(isName)
    .map((name) => element("a", { href: `${page}#${encodeURIComponent(name)}` }, name));
  if (links.length) made.append(element("small", { className: "row" }, "Edit on the map:", ...links));
  return made;
}

/**
 * Gives what draws the controls: those that go above the form, and those that replace its fields.
 * A new scenario starts with the campaign's first decker, if it has one.
 * @param {Sheet} data
 * @param {Sheet} game
 * @param {() => void} redraw
 */
export async function casting(data, game, redraw) {
  const asked = query({ ruleset: game.ruleset });
  const [people = [], map = []] = await Promise.all(
    ["deckers", "hosts"].map((at) => request(`/${at}?${asked}`)),
  );
  const deckers = people.map((/** @type {Sheet} */ { name }) => name);
  if (deckers.length) data.decker ??= deckers[0];
  return () => ({
    above: element(
      "div",
      { className: "cast" },
      deckers.length > 0 && deckerChoice(data, deckers, redraw),
      map.length > 0 && systemChoice(data, game, map, redraw),
    ),
    custom: isName(data.decker) ? { decker: null } : {},
  });
}
