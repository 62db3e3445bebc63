// The ways between a draft's places.

import { draft, hasJackpoint, ON_MAP } from "./draft.js";
import { waysTo } from "./mentions.js";
import { alike, everything, has, held, inside, listOf, places, put, whole } from "./things.js";

/** @typedef {import("./things.js").Thing} Thing */

/** @param {Thing} one @param {Thing} other */
const lists = (one, other) => listOf(one.sheet.links).some((name) => alike(name, other.sheet.name));

/** @param {Thing} place */
export const canLink = (place) => has(place, "links");

/** A link is written on either of its ends. @param {Thing} one @param {Thing} other */
export const areLinked = (one, other) => lists(one, other) || lists(other, one);

/** It is written on an end that is the adventure's own, if there is one. @param {Thing} one @param {Thing} other @param {boolean} linked */
export function link(one, other, linked) {
  for (const [end, far] of /** @type {[Thing, Thing][]} */ ([
    [one, other],
    [other, one],
  ])) {
    if (lists(end, far))
      put(
        end,
        "links",
        listOf(end.sheet.links).filter((name) => !alike(name, far.sheet.name)),
      );
  }
  const [end, far] = one.sheet[ON_MAP] ? [other, one] : [one, other];
  if (linked) end.sheet.links = [...listOf(end.sheet.links), far.sheet.name];
}

/** Every way, by the sheets at its ends. One that is not a link leads in one direction only. */
export function ways() {
  const all = everything();
  return all
    .filter(({ part, place }) => part.kind === "place" && !place)
    .flatMap((to) =>
      waysTo(to, all).flatMap(({ from, key }) =>
        from && from !== to ? { from: from.sheet, to: to.sheet, isLink: key === "links" } : [],
      ),
    );
}

/** The places that the decker can reach from outside. */
export function entrances() {
  const all = places();
  if (!hasJackpoint()) {
    /** @param {Thing} place @param {string} key */
    const given = (place, key) => listOf(place.sheet[key]).some(Boolean);
    return all.filter(
      (place) =>
        place.part.open_with.every((/** @type {string} */ key) => given(place, key)) &&
        !place.part.shut_by.some((/** @type {string} */ key) => given(place, key)),
    );
  }
  const way = inside(whole(), "jackpoint");
  if (held(way, "kind") === "satellite") return all.filter(({ sheet }) => sheet.kind === "rtg");
  return way.sheet.system ? all.filter(({ sheet }) => alike(sheet.name, way.sheet.system)) : all.slice(0, 1);
}

/** At any depth. @param {any} part @param {string[]} keys @param {(name: string) => boolean} stays */
function dropWays(part, keys, stays) {
  for (const [key, value] of Object.entries(part && typeof part === "object" ? part : {})) {
    if (key === ON_MAP) continue;
    if (!keys.includes(key)) dropWays(value, keys, stays);
    else if (!listOf(value).some(stays)) delete part[key];
    else if (Array.isArray(value)) part[key] = value.filter(stays);
  }
}

/** Makes a host of the map the adventure's own. It leaves behind its ways to systems that the adventure lacks. @param {Thing} place */
export function unshare(place) {
  const { sheet } = place;
  const { ways, outside } = draft.guide.sheets;
  const here = [...outside, ...places().map((each) => each.sheet.name)];
  const isHere = (/** @type {string} */ name) => here.some((each) => alike(each, name));
  const mapped = places().filter((each) => each.sheet[ON_MAP] && each.sheet !== sheet && lists(each, place));
  // Those links belong to the map, where they lead to the host under the name that it has there.
  for (const { sheet: other } of mapped) {
    other.links = other.links.map((/** @type {string} */ name) =>
      alike(name, sheet.name) ? sheet[ON_MAP].name : name,
    );
  }
  if (mapped.length)
    sheet.links = [...new Set([...listOf(sheet.links), ...mapped.map((each) => each.sheet.name)])];
  dropWays(sheet, ways, isHere);
  if (sheet.trap_doors)
    put(
      place,
      "trap_doors",
      listOf(sheet.trap_doors).filter(({ to }) => to),
    );
  delete sheet[ON_MAP];
}
