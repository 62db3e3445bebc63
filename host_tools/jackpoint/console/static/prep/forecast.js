// The forecast panel: starts a job, follows its progress, and charts what comes back.

import { element } from "../dom.js";
import { request } from "../server.js";
import { attempt, find, hasChanges, picker, query, say, table, warnings } from "./editor.js";
import { button, titled } from "./form.js";
import { svg } from "./map.js";

const POLL_MS = 150;
const panel = find("#forecast");
const [status, progress, results] = [".outcome", "progress", ".result"].map((selector) => panel.querySelector(selector));
const running = panel.querySelector("#running");
const percent = (share) => `${(100 * share).toFixed(1)}%`;
let following = null;

// A bar for each chance, and a whisker over its 95% interval.
function chances(shares, goals = false) {
  return Object.entries(shares).map(([name, { share, low, high }]) => {
    const [left, right] = [low, high].map(percent);
    const tick = (x) => svg("line", { x1: x, x2: x, y1: "20%", y2: "80%" });
    const bar = svg("svg", { "aria-hidden": true }, svg("rect", { width: percent(share), height: "100%" }), svg("line", { x1: left, x2: right, y1: "50%", y2: "50%" }), tick(left), tick(right));
    return element("div", { className: `chance ${goals ? "goal" : name}` }, element("span", {}, goals ? name : titled(name)), bar, element("b", {}, percent(share)), element("small", {}, `${left} to ${right}`));
  });
}

// The job, with the goals that have no figure, and then each bonus.
function eachGoal({ goals, bonus, unjudged, out_of_reach }) {
  const plain = (name, why) => element("div", { className: "chance goal" }, element("span", {}, name), element("span", { className: "dim" }, why));
  const row = (name) => (out_of_reach.includes(name) ? plain(name, "Out of reach") : chances({ [name]: goals[name] }, true)[0]);
  const group = (title, rows) => (rows.length ? [element("h3", {}, title), element("div", { className: "chances" }, ...rows)] : []);
  const job = Object.keys(goals).filter((name) => !bonus.includes(name));
  return [...group("Each goal of the job", [...job.map(row), ...unjudged.map((name) => plain(name, "The GM ticks it"))]), ...group("Bonus, while it is safe", bonus.map(row))];
}

function histogram(title, { mean, error, median, low, high, bins, width }) {
  const tallest = Math.max(...bins.map((bin) => bin.high));
  const across = (index) => percent(index / bins.length);
  const down = (share) => percent(1 - share / tallest);
  const bars = bins.flatMap((bin, index) => [
    svg("rect", { x: across(index + 0.08), width: across(0.84), y: down(bin.share), height: percent(bin.share / tallest) }, svg("title", {}, `From ${index * width}: ${percent(bin.share)}`)),
    svg("line", { x1: across(index + 0.5), x2: across(index + 0.5), y1: down(bin.low), y2: down(bin.high) }),
  ]);
  const axis = element("div", { className: "row spread dim" }, ...[0, (bins.length * width) / 2, `${bins.length * width}+`].map((mark) => element("small", {}, String(mark))));
  const caption = element("figcaption", {}, element("h3", {}, title), `Mean ${mean.toFixed(1)} ± ${error.toFixed(1)}, median ${median}. Nine runs in ten: ${low} to ${high}.`);
  return element("figure", {}, caption, svg("svg", { role: "img", "aria-label": `Histogram: ${title}` }, ...bars), axis);
}

function suggestion({ difficulty, wanted, shift, ic, success, reached, systems }, shared, apply) {
  const verdict = reached ? "" : " That is as near as ratings alone can bring it.";
  return [
    element("h3", {}, `Ratings for ${difficulty}`),
    element("p", {}, `Aiming at ${percent(wanted)}, these give ${percent(success.share)} (${percent(success.low)} to ${percent(success.high)}).${verdict}`),
    table(["Host", "Now", "Suggested", ...(ic ? ["IC"] : [])], systems.map(({ name, now, suggested }) => [name, now, suggested, ...(ic ? [ic > 0 ? `+${ic}` : String(ic)] : [])])),
    shift ? warnings(Object.entries(shared).map(([host, others]) => `${host} is on the map, so its ratings change in ${others.join(", ")} too.`)) : "",
    shift ? element("p", {}, button("Use these ratings", () => apply(shift), { className: "primary" })) : "",
  ];
}

running.querySelector("button").onclick = () => request(`/forecasts/${following}`, undefined, "DELETE");

export async function showForecast(name, applied, suggests = true) {
  following = null;
  running.hidden = true;
  results.replaceChildren();
  const plan = name && (await attempt(status, `/forecasts/plan?${query({ name })}`));
  panel.hidden = !name;
  for (const part of panel.querySelectorAll("#goals, form, details")) part.hidden = !plan;
  if (!plan) return;
  const suggesting = panel.querySelector("[name=difficulty]");
  suggesting.disabled = suggesting.parentElement.hidden = !suggests;
  // A scenario that has goals of its own is not cluttered with every file and device.
  const offered = plan.story.length ? plan.usual : plan.goals;
  let goals = plan.usual.filter((goal) => !plan.bonus.includes(goal));
  let bonus = plan.bonus;
  const pickers = [picker("The job", offered, goals, (names) => (goals = names))];
  if (bonus.length) pickers.push(picker("Bonus, while it is safe", bonus, bonus, (names) => (bonus = names)));
  find("#goals").replaceChildren(...pickers);
  find("#strategy").replaceChildren(...plan.strategy.map((line) => element("li", {}, line)));
  async function apply(shift, revision) {
    if (hasChanges()) return say(status, "The scenario has changes that are not saved. Save them, and play it out again.", true);
    if ((await attempt(status, "/scenarios/shift", { name, shift }, "POST", { revision })) !== undefined) applied();
  }

  panel.querySelector("form").onsubmit = async (event) => {
    event.preventDefault();
    if (hasChanges()) return say(status, "Save the scenario first.", true);
    if (!goals.length) return say(status, "Choose at least one goal.", true);
    const { runs, difficulty } = Object.fromEntries(new FormData(event.target));
    let job = await attempt(status, "/forecasts", { name, goals, bonus, runs: Number(runs), difficulty: difficulty || undefined });
    for (following = job?.id; job && following === job.id && !job.result && !job.problem; job = await request(`/forecasts/${job.id}`)) {
      running.hidden = false;
      Object.assign(progress, { max: job.total, value: job.done });
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    if (job && following !== job.id) return;
    running.hidden = true;
    if (job?.problem) say(status, job.problem, true);
    if (!job?.result) return;
    const found = job.result;
    results.replaceChildren(
      element("div", { className: "chances" }, ...chances(found.chances)),
      element("p", { className: "dim" }, `${found.runs.toLocaleString("en")} runs. Whiskers are 95% intervals.`),
      ...found.remarks.map((remark) => element("p", {}, remark)),
      ...eachGoal(found),
      element("div", { className: "histograms" }, found.titles.tally && histogram(found.titles.tally, found.tally), histogram(`Length in ${found.titles.turns}`, found.turns)),
      ...(found.suggestion ? suggestion(found.suggestion, job.shared, (shift) => apply(shift, job.revision)) : []),
    );
  };
}
