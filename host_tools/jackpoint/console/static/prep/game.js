// The game whose sheets a page shows, and the choice of another.

import { request } from "../server.js";
import { mayLeave } from "./editor.js";

const choice = /** @type {HTMLSelectElement} */ (document.querySelector("#game"));

/** As `/api/games` lists it. @type {Record<string, any>} */
export const game = JSON.parse(choice.dataset.game ?? "{}");

/** A route, for this game. @param {string} path */
export const inGame = (path) =>
  `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams({ ruleset: game.ruleset })}`;

choice.onchange = () => {
  const chosen = choice.value;
  choice.value = game.ruleset;
  if (mayLeave()) location.assign(`${location.pathname}?${new URLSearchParams({ game: chosen })}`);
};

document.querySelector("#adopt")?.addEventListener("click", async () => {
  if (mayLeave() && (await request("/campaign/game", { ruleset: game.ruleset }, "PUT")) !== undefined)
    location.reload();
});
