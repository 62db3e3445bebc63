// The ports, the Flash button and the doctor, and how far either has come.

import { element, redraw } from "../dom.js";
import { request } from "../server.js";
import { byId, design } from "./design.js";

/**
 * @typedef {object} Job
 * @property {boolean} running
 * @property {string} port
 * @property {string[]} steps
 * @property {number | null} progress
 * @property {{text: string, revision: string} | null} question
 * @property {string[]} warnings
 * @property {{check: string, verdict: "ok" | "warning" | "fault", cause: string, fix: string}[]} findings
 * @property {string} result
 * @property {string} error
 */

const [BUSY_MS, IDLE_MS] = [250, 1500];
const COLOURS = { ok: "ok", warning: "hot", fault: "bad" };
let timer = 0;

/**
 * @param {string} path
 * @param {object} body
 * @param {string} [revision]
 */
async function post(path, body, revision) {
  await request(path, body, "POST", { revision });
  await watch();
}

/** @param {{text: string, revision: string}} question */
function asking({ text, revision }) {
  /**
   * @param {string} title
   * @param {boolean} yes
   */
  function answer(title, yes) {
    const onclick = () => post("/build/answer", { yes }, revision);
    return element("button", { type: "button", className: yes ? "danger" : "", onclick }, title);
  }
  const buttons = element("div", { className: "row" }, answer("No, stop", false), answer("Yes, go on", true));
  return element("div", { className: "stack" }, element("p", { className: "hot" }, text), buttons);
}

/** @param {Job} job */
function told({ running, steps, progress, question, warnings, findings, result, error }) {
  const found = findings.map(({ check, verdict, cause, fix }) =>
    element(
      "li",
      {},
      element("b", { className: COLOURS[verdict] }, `${verdict} `),
      `${check}: ${cause}`,
      fix && `\nFix: ${fix}`,
    ),
  );
  const working = running && !question;
  return [
    working && element("p", {}, `${steps.at(-1) ?? "Starting"}…`),
    working && element("progress", progress === null ? {} : { value: progress }),
    question && asking(question),
    ...warnings.map((text) => element("p", { className: "hot" }, text)),
    found.length > 0 && element("ul", { className: "stack" }, ...found),
    !running && element("p", { className: error ? "bad" : "" }, error || result),
  ];
}

export async function watch() {
  /** @type {{ports: {device: string, title: string}[], job: Job | null} | undefined} */
  const bench = await request("/build/workbench");
  clearTimeout(timer);
  timer = setTimeout(watch, bench?.job?.running ? BUSY_MS : IDLE_MS);
  if (!bench) return;
  const { ports, job } = bench;
  const chosen = job?.running ? job.port : byId("port").value;
  // With several boards the maker has to choose, since a wrong guess would flash somebody else's.
  const none = ports.length ? "Choose a port" : "No board is plugged in";
  redraw(byId("port"), ports, () => [
    ports.length !== 1 && element("option", { value: "" }, none),
    ...ports.map(({ device, title }) =>
      element(
        "option",
        { value: device, selected: device === chosen },
        title ? `${title} on ${device}` : device,
      ),
    ),
  ]);
  byId("no-port").hidden = ports.length > 0;
  for (const id of ["port", "flash", "doctor"]) byId(id).disabled = Boolean(job?.running);
  redraw(byId("job"), job, () => (job ? told(job) : []));
}

byId("flash").onclick = () => post("/build/flash", { device: byId("port").value, design });
byId("doctor").onclick = () => post("/build/doctor", { device: byId("port").value });
