// The map page: edit a system, or bring in new ones by reading, generating or from the stock of grids.

import { complain, element } from "../dom.js";
import { request } from "../server.js";
import { attempt, editor, fetchStored, find, mayLeave, onFile, picker, query, say, schema, table, warnings } from "./editor.js";
import { button, form } from "./form.js";
import { game, inGame } from "./game.js";
import { drawMap } from "./map.js";
import { details, fixList, scenarioOffer } from "./reading.js";
import { groupedPreview } from "./system-preview.js";

let systems = [];

async function refresh(chosen) {
  systems = (await request(inGame("/hosts"))) ?? systems;
  const moved = ({ name, place: [x, y] }) => request("/hosts/place", { name, x, y }, "PUT", { once: false });
  drawMap(find("#map"), systems, chosen, { open: (name) => mayLeave() && edit(name), moved });
  find("#empty").hidden = systems.length > 0;
}

function show(panel) {
  for (const other of document.querySelectorAll("#panels > *")) other.hidden = other !== panel;
  panel?.scrollIntoView({ block: "nearest" });
  return panel;
}

async function edit(name, note) {
  const stored = name && (await fetchStored("/hosts/sheet", name));
  const data = name ? structuredClone(stored?.sheet) : game.ruleset === "sr3" ? { sheaf: [] } : {};
  if (!data) return;
  const fields = await schema(inGame("host")); // first, so that the map and the editor change together
  await refresh(name);
  const others = systems.map((system) => system.name).filter((other) => other !== name);
  const links = others.length ? picker("Linked to", [...game.sheets.outside, ...others], data.links ?? [], (names) => (data.links = names)) : null;
  const body = form(fields, data, fields.properties.links ? { links } : {}, () => others, { unfolded: game.ruleset !== "sr3" });
  const done = (saved, message) => (saved ? edit(saved, message) : (show(null), refresh()));
  const actions = name ? [element("a", { href: `/memory#${query({ host: name })}` }, "What is remembered")] : [];
  if (!mayLeave()) return; // the GM may have typed in the last one while this was loading
  find("#edit").replaceChildren(editor({ path: "/hosts/sheet", adding: inGame("/hosts/sheet"), name, stored, title: `New ${game.sheets.noun}`, data, body, done, note, actions }));
  show(find("#edit"));
}

// A system as it was understood. With `reroll`, each part has a button.
function preview(summary, reroll) {
  if (summary.groups) return groupedPreview(summary, game.generator.parts, reroll);
  const again = (part, name) => (reroll ? button("Reroll", () => reroll(part), { className: "quiet", ariaLabel: `Reroll ${name}` }) : "");
  const told = (more = []) => (reroll ? [] : details(more));
  const heading = (text, part) => element("div", { className: "row spread" }, element("h3", {}, text), again(part, part));
  const lines = (title, part, texts, more = []) => (texts.length || (reroll && part) ? [part ? heading(title, part) : element("h3", {}, title), element("ul", {}, ...(texts.length ? texts : ["None"]).map((text, index) => element("li", {}, text, ...told(more[index]))))] : []);
  const steps = summary.sheaf.map(({ step, events, has_ic, details: more }, index) => [String(step), element("div", {}, events, ...told(more)), has_ic ? again(`step-${index + 1}`, `step ${step}`) : ""]);
  return element(
    "article",
    { className: "preview" },
    element("h2", {}, summary.name),
    element("div", { className: "row spread" }, element("p", { className: `ratings ${summary.code}` }, summary.stat_line), again("ratings", "ratings")),
    ...told(summary.details),
    element("div", { className: "row spread" }, element("h3", {}, "Sheaf"), reroll ? element("span", {}, button("Reroll options", () => reroll("options"), { className: "quiet" }), again("sheaf", "sheaf")) : ""),
    steps.length ? table(["Step", "Event", ""], steps) : element("p", { className: "dim" }, "No steps"),
    ...lines("Files and paydata", "paydata", summary.files, summary.file_details),
    ...lines("Devices", null, summary.devices, summary.device_details),
    ...lines("Surprises and notes", "surprises", summary.notes),
    summary.links.length ? element("p", { className: "dim" }, `Linked to ${summary.links.join(", ")}`) : null,
  );
}

// Shows systems before they are saved, with a choice of where on the map they hang.
function offer(panel, { hosts, summaries, warnings: cautions, replaces, revision, refused = 0, scenario }, reroll, losses) {
  const story = scenario && scenarioOffer(scenario);
  const under = element("select", { ariaLabel: "Link to" }, element("option", { value: "" }, "nothing yet"), ...systems.map(({ name }) => element("option", { value: name }, name)));
  under.value = panel.querySelector(".result select")?.value ?? "";
  async function keep() {
    const options = query({ replace: replaces.length > 0, under: under.value || undefined });
    if (panel === reading && typedSince()) return readAgain();
    if (!(await attempt(panel.querySelector(".outcome"), inGame(`/hosts?${options}`), hosts, "POST", { revision }))) return;
    const sheet = story?.chosen();
    panel.querySelector(".result").replaceChildren();
    const made = sheet && (await attempt(panel.querySelector(".outcome"), "/scenarios/sheet", sheet, "PUT"));
    const unmade = sheet && !made ? ` The scenario was not made. ${panel.querySelector(".outcome").textContent}` : "";
    await edit(hosts[0].name, made ? `Added to the map, and ${made.name} is on the Scenarios page.` : `Added to the map.${unmade}`);
  }
  const label = replaces.length ? `Replace ${replaces.join(", ")}` : "Add to the map";
  const bar = element("div", { className: "row bar" }, button(label, keep, { className: "primary" }), systems.length && game.sheets.under ? element("label", { className: "pick" }, game.sheets.under === "links" ? "linked to" : game.sheets.under.replaceAll("_", " "), under) : null);
  const refusals = warnings(cautions.slice(0, refused));
  refusals.classList.add("refused");
  const parts = [refusals, warnings(cautions.slice(refused)), story?.shown, ...summaries.map((summary) => preview(summary, reroll)), warnings(losses), bar];
  panel.querySelector(".result").replaceChildren(...parts.filter((part) => part?.hasChildNodes()));
}

async function ask(panel, path, body, reroll) {
  const asked = (panel.asked = attempt(panel.querySelector(".outcome"), path, body, undefined, { once: false }));
  const reply = await asked;
  const losses = reply?.replaces.length ? await request(inGame("/consequences/hosts"), reply.hosts, "POST", { once: false }) : [];
  if (panel.asked !== asked) return;
  if (reply) offer(panel, reply, reroll, losses ?? []);
  else panel.querySelector(".result").replaceChildren();
  return reply ?? {};
}

const [reading, generating, stock] = ["#read", "#generate", "#stock"].map(find);
const pasted = reading.querySelector("textarea");
let textAsRead = "";
const typedSince = () => pasted.value !== textAsRead;
async function read(blob, filename) {
  const text = pasted.value;
  const reply = await ask(reading, `/hosts/read?${query({ filename })}`, blob);
  if (!reply) return;
  textAsRead = text;
  const asked = reading.asked;
  const fixing = (places) => request(`/hosts/fix?${new URLSearchParams([["filename", filename], ...places.map((place) => ["accept", place])])}`, blob);
  const fixes = reply.fixes ?? (await fixing([]))?.fixes;
  if (!fixes) return complain("");
  // A file on disk stays as it is, and its corrected copy is read.
  async function accept(places) {
    const fixed = !typedSince() && (await fixing(places));
    if (typedSince()) return readAgain();
    if (!fixed) return;
    if (!(blob instanceof File)) pasted.value = fixed.text;
    await read(blob instanceof File ? new File([fixed.text], filename) : new Blob([fixed.text]), filename);
    reading.querySelector(".fixes button, .bar button")?.focus({ preventScroll: true });
  }
  if (reading.asked === asked) reading.querySelector(".result").prepend(fixList(fixes, accept));
}
// What is added is always what was shown, so corrections are shown first.
async function readAgain() {
  await read(new Blob([pasted.value]), "pasted text");
  if (reading.querySelector(".preview")) say(reading.querySelector(".outcome"), "Read again with your corrections. Nothing has been added yet.");
}
let typing;
pasted.oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(() => pasted.value.trim() && typedSince() && reading.querySelector(".preview, .bad") && read(new Blob([pasted.value]), "pasted text"), 400);
};
const submitted = (panel, use) => (panel.querySelector("form").onsubmit = (event) => (event.preventDefault(), use(Object.fromEntries(new FormData(event.target)))));

submitted(reading, ({ text }) => read(new Blob([text]), "pasted text"));
onFile(reading.querySelector("[type=file]"), (file) => read(file, file.name));
submitted(stock, ({ name }) => ask(stock, `/stock/grid?${query({ name })}`));
submitted(generating, ({ code, difficulty, seed, business, owner }) => {
  const { name } = generating.querySelector("form").elements;
  const order = { code, difficulty, business, owner, seed: seed ? Number(seed) : Math.floor(Math.random() * 1e6), rerolls: [] };
  async function roll(part) {
    const label = document.activeElement.ariaLabel ?? document.activeElement.textContent;
    if (part) order.rerolls.push(part);
    await ask(generating, inGame("/hosts/generate"), { ...order, name: name.value || undefined }, roll);
    [...generating.querySelectorAll(".result button")].find((made) => (made.ariaLabel ?? made.textContent) === label)?.focus();
  }
  name.oninput = () => generating.querySelector(".preview, .bad") && roll();
  roll();
});

for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.onclick = () => mayLeave() && show(find(opener.dataset.opens)).querySelector("input, textarea, select").focus();
}
find("#new").onclick = () => mayLeave() && edit();
await refresh();
const linked = systems.find(({ name }) => location.hash === `#${encodeURIComponent(name)}`);
if (linked) await edit(linked.name);
else show(systems.length || !game.generator ? null : generating);
