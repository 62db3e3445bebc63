// The Build tab.

import { request } from "../server.js";
import { byId, changed, design } from "./design.js";
import { drawProfile } from "./pins.js";
import { showPreview } from "./preview.js";
import { drawTexts } from "./texts.js";
import { watch } from "./workbench.js";

const TYPING_MS = 150;
const boards = await request("/build/boards");
let timer = 0;

function draw() {
  drawProfile(boards);
  drawTexts();
  byId("name").value = design.name;
  byId("plain").checked = design.plain;
  byId("no-logo").hidden = !design.logo;
  changed();
}

/**
 * @param {string} id Of a file input.
 * @param {string} path
 */
function uploads(id, path) {
  byId(id).onchange = async () => {
    const [file] = byId(id).files;
    const reply =
      file && (await request(`${path}?filename=${encodeURIComponent(file.name.slice(-100))}`, file));
    byId(id).value = "";
    if (!reply) return;
    design.logo = reply.logo ?? design.logo;
    design.name = reply.name ?? design.name;
    design.wording = reply.wording ?? design.wording;
    if (reply.profile?.base) design.profile = reply.profile;
    draw();
  };
}

addEventListener("design", (event) => {
  clearTimeout(timer);
  timer = setTimeout(() => showPreview(event instanceof CustomEvent ? event.detail : ""), TYPING_MS);
});
uploads("logo", "/build/logo");
uploads("open", "/build/read");
byId("name").oninput = () => {
  design.name = byId("name").value;
  changed();
};
byId("plain").onchange = () => {
  design.plain = byId("plain").checked;
};
byId("no-logo").onclick = () => {
  design.logo = "";
  draw();
};
if (boards) draw();
watch();
