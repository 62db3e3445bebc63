// The form for the optional parts.

import { element } from "../dom.js";
import { byId, changed, design } from "./design.js";
import { amount, choice, field, fields, pinsOf, refill, select } from "./fields.js";

/** @typedef {import("./fields.js").Board} Board */

const MOST_OUTPUTS = 8;

/** @param {Board} board */
function sparePin({ pins }) {
  const { display, buttons, piezo, neopixel, battery, datajack, outputs = {} } = design.profile;
  const parts = [piezo, neopixel, battery, datajack, ...Object.values(outputs)].map((part) => part?.pin);
  const used = [display.sda, display.scl, display.reset, display.power, ...Object.values(buttons), ...parts];
  return (pins.find(({ gpio }) => !used.includes(gpio)) ?? pins[0]).gpio;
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
  input.oninput = () => {
    const [{ outputs }, typed] = [design.profile, input.value.trim()];
    if (!typed || Object.hasOwn(outputs, typed)) return;
    const renamed = Object.entries(outputs).map(([key, each]) => [key === name ? typed : key, each]);
    design.profile.outputs = Object.fromEntries(renamed);
    name = typed;
    changed();
  };
  input.onblur = () => {
    input.value = name;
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
function batteryFields(board) {
  const { profile } = design;
  /** @type {import("./fields.js").Options} */
  const options = board.battery_pins.map(({ gpio, title }) => [gpio, title]);
  const control = select([["none", "None"], ...options], profile.battery?.pin ?? "none", (pin) => {
    const divider = board.battery_pins.find(({ gpio }) => gpio === pin)?.divider;
    profile.battery = pin === "none" ? undefined : { pin, divider };
    drawParts(board);
  });
  return fields(
    field("Battery", "battery.pin", control),
    profile.battery && amount("Divider", "battery.divider", 10, { min: 1.75, step: 0.01 }),
  );
}

/** @param {Board} board */
export function drawParts(board) {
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
    fields(part("Piezo", "piezo")),
    fields(
      part("NeoPixel", "neopixel", { count: 1, brightness: 48 }),
      profile.neopixel && amount("Lights", "neopixel.count", 16),
      profile.neopixel && amount("Brightness", "neopixel.brightness", 255),
    ),
    batteryFields(board),
    fields(
      part("Datajack", "datajack", { plugged: "low" }),
      profile.datajack &&
        choice("A plug", "datajack.plugged", [
          ["low", "Closes it"],
          ["high", "Opens it"],
        ]),
    ),
    ...names.map((name, index) => relay(board, name, index)),
    names.length < MOST_OUTPUTS && fields(add),
  );
}
