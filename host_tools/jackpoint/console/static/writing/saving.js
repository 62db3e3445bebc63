// Saves the draft, after asking about whatever that would change elsewhere or has changed meanwhile.

import { complain } from "../dom.js";
import { rebased } from "../prep/stored.js";
import { request, SILENT } from "../server.js";
import {
  changed,
  differsFromMap,
  draft,
  forgetSteps,
  forSending,
  marked,
  ON_MAP,
  settle,
  systemsOf,
  unmarked,
} from "./draft.js";
import { goToMistake, mistakes, proofread } from "./proofs.js";
import { listOf } from "./things.js";

/**
 * @typedef {import("./draft.js").Sheet} Sheet
 * @typedef {import("./draft.js").Opened} Opened
 */

let busy = false;

/** Gives null if the campaign has no such thing, and throws if it does not say. @param {string} path @param {string} name */
async function stored(path, name) {
  const response = await fetch(`/api/writing/${path}?${new URLSearchParams({ name })}`, {
    cache: "no-store",
  });
  return response.ok ? response.json() : null;
}

/** @returns {string[]} */
const placeKeys = () => draft.guide.parts.map((/** @type {Sheet} */ { key }) => key);

/** With its places in tables, so that two people's changes to different ones both stand. @param {Sheet} sheet */
function keyed(sheet) {
  /** @param {Sheet} each */
  const pair = (each) =>
    each[ON_MAP] ? [`map: ${each[ON_MAP].name}`, each[ON_MAP].name] : [`own: ${each.name}`, each];
  return {
    ...sheet,
    ...Object.fromEntries(placeKeys().map((key) => [key, Object.fromEntries(listOf(sheet[key]).map(pair))])),
  };
}

/** The draft's changes on top of the scenario as it now is, or null if the GM would rather not. @param {Opened} latest */
function merged(latest) {
  const { sheet, question } = rebased(
    latest.name ?? "",
    keyed(draft.opened.sheet),
    keyed(draft.sheet),
    keyed(latest.sheet),
  );
  if (!confirm(question.replace(/(own|map): /g, ""))) return null;
  const hosts = [...systemsOf(draft.sheet), ...systemsOf(latest.sheet)];
  /** @param {any} each */
  const unkeyed = (each) =>
    typeof each === "string" ? hosts.find((host) => host[ON_MAP]?.name === each) : each;
  for (const key of placeKeys()) sheet[key] = Object.values(sheet[key]).map(unkeyed).filter(Boolean);
  return sheet;
}

/** Brings the draft up to date with the campaign. False if the GM would rather not. */
async function caughtUp() {
  const { name, revision } = draft.opened;
  const latest = name && (await stored("draft", name));
  if (name && !latest) {
    if (!confirm(`${name} has been renamed or removed since you opened it. Save this as a new one?`))
      return false;
    settle({ name: null, revision: null, sheet: {} }, draft.sheet);
  } else if (latest && latest.revision !== revision) {
    const opened = marked(latest);
    const sheet = merged(opened);
    if (!sheet) return false;
    settle(opened, structuredClone(sheet));
  }
  for (const [index, system] of systemsOf(draft.sheet).entries()) {
    const was = system[ON_MAP];
    const now = was && (await stored("host", was.name));
    if (!was || now?.revision === was.revision) continue;
    const mine = unmarked(system);
    const { sheet, question } = now
      ? rebased(was.name, was.sheet, mine, now.sheet)
      : {
          sheet: mine,
          question: `${was.name} is no longer on the campaign's map. Keep it as this adventure's own?`,
        };
    if ((!now || differsFromMap(system)) && !confirm(question)) return false;
    systemsOf(draft.sheet)[index] = structuredClone(
      now ? { ...(differsFromMap(system) ? sheet : now.sheet), [ON_MAP]: now } : sheet,
    );
    changed();
  }
  return true;
}

/** False, after going to the first mistake, if the draft has any. @param {string} outcome */
export async function isSound(outcome) {
  await proofread();
  if (!goToMistake()) return true;
  complain(
    `${outcome}: ${mistakes().length > 1 ? "some things need" : "one thing needs"} mending first. Your draft is kept.`,
  );
  return false;
}

async function send() {
  if (!(await caughtUp()) || !(await isSound("Not saved"))) return;
  const [{ name, revision }, body, sent] = [draft.opened, forSending(), JSON.stringify(draft.sheet)];
  const query = new URLSearchParams(name ? { replacing: name, revision: revision ?? "" } : {});
  const touchesMap = body.shared.some((host) => host.changed);
  const told = touchesMap
    ? await request(`/writing/consequences?${query}`, body, "POST", { once: false })
    : [];
  if (!told || (told.length && !confirm([...told, "Save it all the same?"].join("\n\n")))) return;
  const reply = await request(`/writing/draft?${query}`, body, "PUT");
  if (!reply) return;
  // The page goes on with its own data, which may have been typed into meanwhile.
  const saved = JSON.parse(sent);
  for (const sheet of [saved, draft.sheet]) {
    for (const [place, { index }] of body.shared.entries()) {
      const system = systemsOf(sheet)[index];
      if (system?.[ON_MAP])
        system[ON_MAP] = {
          ...reply.shared[place],
          sheet: unmarked(structuredClone(systemsOf(saved)[index] ?? {})),
        };
    }
  }
  if (touchesMap) forgetSteps();
  history.replaceState(null, "", `?${new URLSearchParams({ scenario: reply.name })}`);
  settle({ name: reply.name, revision: reply.revision, sheet: saved }, draft.sheet);
}

export async function save() {
  if (busy) return;
  busy = true;
  try {
    await send();
  } catch (error) {
    if (!(error instanceof TypeError && /fetch|load failed/i.test(error.message))) throw error;
    complain(`${SILENT} Your draft is kept.`);
  } finally {
    busy = false;
  }
}

/** Goes back to what the campaign holds. It can be undone. */
export async function discard() {
  const { name } = draft.opened;
  const reply = await request(
    `/writing/draft?${new URLSearchParams(name ? { name } : { ruleset: draft.guide.ruleset })}`,
  );
  if (!reply) return;
  const opened = marked(reply);
  draft.sheet = structuredClone(opened.sheet);
  changed();
  settle(opened, draft.sheet);
}
