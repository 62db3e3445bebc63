// The campaign page: game time, the history of runs, and export and import.

import { element } from "../dom.js";
import { lossesBox } from "../losses.js";
import { request } from "../server.js";
import { attempt, find, onFile, query, table, warnings } from "./editor.js";
import { button } from "./form.js";

const PAGE = 50;

function showTime(time, keepTyped = false) {
  if (!time) return;
  find("#now").textContent = time.date;
  if (!keepTyped) find("#date").value = time.date.replace(" ", "T");
  const lines = [...time.paydata.map(({ name, points }) => `${name} holds ${points} paydata.`), ...time.alarms.map(({ name, tally, left = `a tally of ${tally}` }) => `${name} still has ${left}.`)];
  find("#ageing").replaceChildren(...(lines.length ? lines : [find("#its-game select").value === "sr3" ? "Every host has reset, and nobody holds paydata." : "Nothing that a run has left is wearing off."]).map((line) => element("li", {}, line)));
}

async function showRuns(count) {
  const runs = await request(`/history?${query({ count })}`);
  const report = (run) => element("a", { href: `/api/runs/${encodeURIComponent(run.name)}/report?format=html` }, run.title);
  const rows = runs.map((run) => [run.date ?? "", report(run), run.decker ?? "", run.status, run.effects.map((effect) => effect.replace(/\.$/, "")).join("; ")]);
  const more = runs.length === count ? button("Show more", () => showRuns(count * 4)) : "";
  find("#history").replaceChildren(rows.length ? table(["Game time", "Run", "Decker", "Status", "Left behind"], rows) : "No run has been played yet.", more);
}

async function setTime(body) {
  const time = await attempt(find("#time .outcome"), "/clock", body, "POST", { revision: find("#now").textContent || undefined });
  showTime(time ?? (await request("/clock")), !time);
}
for (const step of document.querySelectorAll("[data-minutes]")) step.onclick = () => setTime({ minutes: Number(step.dataset.minutes) });
find("#time form").onsubmit = (event) => (event.preventDefault(), setTime({ date: find("#date").value }));

find("#its-game select").onchange = async ({ target }) => (await request("/campaign/game", { ruleset: target.value }, "PUT")) !== undefined && location.reload();

onFile(find("#file"), async (file) => {
  const [status, result] = [find("#archive .outcome"), find("#archive .result")];
  const losses = lossesBox();
  const path = (values) => `/campaign/import?${query({ filename: file.name, ...values })}`;
  result.replaceChildren();
  const found = await attempt(status, path(), file);
  if (!found) return;
  losses.show(found.losses);
  async function replace({ target }) {
    target.disabled = true;
    if (await attempt(status, path({ replace: true, keep_runs: losses.keepRuns() }), file, "POST", { revision: losses.revision() })) return location.reload();
    losses.show(((await request(path(), file)) ?? found).losses);
    target.disabled = false;
  }
  result.replaceChildren(
    element("p", {}, `${found.name}, at ${found.date}. Deckers: ${found.deckers}, systems: ${found.systems}, scenarios: ${found.scenarios}, runs: ${found.runs}.`),
    warnings(found.warnings),
    losses.box,
    element("p", { className: "dim" }, "The present campaign is first exported to a file in its own folder. Pairings and the players' links stay as they are now."),
    element("p", {}, button("Replace this campaign", replace, { className: "danger" })),
  );
});

showTime(await request("/clock"));
await showRuns(PAGE);
