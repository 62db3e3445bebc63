// The table view: each deck's display, the board, and the latest news.

import { post } from "./board.js";
import { mirror } from "./deck.js";
import { copyOf, element, redraw } from "./dom.js";
import { damage } from "./gauges.js";
import { complaining, startAfresh, subscribe } from "./server.js";
import { followStages } from "./tv-stage.js";
import { followStory } from "./tv-story.js";

const COLUMNS = [1, 1, 2, 2, 2, 2, 2, 3, 3]; // by the number of decks
const [box, cards] = [document.querySelector("#decks"), new Map()];
const tellStories = followStory(cards);
const setStages = followStages(cards);

function show({ number, label, run }) {
  if (!cards.has(number)) {
    cards.set(number, box.appendChild(copyOf("#seat")));
    mirror(cards.get(number).querySelector(".prop"), `${location.pathname}/${number}`);
  }
  const part = (selector) => cards.get(number).querySelector(selector);
  part("h2").textContent = label;
  part(".where").textContent = !run ? "Jacked out" : run.over ? "The run is over" : `${run.place}, ${run.clock}`;
  redraw(part(".gauges"), run?.damage ?? null, () => [damage(run?.damage)]);
  part(".news").replaceChildren(...(run?.news ?? []).map((text) => element("li", {}, text)).reverse());
}

subscribe(location.pathname, {
  ...complaining(),
  message(decks) {
    if ([...cards.keys()].some((known) => !decks.some(({ number }) => number === known))) return startAfresh();
    box.style.setProperty("--columns", COLUMNS[decks.length]);
    decks.forEach(show);
    tellStories();
    setStages();
    decks.forEach((deck) => post(deck));
  },
});
