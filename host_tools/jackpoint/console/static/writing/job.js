// The left of the page: the job, its goals and triggers, its endings, and who plays it.

import { element } from "../dom.js";
import { draft, hasJackpoint } from "./draft.js";
import { moreOf } from "./generated.js";
import { goals } from "./goals.js";
import { at, choice, labelled, line, plainly, prose } from "./inputs.js";
import { groupOf } from "./items.js";
import { has, held, inside, outermost, places, put, schemaOf, whole } from "./things.js";
import { triggers } from "./triggers.js";

const ON_THE_PAGE = [
  "format",
  "ruleset",
  "name",
  "briefing",
  "goals",
  "triggers",
  "debrief",
  "debrief_failed",
];
const OWN = "\n";

/** The sheet that the adventure had of its own, in case the GM goes back to it. @type {object | undefined} */
let ownDecker;

function decker() {
  const { sheet, guide } = draft;
  const isOwn = typeof sheet.decker === "object";
  const sheetOf = isOwn && moreOf("Sheet…", "The decker", inside(whole(), "decker"), []);
  if (!guide.uses_map || !(draft.deckers.length || hasJackpoint()))
    return isOwn
      ? [labelled("Decker", line(inside(whole(), "decker"), "name", "Decker"), "short"), sheetOf]
      : [];
  if (isOwn) ownDecker = sheet.decker;
  /** @type {any} */
  const own = ownDecker ?? structuredClone(guide.start.decker);
  const options = [
    ...plainly(draft.deckers.map(({ name }) => name)),
    { value: OWN, label: `${own.name} (this adventure's own)` },
  ];
  const set = (/** @type {string} */ name) => Object.assign(sheet, { decker: name === OWN ? own : name });
  return [
    labelled("Decker", choice(["decker"], "Decker", options, isOwn ? OWN : sheet.decker, set), "short"),
    sheetOf,
  ];
}

function wayIn() {
  if (!hasJackpoint()) return [];
  const way = inside(whole(), "jackpoint");
  /** @param {string} key @param {string} label @param {string[]} values @param {string} value */
  function field(key, label, values, value) {
    const set = (/** @type {string} */ next) => {
      draft.sheet.jackpoint = way.sheet;
      put(way, key, next);
    };
    return labelled(label, choice([...way.path, key], label, plainly(values), value, set), "short");
  }
  const [names, kind] = [places().map(({ sheet }) => sheet.name), held(way, "kind")];
  const into =
    (kind !== "satellite" || way.sheet.system) &&
    field("system", "Plugged into", names, way.sheet.system ?? names[0]);
  return [field("kind", "Way in", schemaOf(way, "kind").enum, kind), into];
}

export function job() {
  const root = whole();
  /** @param {string} key @param {string} label @param {string} hint @param {string} heading */
  const text = (key, label, hint, heading) =>
    has(root, key) &&
    labelled(
      label,
      prose(root, key, hint, () => heading),
    );
  /** @type {import("./draft.js").Sheet[]} */
  const parts = draft.guide.parts;
  const elsewhere = [...ON_THE_PAGE, ...parts.map(({ key }) => key), ...(parts.length ? ["decker"] : [])];
  const name = Object.assign(line(root, "name", "Name of the adventure"), { className: "title" });
  const cast = element(
    "div",
    { className: "facts" },
    ...decker(),
    ...wayIn(),
    moreOf("House rules and more…", "The rest of the scenario", root, elsewhere),
  );
  return [
    element("div", { className: "line" }, name),
    text("briefing", "Briefing", "The job, as the player reads it when the run starts.", "Briefing"),
    goals(),
    triggers(),
    ...parts.filter(({ kind }) => kind !== "place").map((part) => groupOf(root, part, outermost())),
    element(
      "div",
      { className: "group" },
      element("h3", {}, "The ending"),
      text("debrief", "If the job is done", "What the player reads at the end.", "Debrief"),
      text("debrief_failed", "If it is not", "", "Debrief"),
    ),
    at(["cast"], element("div", { className: "group" }, element("h3", {}, "Who plays it"), cast)),
  ].filter(Boolean);
}
