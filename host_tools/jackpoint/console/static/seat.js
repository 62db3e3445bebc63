// One deck's part of the page: its display, the state of its run, the GM's controls, and the log.

import { announce, QUESTION } from "./board.js";
import { Controls, menuItems } from "./controls.js";
import { mirror, wireButtons } from "./deck.js";
import { fitParts } from "./deck-parts.js";
import { copyOf, element, redraw } from "./dom.js";
import { damage, entry, panel, tally } from "./gauges.js";
import { offerUndo, showRun } from "./history.js";
import { logItems } from "./log.js";
import { request } from "./server.js";
import { storyPanel } from "./story-panel.js";

const LOG_ITEMS = 300;
const MOST_AT_A_GLANCE = 3;

function where(run) {
  if (!run) return "No run yet";
  if (!run.known) return `${run.title}: catching up with the deck`;
  return `${run.title}: ${run.over ? "over" : `${run.place}, ${run.clock}`}`;
}

export class Seat {
  constructor({ number, virtual }, parent, open, toggle) {
    Object.assign(this, { number, virtual, root: parent.appendChild(copyOf("#seat")) });
    this.display = mirror(this.part(".prop"), `/ws/decks/${number}`);
    this.controls = new Controls(this.part(".controls"), number);
    const send = (path) => request(`/decks/${number}/commands`, { path }, "POST", { revision: this.controls.revision });
    this.tell = storyPanel(this.part(".story"), this.part(".talk"), this.part(".readied"), send);
    Object.assign(this.part(".label"), { onclick: toggle, title: `Open or close it (key ${number})` });
    this.part(".undo").onclick = () => offerUndo(number);
    this.part(".report").onclick = () => showRun(this.run.name, this.run.title);
    Object.assign(this.part(".remove"), { hidden: !virtual, onclick: () => this.dismiss() });
    this.part(".send").onsubmit = (event) => {
      event.preventDefault();
      request(`/decks/${number}/scenario`, { name: this.part("select").value });
    };
    this.part(".send select").onchange = () => this.explain();
    this.part(".outdated button").onclick = () => request(`/decks/${number}/scenario`, { name: this.staged });
    this.setOpen(open);
    if (virtual) wireButtons(this.part(".prop"), this.display.send);
    if (virtual) this.parts = fitParts(this.part(".prop"), `/ws/decks/${number}`);
    if (open && document.activeElement === document.body) this.part(".prop").focus({ preventScroll: true });
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  dismiss() {
    const warning = "Its run is not over. The run is kept, and another deck can take it over on the Decks page. Remove this deck?";
    if (!this.playing || confirm(warning)) request(`/decks/${this.number}`, undefined, "DELETE");
  }

  remove() {
    this.display.stop();
    this.parts?.stop();
    this.root.remove();
  }

  setOpen(open) {
    this.open = this.root.classList.toggle("open", open);
    this.part(".label").ariaExpanded = String(open);
    if (open && this.playing) this.controls.refresh();
  }

  shortcut(key) {
    if (key === "u" && this.run) offerUndo(this.number);
    if (key === "p") this.part(".prop").focus();
    if (key === "i") this.part(":is(.question, .controls) .menu :is(input, button):enabled")?.focus();
  }

  // `troubles` says why each scenario that cannot be played cannot.
  offer(scenarios, troubles) {
    const select = this.part(".send select");
    const chosen = select.value || this.staged;
    const option = (name) => new Option(troubles.has(name) ? `${name} (cannot be played)` : name, name, false, name === chosen);
    redraw(select, [scenarios, [...troubles]], () => scenarios.map(option));
    this.troubles = troubles;
    this.explain();
  }

  show({ deck, log, afresh }) {
    const { label, linked, notice, warnings, pending, waiting, run } = deck;
    const playing = Boolean(run?.known && !run.over);
    if (playing !== this.playing) this.part(".scenario").open = !playing;
    this.root.classList.toggle("idle", !playing);
    this.part(".label").textContent = label;
    Object.assign(this.part(".link"), { textContent: linked ? `linked${deck.battery === null ? "" : `, battery ${deck.battery}%`}` : "no link", className: `link chip ${linked ? "up" : ""}` });
    this.part(".notice").textContent = [notice, ...warnings].filter(Boolean).join("\n");
    this.part(".pending").textContent = pending || (waiting && !linked ? `Commands waiting for the deck: ${waiting}` : "");
    this.part(".where").textContent = where(run);
    this.part(".controls").hidden = !playing;
    this.part(".events").hidden = !run;
    const moved = run?.name !== this.run?.name || run?.length !== this.run?.length || playing !== this.playing;
    Object.assign(this, { run, playing });
    this.controls.revision = run && `${run.name}:${run.length}`;
    if (moved && playing && this.open) this.controls.refresh();
    this.brief(deck);
    this.measure(run);
    this.ask(label, run?.question ?? null);
    this.record(log, afresh);
  }

  brief({ staged, sent, sending }) {
    const outdated = Boolean(sent?.outdated && !sending);
    const onDeck = staged ? `On the deck: ${staged}${outdated ? " (an earlier version)" : ""}` : "Nothing is on the deck yet";
    this.part(".staged").textContent = sending ? `Sending ${sending}…` : onDeck;
    const player = this.virtual ? "Pick it on the deck to start. A player's link to this deck is under Phones." : "The player picks it on the deck to start.";
    this.part(".next").textContent = staged ? player : "Choose a scenario and send it.";
    this.part(".briefing").textContent = sent?.briefing ?? "";
    this.part(".begun").textContent = sent?.begun_with ? `The run under way began with an earlier version: ${sent.begun_with}` : "";
    this.part(".outdated").hidden = !outdated;
    const under = this.playing ? " A run that is under way keeps the version that it began with." : "";
    this.part(".outdated span").textContent = outdated ? `${sent.name}, its decker or a host has changed since it was sent.${under}` : "";
    if (sent?.name === this.staged) return;
    this.staged = sent?.name;
    if (sent) this.part(".send select").value = sent.name;
    this.explain();
  }

  explain() {
    const why = this.troubles?.get(this.part(".send select").value);
    this.part(".unplayable").textContent = why ? `This cannot be played: ${why}` : "";
  }

  measure(run) {
    const { track, panels = [] } = this.playing ? run : {};
    const steps = track?.steps.map(({ at, text }) => ({ label: String(at), value: text, hot: at <= track.value })) ?? [];
    const urgent = panels.flatMap(({ entries }) => entries.filter(({ hot }) => hot));
    redraw(this.part(".gauges"), [track, run?.damage], () => [track && tally(track), damage(run?.damage)]);
    redraw(this.part(".glance"), urgent, () => [
      ...urgent.slice(0, MOST_AT_A_GLANCE).map(entry),
      urgent.length > MOST_AT_A_GLANCE && entry({ label: `and ${urgent.length - MOST_AT_A_GLANCE} more`, value: "" }),
    ]);
    redraw(this.part(".panels"), [steps, panels], () => [steps.length && panel({ heading: `${track.label} steps`, entries: steps }), ...panels.map(panel)]);
  }

  ask(label, question) {
    const box = this.part(".question");
    const known = box.drawn !== undefined;
    const answers = () => menuItems(question.menu, [], (command) => this.controls.act(command));
    const draw = () => (question?.for_gm ? [element("p", { className: "hot" }, question.text), answers()]
      : [question && element("p", { className: "dim" }, `The player is deciding: ${question.text}`)]);
    const focused = box.contains(document.activeElement);
    this.root.classList.toggle("asking", Boolean(question?.for_gm));
    if (!redraw(box, question, draw)) return;
    if (known && question?.for_gm) announce(label, [`asks: ${question.text}`], QUESTION);
    if (focused) this.shortcut("i");
  }

  record(lines, afresh) {
    const log = this.part(".log");
    if (afresh) log.replaceChildren();
    log.prepend(...logItems(lines, (record) => offerUndo(this.number, record)).reverse());
    while (log.children.length > LOG_ITEMS) log.lastChild.remove();
  }
}
