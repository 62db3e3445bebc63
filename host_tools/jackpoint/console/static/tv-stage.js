// The stage on the TV: the map that the player knows, or the fight, in the deck's own art.

import { element, redraw } from "./dom.js";
import { subscribe } from "./server.js";

/**
 * @typedef {{name: string, picture: string, column: number, visited: boolean, is_place: boolean, note: string}} Node
 * @typedef {{name: string, picture: string, letter: string, health: number[] | null, note: string,
 *   is_target: boolean}} Foe
 * @typedef {{letter: string, taken: boolean, boxes: number}} Blow
 * @typedef {{nodes: Node[], links: number[][], here: number, foes: Foe[], blows: Blow[], health: number[],
 *   lines: string[]}} Stage
 */

const SVG = "http://www.w3.org/2000/svg";
const MOST_IN_A_COLUMN = 4;
const MOST_STAGES = 4; // more would be too small to read
const MOST_BOXES = 20;
const [TOP, HEIGHT] = [3, 91]; // percent of the stage, which leaves room under the last row for its notes

/** The files are white on black. The style sheet tints them. @param {string} picture */
const sprite = (picture) =>
  element("span", { className: "sprite" }, element("img", { src: `/static/art/${picture}.png`, alt: "" }));

/** @param {Record<string, unknown>} flags */
const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** Indexes of nodes by column, with a crowded column split into several. @param {Node[]} nodes */
function columns(nodes) {
  const depths = [...new Set(nodes.map(({ column }) => column))].sort((one, other) => one - other);
  return depths.flatMap((depth) => {
    const members = [...nodes.keys()].filter((index) => nodes[index].column === depth);
    const count = Math.ceil(members.length / MOST_IN_A_COLUMN);
    const size = Math.ceil(members.length / count);
    return Array.from({ length: count }, (_, part) => members.slice(part * size, (part + 1) * size));
  });
}

/** Where each node stands, in percent. Lone nodes zigzag, which leaves room for their names. @param {number[][]} grid */
function spots(grid) {
  /** @type {{x: number, y: number, raised: boolean}[]} */
  const found = [];
  for (const [across, members] of grid.entries()) {
    const swing = members.length === 1 && grid.length > 2 ? (across % 2 ? -13 : 13) : 0;
    for (const [down, index] of members.entries()) {
      const y = TOP + (HEIGHT * (down + 0.5)) / members.length + swing;
      found[index] = { x: (100 * (across + 0.5)) / grid.length, y, raised: swing < 0 };
    }
  }
  return found;
}

/** @param {Stage} stage */
function map({ nodes, links, here }) {
  const grid = columns(nodes);
  const at = spots(grid);
  const wires = document.createElementNS(SVG, "svg");
  for (const [from, to] of links) {
    const wire = wires.appendChild(document.createElementNS(SVG, "line"));
    const ends = { x1: at[from].x, y1: at[from].y, x2: at[to].x, y2: at[to].y };
    for (const [name, value] of Object.entries(ends)) wire.setAttribute(name, `${value}%`);
    const walked = nodes[from].visited && nodes[to].visited;
    wire.setAttribute("class", classes({ walked, thing: !nodes[to].is_place }));
  }
  const placed = nodes.map(({ name, picture, visited, is_place, note }, index) => {
    const node = element(
      "li",
      { className: classes({ here: index === here, visited, thing: !is_place, raised: at[index].raised }) },
      index === here && element("b", { className: "you" }, "You"),
      sprite(picture),
      element("span", { className: "name" }, name, note && element("small", {}, note)),
    );
    Object.assign(node.style, { left: `${at[index].x}%`, top: `${at[index].y}%` });
    return node;
  });
  const made = element("div", { className: "map" }, wires, element("ul", {}, ...placed));
  made.style.setProperty("--across", Math.max(3, grid.length));
  made.style.setProperty("--down", Math.max(2, ...grid.map(({ length }) => length)));
  return made;
}

/** Hollow boxes were just lost. @param {number[] | null} health @param {number} lost */
function bar(health, lost) {
  if (!health?.[1] || health[1] > MOST_BOXES) return null;
  const [left, all] = health;
  const boxes = Array.from({ length: all }, (_, box) =>
    element("i", { className: classes({ full: box < left, lost: box >= left && box < left + lost }) }),
  );
  return element("span", { className: "life", role: "img", ariaLabel: `${left} of ${all} left` }, ...boxes);
}

/** @param {Blow[]} blows */
const total = (blows) => blows.reduce((sum, { boxes }) => sum + boxes, 0);

/** @param {Blow} blow */
function blowRow({ letter, taken, boxes }) {
  const verb = boxes ? "hit" : "did not hurt";
  const words = taken ? `${letter} ${verb} you` : `You ${verb} ${letter}`;
  return element(
    "li",
    { className: classes({ taken, harmless: !boxes }) },
    element("small", {}, words),
    sprite(taken ? "scenery/blow-left" : "scenery/blow-right"),
    element("b", {}, boxes ? `−${boxes}` : "0"),
  );
}

/** @param {Foe} foe @param {Blow[]} blows */
function foeCard({ name, picture, letter, health, note, is_target }, blows) {
  const lost = total(blows.filter((blow) => !blow.taken && blow.letter === letter));
  return element(
    "li",
    { className: classes({ fighter: true, target: is_target, struck: lost, down: health?.[0] === 0 }) },
    sprite(picture),
    element("span", { className: "name" }, letter && element("b", {}, letter), name),
    bar(health, lost) ?? (note && element("small", {}, note)),
  );
}

/** @param {Stage} stage */
function fight({ foes, blows, health, lines }) {
  const lost = total(blows.filter(({ taken }) => taken));
  const hurt = lost > 0 || 2 * health[0] <= health[1];
  const face = health[1] && !health[0] ? "decker-out" : health[1] && hurt ? "decker-hurt" : "decker";
  const decker = element(
    "div",
    { className: classes({ fighter: true, decker: true, struck: lost }) },
    sprite(`figures/${face}`),
    element("span", { className: "name" }, "You"),
    bar(health, lost),
  );
  const others = element("ul", { className: "foes" }, ...foes.map((foe) => foeCard(foe, blows)));
  const across = Math.ceil(Math.sqrt(foes.length));
  others.style.setProperty("--across", across);
  others.style.setProperty("--down", Math.ceil(foes.length / across));
  return element(
    "div",
    { className: "fight" },
    decker,
    element("ol", { className: "blows" }, ...blows.map(blowRow)),
    others,
    element("p", { className: "lines" }, lines.join("\n")),
  );
}

/**
 * Gives a function to call when there may be a new card.
 * @param {Map<number, HTMLElement>} cards By the number of the deck.
 */
export function followStages(cards) {
  /** @type {{number: number, stage: Stage | null}[]} */
  let decks = [];
  function set() {
    for (const deck of decks) {
      const [card, stage] = [cards.get(deck.number), decks.length <= MOST_STAGES ? deck.stage : null];
      if (!card) continue;
      card.classList.toggle("staged", Boolean(stage));
      redraw(card.querySelector(".stage"), stage, () => [stage && (stage.foes.length ? fight : map)(stage)]);
    }
  }
  subscribe(location.pathname.replace("/tv/", "/stage/"), {
    /** @param {typeof decks} message */
    message(message) {
      decks = message;
      set();
    },
  });
  return set;
}
