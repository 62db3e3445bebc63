// The deckers page: a sheet, the money behind it, and importing a character file.

import { element } from "../dom.js";
import { request } from "../server.js";
import { attempt, editor, fetchStored, find, firstChoice, mayLeave, onFile, outcome, query, roster, schema, table, warnings } from "./editor.js";
import { button, form } from "./form.js";
import { game, inGame } from "./game.js";

const { decks, decker: starter } = await request(inGame("/stock"));
const money = (amount) => `${amount.toLocaleString("en")}${game.sheets.sign}`;

async function refresh(chosen) {
  const names = (await request(inGame("/deckers"))).map((decker) => decker.name);
  roster(find("#roster"), names, chosen, (name) => mayLeave() && open(name));
  find("#empty").hidden = names.length > 0;
  return names;
}

function figures(summary) {
  const pairs = Object.entries(summary.figures).map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, String(value))));
  return [element("dl", { className: "figures" }, ...pairs), warnings(summary.warnings)];
}

async function purse(name, kind, title, spelled) {
  const path = `/deckers/${kind}`;
  const { balance, entries } = await request(`${path}?${query({ name })}`);
  const [status, card] = [outcome(), element("section", { className: "card stack", id: kind })];
  const after = async (reply) => reply !== undefined && card.replaceWith(await purse(name, kind, title, spelled));
  const strike = (entry) => button("×", async () => after(await attempt(status, `${path}/${entry.id}`, undefined, "DELETE")), { className: "quiet", ariaLabel: `Take back ${entry.reason}` });
  const amount = element("input", { type: "number", required: true, placeholder: "+ or −", ariaLabel: `${title}: amount` });
  const reason = element("input", { required: true, placeholder: "What for", ariaLabel: `${title}: what for` });
  const onsubmit = async (event) => (event.preventDefault(), after(await attempt(status, path, { name, amount: amount.valueAsNumber, reason: reason.value })));
  const rows = entries.toReversed().map((entry) => [entry.date.slice(0, 10), spelled(entry.amount), entry.reason, strike(entry)]);
  card.append(
    element("h2", {}, `${title}: `, element("span", { className: "hot" }, spelled(balance))),
    element("form", { className: "row", onsubmit }, amount, reason, element("button", {}, "Enter")),
    status,
    rows.length ? table(["Date", "Amount", "For", ""], rows) : "",
  );
  return card;
}

async function runs(decker) {
  const played = (await request(`/history?${query({ decker, count: 10 })}`)) ?? [];
  const rows = played.map((run) => [run.date.slice(0, 10), run.title, run.effects.join(" ") || "Nothing"]);
  return rows.length ? element("section", { className: "card stack", id: "runs" }, element("h2", {}, "Latest runs"), table(["Date", "Run", "Left behind"], rows)) : "";
}

async function edit({ name, stored, whole, data, title, above, note }) {
  const body = element("div", { className: "stack" });
  const models = element("select", { ariaLabel: "Fit a stock deck" }, element("option", { value: "" }, "Fit a stock deck…"));
  models.append(...decks.map((deck, index) => element("option", { value: index }, deck.cost ? `${deck.name}, ${money(deck.cost)}` : deck.name)));
  const places = (await request(inGame("/hosts"))).map((system) => system.name);
  const draw = async () => body.replaceChildren(...above, element("p", { hidden: !decks.length }, models), form(await schema(inGame("decker")), data, {}, () => places));
  models.onchange = async () => {
    const fitted = models.value && (await request(inGame("/stock/fit"), { sheet: data, model: decks[models.value].name, new: !name }, "POST", { once: false }));
    if (!fitted) return;
    Object.assign(data, fitted.sheet);
    await draw();
    models.after(warnings(fitted.notes));
    models.focus();
  };
  await draw();
  const done = async (saved, message) => open(saved ?? (await refresh())[0], saved && message);
  const actions = name ? [element("a", { href: `/memory#${query({ decker: name })}` }, "What is remembered")] : [];
  if (!mayLeave()) return; // the GM may have typed in the last one while this was loading
  find("#edit").replaceChildren(editor({ path: "/deckers/sheet", adding: inGame("/deckers/sheet"), name, stored, whole, title, data, body, done, note, actions }));
  find("#edit").hidden = false;
}

async function open(name, note) {
  await refresh(name);
  const found = name && (await request(`/deckers/sheet?${query({ name })}`));
  find("#edit").hidden = !found;
  if (!found) return find("#purses").replaceChildren();
  await edit({ name, stored: structuredClone(found), data: found.sheet, above: figures(found), note });
  find("#purses").replaceChildren(await purse(name, "nuyen", game.sheets.money, money), game.sheets.has_paydata ? await purse(name, "paydata", "Paydata points", String) : "", await runs(name));
}

async function draft(details) {
  find("#purses").replaceChildren();
  await refresh();
  await edit(details);
}

find("#new").onclick = () => mayLeave() && draft({ title: "New decker", data: structuredClone(starter), above: [] });
find("#import")?.addEventListener("click", () => mayLeave() && find("#file").click());
onFile(find("#file"), async (file) => {
  const found = await request(`/deckers/read?${query({ filename: file.name })}`, file);
  if (!found) return;
  const note = found.replaces ? `Saving replaces the sheet of ${found.replaces}, and keeps the nuyen.` : "Nothing is saved until you say so.";
  const stored = found.replaces && (await fetchStored("/deckers/sheet", found.replaces));
  await draft({ name: stored ? found.replaces : undefined, stored, whole: true, title: `Read from ${file.name}`, data: found.sheet, above: figures(found), note });
});
await open(firstChoice(await refresh()));
