// Finding one of the deck's texts, and typing over it.

import { element } from "../dom.js";
import { request } from "../server.js";
import { byId, changed, design } from "./design.js";

const MOST_LISTED = 30;

/** @type {{texts: {key: string, text: string}[], more: number}} */
let found = { texts: [], more: 0 };

/**
 * @param {string} key
 * @param {string} [original]
 */
function entry(key, original) {
  const value = design.wording[key] ?? original ?? "";
  const box = element("textarea", { value, rows: value.includes("\n") ? 3 : 1, maxLength: 2000 });
  const undo = element("button", { type: "button", hidden: !(key in design.wording) }, "Put back");
  box.dataset.place = box.ariaLabel = key;
  box.oninput = () => {
    undo.hidden = box.value === original;
    if (undo.hidden) delete design.wording[key];
    else design.wording[key] = box.value;
    changed(key);
  };
  undo.onclick = () => {
    delete design.wording[key];
    box.value = original ?? "";
    // The row stays, so that a second click does not land on the next one's button.
    box.disabled = original === undefined;
    undo.hidden = true;
    changed();
  };
  return element("div", { className: "reworded" }, element("label", {}, key, box), undo);
}

/** @param {string} text */
const remark = (text) => element("p", { className: "dim" }, text);

export function drawTexts() {
  const listed = found.texts.map(({ key, text }) => entry(key, text));
  if (found.more) listed.push(remark(`${found.more} more have these words.`));
  if (!listed.length && byId("search").value.trim()) listed.push(remark("No text has these words."));
  byId("found").replaceChildren(...listed);
  const keys = Object.keys(design.wording).filter((key) => !found.texts.some((each) => each.key === key));
  const others = keys.slice(0, MOST_LISTED).map((key) => entry(key));
  if (keys.length > MOST_LISTED) others.push(remark(`${keys.length - MOST_LISTED} more are changed.`));
  byId("changed").replaceChildren(...(keys.length ? [element("h3", {}, "Changed"), ...others] : []));
}

byId("search").oninput = async () => {
  const search = byId("search").value;
  const reply = search.trim() && (await request(`/build/texts?search=${encodeURIComponent(search)}`));
  if (search !== byId("search").value) return;
  found = reply || { texts: [], more: 0 };
  drawTexts();
};
