// The writing page: opens the draft, draws it after each change, and wires the bar above it.

import "../double-click.js";
import { request } from "../server.js";
import { drawAdding, offerPlaces } from "./adding.js";
import { drawChart, drawWires, stopLinking } from "./chart.js";
import { begin, canRedo, canUndo, draft, find, isChanged, keep, marked, news, redo, undo } from "./draft.js";
import { wanted } from "./inputs.js";
import { job } from "./job.js";
import { chosenPlace } from "./place.js";
import { preview, turnBy } from "./preview.js";
import { goToMistake, proofreadSoon, showMistakes } from "./proofs.js";
import { discard, save } from "./saving.js";
import { idOf, places } from "./things.js";
import { showTrial, startTrial, stopTrial } from "./trial.js";

let restored = false;

/** Takes the new parts, but for the field that is being typed in, which keeps its caret and its own undo. @param {Element} old @param {Node[]} fresh */
function patch(old, fresh) {
  const parts = [...old.childNodes];
  const mine = parts.find((part) => part.contains(document.activeElement));
  const at = `[data-at="${CSS.escape(document.activeElement?.getAttribute("data-at") ?? "")}"]`;
  const twin = fresh.find((part) => part instanceof Element && (part.matches(at) || part.querySelector(at)));
  if (!mine) return old.replaceChildren(...fresh);
  if (!twin || !(mine instanceof Element)) return;
  for (const part of parts) if (part !== mine) part.remove();
  mine.before(...fresh.slice(0, fresh.indexOf(twin)));
  mine.after(...fresh.slice(fresh.indexOf(twin) + 1));
  if (mine !== document.activeElement) patch(mine, [...twin.childNodes]);
}

/** @param {boolean} typing */
function drawPanes(typing) {
  const all = places().map(idOf);
  if (!all.includes(draft.chosen)) draft.chosen = all.at(-1) ?? "";
  const focused = document.activeElement?.getAttribute("data-at");
  for (const [pane, parts] of [
    [find("#job"), job()],
    [find("#place"), chosenPlace()],
  ]) {
    const top = pane.id === "place" && pane.dataset.shows !== draft.chosen ? 0 : pane.scrollTop;
    if (typing) patch(pane, parts);
    else pane.replaceChildren(...parts);
    Object.assign(pane, { scrollTop: top }).dataset.shows = draft.chosen;
  }
  drawChart();
  drawAdding();
  const next = find(`[data-at="${CSS.escape(wanted.at || focused || "?")}"]`);
  if (next !== document.activeElement) next?.focus({ preventScroll: !wanted.at });
  if (wanted.at && next instanceof HTMLInputElement) next.select();
  if (wanted.at) next?.closest(".thing, .sentence")?.scrollIntoView({ block: "nearest" });
  wanted.at = "";
}

function drawBar() {
  const { name } = draft.opened;
  restored &&= isChanged();
  const unsaved = restored
    ? "Your unsaved draft is back."
    : draft.kept
      ? "Not saved yet. This browser keeps the draft."
      : "Not saved yet.";
  find("#state").textContent = isChanged() ? unsaved : name ? "Saved." : "";
  find("#discard").hidden = !isChanged();
  find("#undo").disabled = !canUndo();
  find("#redo").disabled = !canRedo();
  find("#leave").href = name ? `/scenarios#${encodeURIComponent(name)}` : "/scenarios";
}

/** @param {string} drawn */
function draw(drawn) {
  if (drawn !== "nothing") drawPanes(drawn === "others");
  drawBar();
  showMistakes();
  showTrial();
  proofreadSoon();
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (event.key === "Escape") stopLinking();
  if (!(event.ctrlKey || event.metaKey) || find("#more").open) return;
  const typing = document.activeElement?.matches("textarea, input:not([type=checkbox])");
  const act = { s: save, enter: startTrial, z: typing ? undefined : event.shiftKey ? redo : undo }[
    event.key.toLowerCase()
  ];
  if (!act) return;
  event.preventDefault();
  act();
}

async function open() {
  const asked = new URLSearchParams(location.search);
  const name = asked.get("scenario");
  const reply = await request(
    `/writing/draft?${new URLSearchParams(name ? { name } : { ruleset: asked.get("game") ?? find("#writing").dataset.game })}`,
  );
  if (!reply) return;
  const { ruleset } = reply.sheet;
  const [guide, schema, deckers] = await Promise.all(
    [
      `/writing/guide?${new URLSearchParams({ ruleset })}`,
      `/schemas/${encodeURIComponent(ruleset)}`,
      `/deckers?${new URLSearchParams({ ruleset })}`,
    ].map((path) => request(path)),
  );
  if (!guide || !schema || !deckers) return;
  // The campaign's sheets are of no use to a scenario whose own are of an older kind.
  guide.uses_map &&= (reply.sheet.format ?? 1) >= guide.sheets.oldest_format;
  Object.assign(draft, { guide, schema, deckers });
  restored = begin(marked(reply));
  const story = places().find(({ inner }) =>
    inner.some(({ part }) => part.kind === "file" || part.kind === "device"),
  );
  draft.chosen = story ? idOf(story) : "";
  find("#game").textContent = guide.game;
  find("#writing").hidden = false;
  news.addEventListener("change", (event) => draw(/** @type {CustomEvent} */ (event).detail));
  news.addEventListener("proofread", () => preview());
  wanted.at = name || restored ? "" : "name";
  draw("all");
  preview({
    title: "Briefing",
    text: draft.sheet.briefing || "What you write for the player shows here, as the deck will draw it.",
  });
  new ResizeObserver(() => drawWires()).observe(find("#chart"));
  addEventListener("keydown", shortcut);
  addEventListener("pagehide", () => isChanged() && keep());
  addEventListener("beforeunload", (event) => isChanged() && !draft.kept && event.preventDefault());
  await offerPlaces();
}

const actions = {
  save,
  discard,
  undo,
  redo,
  try: startTrial,
  again: startTrial,
  stop: stopTrial,
  faults: goToMistake,
  earlier: () => turnBy(-1),
  later: () => turnBy(1),
};
for (const [id, act] of Object.entries(actions)) find(`#${id}`).onclick = () => act();
// These are pressed several times running on purpose, which is what the guard against double clicks takes a label for.
for (const id of ["undo", "redo", "earlier", "later"]) find(`#${id}`).classList.add("label");
await open();
