// The forms for the board, its pins and its optional parts.

import { element } from "../dom.js";
import { byId, changed, design } from "./design.js";

/**
 * @typedef {object} Board
 * @property {string} name
 * @property {string} title
 * @property {boolean} display_on_board
 * @property {{gpio: number, title: string}[]} pins
 * @property {Record<string, any>} profile
 */
/** @typedef {[string | number, string][]} Options */

const MOST_OUTPUTS = 8;

/** @param {...any} controls */
const fields = (...controls) => element("div", { className: "fields" }, ...controls);

/**
 * @param {string} title
 * @param {string} place Where a mistake in it is reported.
 * @param {HTMLElement} control
 */
function field(title, place, control) {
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
function select(options, value, take) {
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
function choice(title, place, options) {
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
 */
function amount(title, place, max) {
  const [table, key] = place.split(".");
  const input = element("input", { type: "number", min: 1, max, value: design.profile[table][key] });
  input.oninput = () => {
    design.profile[table][key] = input.value;
    changed();
  };
  return field(title, place, input);
}

/** @param {Board} board */
function sparePin({ pins }) {
  const { display, buttons, piezo, neopixel, outputs = {} } = design.profile;
  const parts = [piezo, neopixel, ...Object.values(outputs)].map((part) => part?.pin);
  const used = [display.sda, display.scl, display.reset, display.power, ...Object.values(buttons), ...parts];
  return (pins.find(({ gpio }) => !used.includes(gpio)) ?? pins[0]).gpio;
}

/** @param {Board} board */
function pinsOf({ pins }) {
  /** @type {Options} */
  const options = pins.toSorted((one, other) => one.gpio - other.gpio).map((pin) => [pin.gpio, pin.title]);
  return options;
}

/**
 * Focus stays on the control that has been drawn anew.
 * @param {HTMLElement} box
 * @param {...any} children
 */
function refill(box, ...children) {
  const { activeElement } = document;
  const place =
    activeElement instanceof HTMLElement && box.contains(activeElement) && activeElement.ariaLabel;
  box.replaceChildren(...children.filter(Boolean));
  [...box.querySelectorAll("select")].find((control) => control.ariaLabel === place)?.focus();
}

/**
 * @param {Board} board
 * @param {string} first The name that it has in the profile, until another is typed.
 * @param {number} index
 */
function relay(board, first, index) {
  const output = design.profile.outputs[first];
  let name = first;
  const input = element("input", { value: name, maxLength: 20 });
  input.onchange = () => {
    const { outputs } = design.profile;
    if (input.value.trim() && !Object.hasOwn(outputs, input.value.trim())) {
      const renamed = Object.entries(outputs).map(([key, each]) => [
        key === name ? input.value.trim() : key,
        each,
      ]);
      design.profile.outputs = Object.fromEntries(renamed);
      name = input.value.trim();
    }
    input.value = name;
    changed();
  };
  /** @param {string | number} pin */
  function movePin(pin) {
    output.pin = pin;
    if (pin !== "none") return;
    delete design.profile.outputs[name];
    drawParts(board);
  }
  const levels = select(
    [
      ["high", "High"],
      ["low", "Low"],
    ],
    output.active,
    (active) => Object.assign(output, { active }),
  );
  const title = `Relay ${index + 1}`;
  return fields(
    field(title, `outputs.${name}.pin`, select([["none", "None"], ...pinsOf(board)], output.pin, movePin)),
    field(`${title} is called`, `outputs.${name}`, input),
    field(`${title} is on when`, "", levels),
  );
}

/** @param {Board} board */
function drawParts(board) {
  const { profile } = design;
  /**
   * @param {string} title
   * @param {string} table
   * @param {object} usual Its other settings.
   */
  function part(title, table, usual = {}) {
    const control = select([["none", "None"], ...pinsOf(board)], profile[table]?.pin ?? "none", (pin) => {
      profile[table] = pin === "none" ? undefined : { ...usual, ...profile[table], pin };
      drawParts(board);
    });
    return field(title, `${table}.pin`, control);
  }
  const names = Object.keys(profile.outputs ?? {});
  function addRelay() {
    let number = 1;
    while (Object.hasOwn(profile.outputs ?? {}, `relay ${number}`)) number += 1;
    profile.outputs = { ...profile.outputs, [`relay ${number}`]: { pin: sparePin(board), active: "high" } };
    drawParts(board);
    changed();
  }
  const add = element("button", { type: "button", onclick: addRelay }, "Add a relay");
  refill(
    byId("parts"),
    fields(part("Piezo", "piezo"), names.length < MOST_OUTPUTS && add),
    fields(
      part("NeoPixel", "neopixel", { count: 1, brightness: 48 }),
      profile.neopixel && amount("Lights", "neopixel.count", 16),
      profile.neopixel && amount("Brightness", "neopixel.brightness", 255),
    ),
    ...names.map((name, index) => relay(board, name, index)),
  );
}

/** @param {Board[]} boards */
export function drawProfile(boards) {
  const board = boards.find(({ name }) => name === design.profile.base) ?? boards[0];
  if (design.profile.base !== board.name) design.profile = structuredClone(board.profile);
  const pins = pinsOf(board);
  const which = select(
    boards.map(({ name, title }) => [name, title]),
    board.name,
    (name) => {
      design.profile = structuredClone(boards.find((each) => each.name === name)?.profile ?? {});
      drawProfile(boards);
    },
  );
  const module = board.display_on_board
    ? []
    : [
        choice("Display", "display.controller", [
          ["ssd1306", "0.96 in SSD1306"],
          ["sh1106", "1.3 in SH1106"],
        ]),
        choice("SDA", "display.sda", pins),
        choice("SCL", "display.scl", pins),
        choice("Address", "display.address", [
          [0x3c, "0x3C (0x78)"],
          [0x3d, "0x3D (0x7A)"],
        ]),
      ];
  refill(
    byId("pins"),
    field("Board", "board", which),
    fields(
      ...module,
      choice("Picture", "display.rotation", [
        [0, "Upright"],
        [180, "Upside down"],
      ]),
      amount("Contrast", "display.contrast", 255),
    ),
    fields(
      ...["up", "down", "ok", "back"].map((name) => choice(name.toUpperCase(), `buttons.${name}`, pins)),
      choice("JACK", "buttons.jack", [["none", "None"], ...pins]),
    ),
  );
  drawParts(board);
}
