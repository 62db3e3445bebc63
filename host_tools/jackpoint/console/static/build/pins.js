// The form for the board and its pins.

import { byId, design } from "./design.js";
import { amount, choice, field, fields, pinsOf, refill, select } from "./fields.js";
import { drawParts } from "./parts.js";

/** @typedef {import("./fields.js").Board} Board */

// The profile of each board that was chosen before, so that a look at another loses nothing.
const left = new Map();

/** @param {Board[]} boards */
export function drawProfile(boards) {
  const board = boards.find(({ name }) => name === design.profile.base) ?? boards[0];
  if (design.profile.base !== board.name) design.profile = structuredClone(board.profile);
  const pins = pinsOf(board);
  const which = select(
    boards.map(({ name, title }) => [name, title]),
    board.name,
    (name) => {
      left.set(board.name, design.profile);
      design.profile =
        left.get(name) ?? structuredClone(boards.find((each) => each.name === name)?.profile ?? {});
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
