// The adventure that is being written: its data, its undo, and the copy that the browser keeps until it is saved.

/**
 * @typedef {Record<string, any>} Sheet
 * @typedef {(string | number)[]} Path
 * @typedef {{name: string, revision: string, used_by: string[], sheet: Sheet}} MapHost
 * @typedef {{name: string | null, revision: string | null, sheet: Sheet}} Opened
 */

/** The key under which a host of the campaign's map carries its `MapHost`. It is never sent. */
export const ON_MAP = "on the map";
const MOST_UNDOS = 200;

export const draft = {
  /** @type {Sheet} */
  sheet: {},
  /** @type {Opened} What the campaign held when the writing began. */
  opened: { name: null, revision: null, sheet: {} },
  /** @type {Sheet} */
  guide: {},
  /** @type {Sheet} */
  schema: {},
  /** @type {Sheet[]} */
  deckers: [],
  /** The paths of the place that is chosen on the map, and of the thing that is unfolded. */
  chosen: "",
  unfolded: "",
  /** False if the browser will not keep a copy. */
  kept: true,
};

/** `detail` of a "change" says what to draw again: "all", "others" than the field in use, or "nothing". */
export const news = new EventTarget();

/** @type {string[]} */
const earlier = [];
/** @type {string[]} */
const later = [];
let present = "";
/** @type {Element | null} */
let typedIn = null;

/** @param {string} selector @returns {any} */
export const find = (selector) => document.querySelector(selector);

/** The systems of a scenario, if the map's can be among them. @param {Sheet} sheet @returns {Sheet[]} */
export const systemsOf = (sheet) => (draft.guide.uses_map && sheet[draft.guide.sheets.key]) || [];

/** A route, for the draft's game. @param {string} path */
export const inGame = (path) => `${path}?${new URLSearchParams({ ruleset: draft.guide.ruleset })}`;

/** Its decker plugs into one place, and does not choose among those that are open. */
export const hasJackpoint = () => draft.guide.uses_map && "jackpoint" in draft.schema.properties;

const slot = () =>
  JSON.stringify(["draft", find("#writing").dataset.campaign, draft.opened.name ?? [draft.guide.ruleset]]);

export const isChanged = () => present !== JSON.stringify(draft.opened.sheet);
export const canUndo = () => earlier.length > 0;
export const canRedo = () => later.length > 0;

export function keep() {
  try {
    if (isChanged())
      localStorage.setItem(slot(), JSON.stringify({ opened: draft.opened, sheet: draft.sheet }));
    else localStorage.removeItem(slot());
    draft.kept = true;
  } catch {
    draft.kept = false;
  }
}

/** @param {string} detail */
export const redraw = (detail = "all") => news.dispatchEvent(new CustomEvent("change", { detail }));

/**
 * Call it after each edit. All that is typed into one field at one go is one step to undo.
 * @param {"all" | "others" | "nothing"} [drawn]
 */
export function changed(drawn = "all") {
  const [now, field] = [JSON.stringify(draft.sheet), drawn === "all" ? null : document.activeElement];
  if (now !== present) {
    if (!field || field !== typedIn) earlier.push(present);
    earlier.splice(0, earlier.length - MOST_UNDOS);
    [present, typedIn, later.length] = [now, field, 0];
    keep();
  }
  redraw(drawn);
}

/** @param {string[]} from @param {string[]} to */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(present);
  [present, draft.sheet, typedIn] = [next, JSON.parse(next), null];
  keep();
  redraw();
}

/** For once the map has been changed, since each earlier step holds its hosts as they were. */
export function forgetSteps() {
  earlier.length = later.length = 0;
}

export const undo = () => travel(earlier, later);
export const redo = () => travel(later, earlier);

/** @param {Opened & {shared: MapHost[]}} reply @returns {Opened} */
export function marked({ name, revision, sheet, shared }) {
  for (const host of shared) {
    const system = systemsOf(sheet).find((each) => each.name === host.name);
    if (system) system[ON_MAP] = host;
  }
  return { name, revision, sheet };
}

/** Takes up what was left unsaved, if anything, and says whether it did. @param {Opened} opened */
export function begin(opened) {
  draft.opened = opened;
  let left = null;
  try {
    left = JSON.parse(localStorage.getItem(slot()) ?? "null");
  } catch {
    draft.kept = false;
  }
  // It keeps the revision that it began from, so saving it notices whatever has happened since.
  draft.opened = left?.opened ?? opened;
  draft.sheet = left?.sheet ?? structuredClone(opened.sheet);
  present = JSON.stringify(draft.sheet);
  return Boolean(left);
}

/**
 * The campaign holds `opened`, and `sheet` is what the page goes on with.
 * @param {Opened} opened
 * @param {Sheet} sheet
 */
export function settle(opened, sheet) {
  if (draft.kept) localStorage.removeItem(slot());
  [draft.opened, draft.sheet, present, typedIn] = [opened, sheet, JSON.stringify(sheet), null];
  keep();
  redraw();
}

/** @param {Sheet} system */
export const unmarked = (system) =>
  Object.fromEntries(Object.entries(system).filter(([key]) => key !== ON_MAP));

/** @param {Sheet} system */
export const differsFromMap = (system) =>
  JSON.stringify(unmarked(system)) !== JSON.stringify(system[ON_MAP].sheet);

/** As the companion takes a draft. */
export function forSending(sheet = draft.sheet) {
  const systems = systemsOf(sheet);
  const shared = systems.flatMap((system, index) => {
    const host = system[ON_MAP];
    return host ? [{ index, name: host.name, revision: host.revision, changed: differsFromMap(system) }] : [];
  });
  const plain = systems.map((system) => (system[ON_MAP] ? unmarked(system) : system));
  return { sheet: shared.length ? { ...sheet, [draft.guide.sheets.key]: plain } : sheet, shared };
}
