// The scenarios page. Any ruleset's scenario is edited by its schema; most also pick from the campaign.

import { element } from "../dom.js";
import { request } from "../server.js";
import { casting } from "./cast.js";
import { editor, fetchStored, find, firstChoice, mayLeave, onFile, picker, query, roster, schema } from "./editor.js";
import { showForecast } from "./forecast.js";
import { button, controlAt, form } from "./form.js";

const blank = (ruleset) => ({ format: Number(find("#new").dataset.format), ruleset });
const isName = (sheet) => typeof sheet === "string";
// A jackpoint plugs into the first system unless it names one, and that is most often an LTG.
const KINDS = ["ltg", "rtg", "pltg", "host"];

const installed = (await request("/games")) ?? [];
const usual = find("#ruleset").value;
let [troubles, games] = [new Map(), new Map()];

async function refresh(chosen) {
  const states = await request("/scenarios/states");
  if (states) troubles = new Map(states.map(({ name, trouble }) => [name, trouble]));
  if (states) games = new Map(states.map(({ name, game }) => [name, game]));
  const names = [...troubles.keys()];
  roster(find("#roster"), names, chosen, (name) => mayLeave() && open(name), troubles, games);
  return names;
}

// The systems on the shortest way from an RTG.
function wayTo(name, map) {
  const ways = new Map([[name, []]]);
  for (const [here, way] of ways) {
    const system = map.find((each) => each.name === here);
    if (system.kind === "rtg") return way;
    for (const next of system.neighbours) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return [];
}

// Controls for the decker and the systems, unless the scenario has sheets of its own to edit.
async function fromCampaign(data) {
  const [people, map] = await Promise.all(["/deckers", "/hosts"].map((path) => request(path)));
  const [deckers, systems] = [people, map].map((all) => all.map(({ name }) => name));
  const missing = (text, href, link) => element("p", { className: "hot wide" }, text, element("a", { href }, link));
  const custom = {};
  data.decker ??= deckers[0] ?? "";
  data.systems ??= [];
  if (isName(data.decker)) {
    const select = element("select", { ariaLabel: "Decker", onchange: () => (data.decker = select.value) }, ...deckers.map((name) => element("option", { value: name }, name)));
    select.value = data.decker;
    custom.decker = deckers.length ? element("label", {}, element("span", {}, "Decker"), select) : missing("The campaign has no decker. ", "/deckers?game=sr3", "Add one");
  }
  if (data.systems.some(isName) || !data.systems.length) {
    const saved = data.systems;
    const added = (names) => KINDS.flatMap((kind) => map.filter((system) => system.kind === kind && names.includes(system.name) && !saved.includes(system.name)));
    const pick = (names) => (data.systems = [...saved.filter((system) => !isName(system) || names.includes(system)), ...added(names).map(({ name }) => name)]);
    // A satellite leads only to an RTG, so a new scenario's way in follows its systems until the GM chooses one.
    let usual = saved.length ? null : "satellite";
    function choose(names) {
      pick(names);
      const kind = controlAt(find("#edit"), ["jackpoint", "kind"]);
      if (kind.value !== usual) return;
      kind.value = usual = map.some((system) => system.kind === "rtg" && names.includes(system.name)) ? "satellite" : "illegal";
      kind.dispatchEvent(new Event("change"));
    }
    custom.systems = systems.length ? picker("Systems", systems, data.systems, choose, (name) => wayTo(name, map)) : missing("The map is empty. ", "/hosts?game=sr3", "Add a host");
    const links = saved.filter(isName).map((name) => element("a", { href: `/hosts?game=sr3#${encodeURIComponent(name)}` }, name));
    if (links.length) custom.systems.append(element("small", { className: "row" }, "Edit on the map:", ...links));
  }
  return custom;
}

const places = (data) => Object.values(data).filter(Array.isArray).flat().map((part) => part?.name ?? part).filter(isName);

// Where the campaign has a different sheet of the same name, the GM says whose stands.
async function share(name, { revision }) {
  const path = (keep) => `/scenarios/share?${query({ name, keep })}`;
  const shared = async (keep) => (await request(path(keep), {}, "POST", { revision })) !== undefined && open(name, "Its decker and systems now belong to the campaign.");
  const clash = await request(`/scenarios/clashes?${query({ name })}`);
  if (!clash?.length) return clash && shared();
  const losses = (await request(`/consequences/scenarios/share?${query({ name })}`)) ?? [];
  const dialog = find("#clash");
  dialog.querySelector("p").textContent = `The campaign already has different sheets for ${new Intl.ListFormat("en").format(clash)}. Whose should stand?`;
  dialog.querySelector(".warnings").replaceChildren(...losses.map((line) => element("li", {}, `With the scenario's: ${line}`)));
  dialog.querySelector("form").onsubmit = ({ submitter: { value } }) => void (value && shared(value));
  dialog.showModal();
}

const readyMade = [...document.querySelectorAll("#ready-made article")];

function showReadyMade(chosen) {
  for (const article of readyMade) {
    const had = troubles.has(article.dataset.name);
    Object.assign(article.querySelector("button"), { disabled: had, textContent: had ? "In the campaign" : "Add it" });
    article.querySelector("details")?.toggleAttribute("open", article === chosen);
  }
  find("#ready-made").showModal();
  chosen?.scrollIntoView();
}

function pageFor(name) {
  const article = readyMade.find((each) => each.dataset.name === name && each.querySelector("details"));
  return article && button("The GM's page", () => showReadyMade(article), { className: "quiet" });
}

for (const article of readyMade) {
  article.querySelector("button").onclick = async () => {
    const added = mayLeave() && (await request(`/scenarios/ready-made?${query({ sample: article.dataset.sample })}`, {}));
    find("#ready-made").close();
    if (added) await open(added.name, "Added. Send it to a deck on the Table page.");
  };
}

async function edit(name, data, note, stored) {
  const sr3 = data.ruleset === "sr3";
  const rules = installed.find(({ ruleset }) => ruleset === data.ruleset);
  const key = (data.format ?? 1) >= rules?.sheets?.oldest_format && rules.sheets.key;
  const [fields, drawn] = [await schema(data.ruleset), element("div")];
  const own = { format: null, ruleset: null, ...(sr3 && (await fromCampaign(data))) };
  const cast = key && !sr3 && (await casting(data, rules, draw));
  function draw() {
    const focused = drawn.contains(document.activeElement) && [...drawn.querySelectorAll(".cast :is(input, select)")].indexOf(document.activeElement);
    const { above = "", custom } = cast ? cast() : {};
    drawn.replaceChildren(above, form(fields, data, { ...own, ...custom }, () => places(data), { borrowing: key }));
    drawn.querySelectorAll(".cast :is(input, select)")[focused]?.focus();
  }
  draw();
  const body = element("div", {}, drawn);
  const copy = () => mayLeave() && edit(undefined, { ...structuredClone(data), name: undefined });
  const actions = [
    key && ![data.decker, ...(data[key] ?? [])].every(isName) && button("Move its sheets to the campaign", () => mayLeave() && share(name, stored)),
    button("Copy", copy),
    element("a", { href: `/api/scenarios/toml?${query({ name })}` }, "Download"),
  ];
  const done = async (saved, message) => open(saved ?? (await refresh())[0], saved && message);
  await refresh(name);
  await showForecast(rules?.has_forecast ? name : undefined, () => open(name, "The suggested ratings are saved."), Boolean(key && rules.suggests_ratings));
  if (troubles.get(name)) body.prepend(element("p", { className: "trouble" }, `This cannot be played as it stands. ${troubles.get(name)}`));
  if (name) body.prepend(element("p", { className: "row ways" }, element("a", { className: "write", href: `/write?${query({ scenario: name })}` }, "Write its story"), pageFor(name)));
  const game = [...find("#ruleset").options].find(({ value }) => value === data.ruleset)?.text ?? data.ruleset;
  if (!mayLeave()) return; // the GM may have typed in the last one while this was loading
  find("#edit").replaceChildren(editor({ path: "/scenarios/sheet", name, stored, title: `New ${game} scenario`, data, body, done, note, actions: name ? actions : [] }));
}

// One at a time, so that the scenario that was chosen last is the one that stays open.
let opening = Promise.resolve();

function open(name, note) {
  const load = async () => {
    const stored = name && (await fetchStored("/scenarios/sheet", name));
    await edit(stored ? name : undefined, stored ? structuredClone(stored.sheet) : blank(usual), note, stored);
  };
  return (opening = opening.then(load, load));
}

find("#new").onclick = () => mayLeave() && edit(undefined, blank(find("#ruleset").value));
find("#write").onclick = () => location.assign(`/write?${query({ game: find("#ruleset").value })}`);
find("#samples").onclick = () => showReadyMade();
find("#load").onclick = () => mayLeave() && find("#file").click();
onFile(find("#file"), async (file) => {
  const found = await request(`/scenarios/read?${query({ filename: file.name })}`, file);
  const stored = found?.replaces && (await fetchStored("/scenarios/sheet", found.replaces));
  if (found) await edit(stored ? found.replaces : undefined, found.sheet, `Read from ${file.name}. ${stored ? `Saving replaces ${found.replaces}.` : "Nothing is saved until you say so."}`, stored);
});
const listed = await refresh();
const ofTheGame = (name) => games.get(name) === installed.find(({ ruleset }) => ruleset === usual)?.title;
await open(firstChoice([...listed.filter(ofTheGame), ...listed]));
