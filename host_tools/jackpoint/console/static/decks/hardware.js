// A card for each deck, and a line for each port that gave trouble.

import { element } from "../dom.js";
import { ask, button, field, options, post } from "./ask.js";

const to = (deck, action, body) => post(`/hardware/${encodeURIComponent(deck.id)}/${action}`, body);
const hex = (text) => Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, "0")).join("");
const sentence = (text) => text.replace(/^[a-z](?![a-z]*:\/)/, (first) => first.toUpperCase()).replace(/[^.]$/, "$&.");

function rename(deck) {
  const name = element("input", { value: deck.name, maxLength: 21, required: true });
  ask(`Rename ${deck.name}`, "The deck shows its name too.", "Rename", () => to(deck, "name", { name: name.value }), field("Name", name));
}

function locate(deck) {
  const address = element("input", { value: deck.address, required: true, inputMode: "decimal" });
  const act = () => to(deck, "address", { address: address.value });
  ask(`Where is ${deck.name}?`, "Tap JACK on the deck to see its address.", "Dial", act, field("Address", address));
}

function revoke(deck) {
  const about = "Nothing more is taken from it over Wi-Fi, and it forgets the network when it is next reached. If the deck is lost, change the network's password too.";
  ask(`Revoke ${deck.name}?`, about, "Revoke", () => to(deck, "revoke"));
}

async function pair(deck, pressed) {
  const label = pressed.textContent;
  Object.assign(pressed, { disabled: true, textContent: "Scanning..." });
  const heard = await to(deck, "scan");
  Object.assign(pressed, { disabled: false, textContent: label });
  if (!heard) return;
  const rows = heard.map(({ ssid, name, signal, open }) => [ssid, `${name} (${signal} dBm${open ? ", open" : ""})`]);
  const network = options([...rows, ["", "A hidden network..."]]);
  const name = element("input");
  const named = field("Its exact name", name);
  (network.onchange = () => (named.hidden = Boolean(network.value)))();
  const password = element("input", { type: "password", autocomplete: "off" });
  const act = () => to(deck, "pair", { ssid: network.value || hex(name.value), password: password.value });
  const about = "These are the networks that the deck hears: 2.4 GHz only. The password goes to the deck and is not kept here.";
  ask(`Pair ${deck.name}`, about, "Pair", act, field("Network", network), named, field("Password", password));
}

export function deckCard(deck) {
  const paired = deck.pairing === "paired";
  const facts = {
    Id: !deck.virtual && deck.id !== deck.name && deck.id,
    Link: deck.linked && (deck.virtual ? "inside the companion" : deck.link),
    "Wi-Fi": !deck.virtual && [paired && deck.wifi ? deck.wifi : deck.pairing, paired && deck.address].filter(Boolean).join(", "),
    Battery: deck.battery !== null && `about ${deck.battery}%`,
    Playing: deck.run,
    Firmware: deck.version,
  };
  const terms = Object.entries(facts).filter(([, value]) => value);
  return element(
    "article", { className: "card stack", ariaLabel: deck.name },
    element("div", { className: "row spread" },
      element("h2", {}, deck.name),
      element("span", { className: `chip ${deck.linked ? "linked" : "dim"}` }, deck.linked ? "linked" : "no link")),
    element("dl", {}, ...terms.flatMap(([term, value]) => [element("dt", {}, term), element("dd", {}, value)])),
    ...[deck.trouble, ...deck.warnings].filter(Boolean).map((text) => element("p", { className: "hot" }, sentence(text))),
    element("div", { className: "row" },
      deck.at_prompt && button("Restart", () => to(deck, "restart"), "primary"),
      deck.linked && button("Identify", () => to(deck, "identify")),
      button("Rename", () => rename(deck)),
      deck.usb && button(paired ? "Pair again" : "Pair for Wi-Fi", ({ target }) => pair(deck, target)),
      paired && !deck.linked && button("Type its address", () => locate(deck)),
      paired && button("Revoke", () => revoke(deck), "danger")),
    deck.log.length > 0 && element("details", {}, element("summary", {}, "The board's log"), element("pre", { tabIndex: 0 }, deck.log.join("\n"))),
  );
}

export function portLine({ device, trouble, left_alone: leftAlone }) {
  const text = trouble.includes(device) ? trouble : `${device}: ${trouble}`;
  return element(
    "li", { className: "card row spread" },
    element("p", { className: "hot" }, sentence(text), leftAlone && " It is now left alone."),
    leftAlone && button("Restart it and try again", () => post("/hardware/retry", { device })),
  );
}
