// A player's phone as a deck, or beside a real one.

import { mirror, wireButtons } from "./deck.js";
import { fitParts } from "./deck-parts.js";
import { followFiles } from "./phone-files.js";
import { complaining } from "./server.js";

const NAME_CHECK_MS = 5000;

async function followRename() {
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  document.title = page.title;
  document.querySelector("h1").textContent = page.querySelector("h1").textContent;
}

const prop = document.querySelector(".prop");
if (prop) {
  const { send } = mirror(prop, location.pathname, complaining());
  wireButtons(prop, send);
  fitParts(prop, location.pathname);
  prop.focus();
  prop.addEventListener("pointerup", ({ target }) => target.dataset.button && navigator.vibrate?.(8));
}
followFiles(prop);
setInterval(followRename, NAME_CHECK_MS);
