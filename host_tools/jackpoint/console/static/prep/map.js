// Grids and hosts as boxes joined by lines. A box is dragged, or moved with the arrow keys.

import { element } from "../dom.js";
import { request } from "../server.js";

const SVG = "http://www.w3.org/2000/svg";
const [WIDTH, HEIGHT, GAP] = [200, 64, 24];
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function svg(tag, attributes = {}, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// A system that has never been moved takes the first free place under one that it is linked to.
function arrange(systems, columns) {
  const rank = (system) => ["rtg", "ltg", "pltg", "host"].indexOf(system.kind) + Boolean(system.under);
  const taken = (x, y) => systems.some(({ place }) => place && Math.abs(place[0] - x) < WIDTH && Math.abs(place[1] - y) < HEIGHT);
  for (const system of systems.toSorted((a, b) => rank(a) - rank(b))) {
    const above = systems.filter((other) => other.place && system.neighbours.includes(other.name));
    const top = Math.max(GAP, ...above.map(({ place }) => place[1] + HEIGHT + GAP));
    for (let slot = 0; !system.place; slot++) {
      const [x, y] = [GAP + (slot % columns) * (WIDTH + GAP), top + Math.floor(slot / columns) * (HEIGHT + GAP)];
      if (!taken(x, y)) system.place = [x, y];
    }
  }
}

const pin = (systems) => systems.length && request("/hosts/places", Object.fromEntries(systems.map(({ name, place }) => [name, place])), "PUT", { once: false });

export function drawMap(board, systems, chosen, { open, moved: saveMove }) {
  const loose = systems.filter((system) => !system.place);
  arrange(systems, Math.max(1, Math.floor((board.clientWidth - GAP) / (WIDTH + GAP))));
  // Once the GM has moved one box, every box keeps its place. Otherwise the others would close the gap.
  if (loose.length < systems.length) pin(loose.splice(0));
  const moved = (system) => (pin(loose.splice(0).filter((other) => other !== system)), saveMove(system));
  const wires = svg("svg", { "aria-hidden": true });
  const byName = new Map(systems.map((system) => [system.name, system]));

  function drawWires() {
    wires.setAttribute("width", Math.max(0, ...systems.map(({ place }) => place[0] + WIDTH)));
    wires.setAttribute("height", Math.max(0, ...systems.map(({ place }) => place[1] + HEIGHT + GAP)));
    const ends = systems.flatMap((one) => one.neighbours.filter((name) => name > one.name).map((name) => [one.place, byName.get(name).place]));
    wires.replaceChildren(...ends.map(([a, b]) => svg("line", { x1: a[0] + WIDTH / 2, y1: a[1] + HEIGHT / 2, x2: b[0] + WIDTH / 2, y2: b[1] + HEIGHT / 2 })));
  }

  function box(system) {
    const heat = system.tally ? element("small", { className: "hot" }, `${system.measure ?? "tally"} ${system.tally}`) : null;
    const made = element("button", { className: `system ${system.code}`, ariaCurrent: String(system.name === chosen) }, element("b", { title: system.name }, system.name), element("small", { title: system.stat_line }, system.stat_line), heat);
    made.dataset.kind = system.kind;
    let grip = null;
    let dragged = false;
    function put(x, y) {
      system.place = [x, y].map((value) => Math.max(0, Math.round(value)));
      Object.assign(made.style, { left: `${system.place[0]}px`, top: `${system.place[1]}px` });
    }
    made.onpointerdown = (event) => {
      [grip, dragged] = [[event.pageX, event.pageY, ...system.place], false];
      made.setPointerCapture(event.pointerId);
    };
    made.onpointermove = (event) => {
      if (!grip) return;
      const [dx, dy] = [event.pageX - grip[0], event.pageY - grip[1]];
      dragged ||= Math.hypot(dx, dy) > 5;
      if (dragged) put(grip[2] + dx, grip[3] + dy), drawWires();
    };
    made.onlostpointercapture = () => ((grip = null), dragged && moved(system));
    made.onclick = (event) => (dragged && event.detail) || open(system.name);
    made.onkeydown = (event) => {
      if (!NUDGES[event.key]) return;
      event.preventDefault();
      put(...system.place.map((value, axis) => value + GAP * NUDGES[event.key][axis]));
      drawWires();
      moved(system);
    };
    put(...system.place);
    return made;
  }

  drawWires();
  board.replaceChildren(wires, ...systems.map(box));
}
