// A virtual deck's piezo and light. The firmware drives them, and this page plays and shows what it does.

import { element } from "./dom.js";
import { subscribe } from "./server.js";

const MUTED = "deck muted";
const VOLUME = 0.04;
const LEAD = 0.06; // seconds by which a tune starts late, so that its later notes arrive in time
const LONGEST_NOTE = 0.3; // seconds, after which one whose end never came is cut off
const LONGEST_WAIT = 0.5;

/** @type {AudioContext | undefined} */
let audio;
const isMuted = () => localStorage.getItem(MUTED) === "true";

/** Gives a function that changes the pitch at a moment of the deck's clock. */
function piezo() {
  let offset = -Infinity;
  /** @type {OscillatorNode | undefined} */
  let sounding;
  /** @param {number} at @param {number} hertz */
  return (at, hertz) => {
    if (!audio) return;
    const ahead = at / 1000 + offset - audio.currentTime;
    if (ahead < 0 || ahead > LONGEST_WAIT) offset = audio.currentTime + LEAD - at / 1000;
    const moment = at / 1000 + offset;
    sounding?.stop(moment);
    sounding = undefined;
    if (!hertz || isMuted()) return;
    sounding = new OscillatorNode(audio, { frequency: hertz, type: "square" });
    sounding.connect(new GainNode(audio, { gain: VOLUME })).connect(audio.destination);
    sounding.start(moment);
    sounding.stop(moment + LONGEST_NOTE);
  };
}

function showMuting() {
  for (const button of document.querySelectorAll(".prop .mute")) {
    button.ariaPressed = String(isMuted());
  }
}

function muteButton() {
  const button = element("button", { className: "mute quiet", ariaPressed: String(isMuted()) }, "Mute");
  button.onclick = () => {
    localStorage.setItem(MUTED, String(!isMuted()));
    showMuting();
  };
  // The deck takes Enter and Space for its OK, and keeps the keyboard after a click.
  button.onkeydown = button.onkeyup = (/** @type {Event} */ event) => event.stopPropagation();
  button.onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return button;
}

/** @param {number[]} colour */
function lightName([red, green]) {
  if (red) return green ? "amber" : "red";
  return green ? "green" : "off";
}

/**
 * A deck sounds only on a page where it has been played, so a phone is not echoed by the GM's laptop.
 * @param {HTMLElement} prop
 * @param {string} path That of the deck's own socket.
 */
export function fitParts(prop, path) {
  const [light, play] = [element("i", { className: "light", role: "img" }), piezo()];
  prop.querySelector(".pad")?.append(element("div", { className: "parts" }, light, muteButton()));
  let played = false;
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    prop.addEventListener(gesture, () => {
      played = true;
      audio ??= new AudioContext();
      audio.resume();
    });
  }
  return subscribe(`${path}/parts`, {
    /** @param {{at: number, hertz?: number, light?: number[]}} change */
    message(change) {
      if (change.hertz !== undefined && played) play(change.at, change.hertz);
      if (!change.light) return;
      light.dataset.colour = lightName(change.light);
      light.ariaLabel = `Light: ${light.dataset.colour}`;
    },
  });
}

addEventListener("storage", showMuting);
