// Adds a place in one step: rolled by the generator, blank, or taken from the campaign's map.

import { complain, element } from "../dom.js";
import { request } from "../server.js";
import { showOnDeck } from "./details.js";
import { changed, draft, find, hasJackpoint, inGame, ON_MAP } from "./draft.js";
import { focusNext } from "./inputs.js";
import { areLinked, canLink, link } from "./links.js";
import { alike, idOf, listOf, places, schemaOf, whole } from "./things.js";

/** @typedef {import("./draft.js").Sheet} Sheet */

const BESIDES_SECURITY = ["data", "devices", "notes", "vanishing"];

const form = find("#adding");
const { title, what, code, difficulty, business, under, mapped } = form.elements;

/** Each is a word, its part, and its sheet unless it is rolled. @type {[string, Sheet, Sheet | null][]} */
let kinds = [];
/** @type {Sheet[]} */
let onTheMap = [];

/** @param {Sheet} part @param {Sheet} sheet @param {string[]} [neighbours] Those that the map links it to. */
function add(part, sheet, neighbours = []) {
  const list = listOf(draft.sheet[part.key]);
  const most = schemaOf(whole(), part.key).maxItems;
  if (list.length >= most) return complain(`An adventure has room for ${most} of these.`);
  // One that others are within must be listed before them.
  const inner = list.findIndex((each) => sheet[ON_MAP] && alike(each[draft.guide.sheets.under], sheet.name));
  draft.sheet[part.key] = list.toSpliced(inner < 0 ? list.length : inner, 0, sheet);
  const [place, above] = [sheet.name, under.value].map((name) =>
    places().findLast((each) => each.sheet.name === name),
  );
  if (!place) return;
  const near = places().filter((other) => canLink(other) && neighbours.includes(other.sheet.name));
  // The map's own links need no writing, and one between two of its hosts would change it.
  for (const other of near.filter((each) => !each.sheet[ON_MAP])) link(other, place, true);
  if (above && !near.length && !(above.sheet[ON_MAP] && sheet[ON_MAP]) && !areLinked(above, place))
    link(above, place, true);
  [draft.chosen, draft.unfolded] = [idOf(place), ""];
  showOnDeck(place);
  focusNext([...place.path, part.text]);
  changed();
}

/** @param {string} name @returns {Promise<Sheet | undefined>} */
async function rolled(name) {
  const order = {
    name: name || undefined,
    code: code.value || undefined,
    difficulty: difficulty.value,
    business: business.value || "none",
  };
  const sheet = (await request(inGame("/hosts/generate"), order, "POST", { once: false }))?.hosts[0];
  for (const key of sheet && !business.value ? BESIDES_SECURITY : []) delete sheet[key];
  return sheet;
}

/** @param {Event} event */
async function submit(event) {
  event.preventDefault();
  const [name, kind] = [title.value.trim(), kinds[what.selectedIndex]];
  // The generator can name a host that has a line of business.
  if (!kind || !(name || (!kind[2] && business.value))) return title.focus();
  const sheet = kind[2] ? { name, ...structuredClone(kind[2]) } : await rolled(name);
  if (!sheet) return;
  if (places().some((place) => alike(place.sheet.name, sheet.name)))
    return complain(`The adventure already has a place named ${sheet.name}.`);
  title.value = "";
  delete under.dataset.chosen;
  add(kind[1], sheet);
}

/** @returns {Sheet | undefined} */
const mappedPart = () =>
  draft.guide.parts.find((/** @type {Sheet} */ { key }) => key === draft.guide.sheets?.key);

async function borrow() {
  const [name, part] = [mapped.value, mappedPart()];
  mapped.value = "";
  const host = await request(`/writing/host?${new URLSearchParams({ name })}`);
  const neighbours = onTheMap.find((each) => each.name === name)?.neighbours;
  if (host && part) add(part, { ...structuredClone(host.sheet), [ON_MAP]: host }, neighbours);
}

/** @param {string} value @param {string} text */
const option = (value, text) => element("option", { value }, text);

export function drawAdding() {
  const linkable = places().filter(canLink);
  const names = linkable.map(({ sheet }) => sheet.name);
  const grid = linkable.findLast(({ sheet }) => sheet.kind === "ltg") ?? linkable[0];
  const before = under.dataset.chosen;
  under.replaceChildren(...names.map((name) => option(name, `linked to ${name}`)), option("", "not linked"));
  under.value = before === "" || names.includes(before) ? before : (grid?.sheet.name ?? "");
  under.hidden = !linkable.length;
  const left = onTheMap.filter(
    ({ name }) => !places().some(({ sheet }) => alike(sheet[ON_MAP]?.name ?? sheet.name, name)),
  );
  mapped.replaceChildren(
    option("", "or from the map…"),
    ...left.map(({ name, stat_line }) => option(name, `${name}  ${stat_line}`)),
  );
  mapped.hidden = !left.length;
  const [word, , sheet] = kinds[what.selectedIndex] ?? [""];
  title.placeholder = `Name of a new ${word.toLowerCase().replace("rolled ", "")}`;
  form.classList.toggle("rolling", sheet === null);
}

/** It comes first in a game that has no blank sheet for such a place. */
function offerRolling() {
  const [{ generator, sheets, uses_map }, part] = [draft.guide, mappedPart()];
  if (!(uses_map && generator && part)) return;
  if (hasJackpoint()) kinds.unshift(["Host", part, null]);
  else kinds.push([`Rolled ${sheets.noun}`, part, null]);
  /** @param {string[]} names */
  const options = (names) => names.map((name) => option(name, name));
  code.append(...options(generator.codes));
  Object.assign(code, { value: generator.code, hidden: !generator.codes.length });
  difficulty.append(...options(generator.difficulties));
  business.append(...options(generator.businesses));
}

export async function offerPlaces() {
  /** @type {Sheet[]} */
  const parts = draft.guide.parts.filter((/** @type {Sheet} */ { kind }) => kind === "place");
  kinds = parts.flatMap((part) =>
    Object.entries(part.offers).map(
      ([word, sheet]) => /** @type {[string, Sheet, Sheet]} */ ([word, part, sheet]),
    ),
  );
  offerRolling();
  what.append(...kinds.map(([word]) => option(word, word)));
  Object.assign(what, { hidden: kinds.length < 2, onchange: drawAdding });
  Object.assign(form, { hidden: !kinds.length, onsubmit: submit });
  under.onchange = () => Object.assign(under.dataset, { chosen: under.value });
  mapped.onchange = borrow;
  drawAdding();
  onTheMap = (draft.guide.uses_map && (await request(inGame("/hosts")))) || [];
  drawAdding();
}
