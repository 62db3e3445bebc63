// What the preparing pages share: requests whose errors show where the GM is looking, and the editor's frame.

import { complain, element } from "../dom.js";
import "../double-click.js";
import { request } from "../server.js";
import { button, pointAt } from "./form.js";
import { readStored, rebased } from "./stored.js";

export const find = (selector) => document.querySelector(selector);
export const query = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value !== undefined));
export const nuyen = (amount) => `${amount.toLocaleString("en")}¥`;

const schemas = new Map();
export async function schema(kind) {
  if (!schemas.get(kind)) schemas.set(kind, await request(`/schemas/${kind}`));
  return schemas.get(kind);
}

// A sheet with its revision, or nothing after saying what went wrong.
export async function fetchStored(path, name) {
  const found = await readStored(path, name).catch(() => null);
  if (!found) await request(`${path}?${query({ name })}`);
  return found;
}

export const outcome = () => element("p", { className: "outcome", role: "status" });

export function say(where, message, failed = false) {
  where.textContent = message;
  where.classList.toggle("bad", failed);
}

export async function attempt(where, ...call) {
  const reply = await request(...call);
  say(where, reply === undefined ? find("#trouble").textContent : "", reply === undefined);
  complain("");
  return reply;
}

export function onFile(input, use) {
  input.onchange = async () => {
    const [file] = input.files;
    if (file) await use(file);
    input.value = "";
  };
}

export function table(headings, rows) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element("table", {}, element("thead", {}, row("th", headings)), element("tbody", {}, ...rows.map((cells) => row("td", cells))));
}

export function warnings(lines) {
  return element("ul", { className: "warnings" }, ...lines.map((line) => element("li", {}, line)));
}

// The address keeps the choice, so that a reload comes back to it.
export const firstChoice = (names) => names.find((name) => location.hash === `#${encodeURIComponent(name)}`) ?? names[0];

export function roster(list, names, chosen, open, troubles = new Map(), games = new Map()) {
  if (chosen) history.replaceState(null, "", `#${encodeURIComponent(chosen)}`);
  const mark = (name) => (troubles.get(name) ? { className: "troubled", title: `Cannot be played: ${troubles.get(name)}` } : {});
  list.replaceChildren(...names.map((name) => element("li", {}, button(name, () => open(name), { ariaCurrent: String(name === chosen), ...mark(name) }), games.has(name) && element("small", {}, games.get(name)))));
}

let unsaved = false;
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
export const hasChanges = () => unsaved;

export function mayLeave() {
  unsaved &&= !confirm("Leave without saving your changes?");
  return !unsaved;
}

// Edits `data`, which is saved at `path` under `name`, or is new. `done` gets its name, or nothing once removed.
// `stored` is what the campaign held when it was opened, and `whole` says that `data` came from a file instead.
export function editor({ path, adding = path, name, stored, whole = false, title, data, body, done, actions = [], note = "" }) {
  const [status, help] = [outcome(), element("small", { className: "help" })];
  const forewarned = path !== "/scenarios/sheet" && `/consequences${path.replace("/sheet", "")}`;
  const changed = () => ((unsaved = true), say(status, "Not saved yet."));
  say(status, note);
  async function finish(reply) {
    if (reply === undefined) return;
    unsaved = false;
    await done(reply?.name, "Saved.");
  }
  async function remove() {
    const told = forewarned ? await attempt(status, `${forewarned}/removal?${query({ name })}`) : ["Its runs stay."];
    if (!told || !confirm([`Remove ${name} from the campaign?`, ...told].join("\n\n"))) return;
    await finish(await attempt(status, `${path}?${query({ name })}`, undefined, "DELETE", { revision: stored.revision }));
  }
  async function save() {
    if (!name) return attempt(status, adding, data, "PUT");
    const latest = await readStored(path, name).catch(() => stored);
    if (!latest) return confirm(`${name} has been renamed or removed since you opened it. Save this as a new one?`) ? attempt(status, adding, data, "PUT") : undefined;
    const { sheet, question } = latest.revision === stored.revision ? { sheet: data } : rebased(name, stored.sheet, data, latest.sheet);
    if (question && !confirm(question)) return;
    const told = forewarned ? await attempt(status, `${forewarned}/sheet?${query({ replacing: name, whole })}`, sheet, "POST", { once: false }) : [];
    if (!told || (told.length && !confirm([...told, "Save it all the same?"].join("\n\n")))) return;
    return attempt(status, `${path}?${query({ replacing: name })}`, sheet, "PUT", { revision: latest.revision });
  }
  let saving = false;
  const bar = element("div", { className: "row bar" }, help, element("button", { className: "primary" }, "Save"), ...actions, name ? button("Remove", remove, { className: "danger" }) : null, status);
  const made = element(
    "form",
    {
      className: "editor",
      oninput: changed,
      onclick(event) {
        if (event.target.matches("button[aria-label]")) changed();
      },
      async onsubmit(event) {
        event.preventDefault();
        if (saving) return;
        saving = true;
        const reply = await save().finally(() => (saving = false));
        if (reply === undefined) pointAt(body);
        await finish(reply);
      },
    },
    element("h2", {}, name ?? title),
    body,
    bar,
  );
  body.addEventListener("focusin", ({ target }) => (help.textContent = target.closest("[title]:not([title=''])")?.title ?? ""));
  // The browser cannot point at a field that is folded away.
  made.addEventListener("invalid", ({ target }) => made.querySelectorAll("details").forEach((fold) => (fold.open ||= fold.contains(target))), true);
  return made;
}

// Check boxes for a list of names, which `set` is given whenever it changes. Ticking one ticks what it `needs`.
export function picker(legend, names, chosen, set, needs = () => []) {
  const boxes = names.map((name) => element("input", { type: "checkbox", value: name, checked: chosen.includes(name) }));
  const labels = boxes.map((box) => element("label", { className: "pick" }, box, box.value));
  function onchange({ target }) {
    for (const box of boxes) box.checked ||= target.checked && needs(target.value).includes(box.value);
    set(boxes.filter((box) => box.checked).map((box) => box.value));
  }
  return element("fieldset", { onchange }, element("legend", {}, legend), element("div", { className: "row" }, ...labels));
}
