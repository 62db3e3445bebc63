// A form drawn from a model's JSON schema. It edits plain data in place; a field left empty is left out.

import { element } from "../dom.js";
import { forms, titled } from "../wording.js";
import { markMistakes } from "./mistakes.js";

export { controlAt, pointAt } from "./mistakes.js";
export { titled };

const LONGEST_LINE = 100;
// Not required, but too often wanted to lie behind "More…".
const LEADING = ["briefing", "kind", "rating", "alert", "ic", "loaded", "paydata", "stun", "physical", "nans", "nodes", "entities", "systems", "description", "contents", "feed", "settings", "message", "cue"];
// Fields that name another part of the scenario or the map.
const REFERRING = ["links", "one_way", "to", "system", "virtual_in", "accounts", "within", "entered"];
const [FILES, DEVICES, FOES] = [["data", "nodes", "icons"], ["devices", "nodes", "systems"], ["ic", "deckers", "entities", "programs", "rivals"]];
const FINDABLE = [...FILES, ...DEVICES, "hosts", "networks"];
const IN_THE_STORY = { found: FINDABLE, reveal: FINDABLE, got: FILES, read: FILES, edited: FILES, erased: FILES, watched: DEVICES, set: DEVICES, met: FOES, crashed: [...FOES, ...DEVICES] };
// Fields that name something deeper in it, with the keys of the lists that hold such things.
const NAMED_IN = { ...IN_THE_STORY, nan: ["nans"], accepts: ["nans"], requires: ["nans"], runs: ["systems"], area: ["areas"], world: ["hosts"], points_to: ["nodes"], secures: ["hosts", "nodes"] };
const ONE_OF = { Sheaf: "Step", Data: "File", Accepts: "Accepted NAN", Requires: "Required NAN", Forbids: "Forbidden macro", Runs: "System that it runs", Via: "Earlier link", "One way": "One-way link", Set: "Device to set", Reveal: "Thing to reveal" };

const singular = (name) => ONE_OF[name] ?? name.replace(/ies$/, "y").replace(/(?<=ch|o)es$|(?<=[^s])s$/, "");
// A schema's own title counts only if it says more than the key does.
const labelOf = (key, { title = key }) => (title.toLowerCase().replaceAll(" ", "_") === key ? titled(key) : title);
const isEmpty = (value) => value === undefined || value === null || (typeof value === "object" && !Object.keys(value).length);
const holdsParts = (item) => Object.values(item ?? {}).some((value) => Array.isArray(value) && typeof value[0] === "object");

function namesIn(value, keys) {
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([key, part]) => [...(keys.includes(key) && Array.isArray(part) ? part.map((item) => item?.name) : []), ...namesIn(part, keys)]);
}

// One line for a folded item: its name if it has one, or else all that it holds.
function gist(value, key = "") {
  if (Array.isArray(value)) return value.map((item) => gist(item)).join(", ");
  if (typeof value === "boolean") return value ? key : "";
  if (key === "step") return `${value ?? ""}:`;
  if (isEmpty(value) || typeof value !== "object") return String(value ?? "");
  if (key === "when") return `When ${Object.entries(value).flatMap(([key, part]) => (isEmpty(part) ? [] : `${key} ${gist(part)}`)).join(", ")}:`;
  if (key === "options") return `(${Object.keys(value).join(", ")})`;
  return value.name ?? Object.entries(value).map(([key, part]) => gist(part, key)).filter(Boolean).join(" ");
}

function folded(item, controls, open) {
  const summary = element("summary", {}, gist(item));
  return element("details", { open, ontoggle: () => (summary.textContent = gist(item) || "New") }, summary, controls);
}

export function button(text, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, text);
}

// `custom` gives a field of the outermost object its own control, or with null hides it.
// `places` gives the names to offer where a field refers to one. An `unfolded` form starts with all of its own fields.
// In the list that is `borrowing`, a name stands for one of the campaign's sheets, and is not drawn.
export function form(root, data, custom = {}, places = () => [], { unfolded = false, borrowing } = {}) {
  const offered = element("datalist", { id: "places" });

  function resolved(schema, value) {
    const { $ref, anyOf, oneOf, allOf, ...rest } = schema;
    if ($ref) return resolved({ ...root.$defs[$ref.split("/").pop()], ...rest }, value);
    const kinds = (anyOf ?? oneOf ?? allOf)?.filter((kind) => kind.type !== "null").map((kind) => resolved(kind, value));
    if (!kinds) return "const" in schema ? { ...schema, enum: [schema.const] } : schema;
    const held = Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
    return { ...(kinds.find((kind) => kind.type === held) ?? kinds[0]), ...rest };
  }

  function blank(schema) {
    schema = resolved(schema);
    if (schema.default !== undefined && schema.default !== null) return structuredClone(schema.default);
    if (schema.type === "array") return [];
    if (schema.type !== "object") return schema.enum?.[0];
    return Object.fromEntries((schema.required ?? []).map((key) => [key, blank(schema.properties[key])]));
  }

  function scalar(schema, value, set, required, refers) {
    const usual = schema.default ?? undefined;
    if (schema.enum) {
      const choices = required || usual !== undefined ? schema.enum : [undefined, ...schema.enum];
      const select = element("select", { onchange: () => set(choices[select.selectedIndex]) });
      select.append(...choices.map((choice) => element("option", {}, String(choice ?? "—"))));
      select.selectedIndex = choices.indexOf(value ?? usual);
      return select;
    }
    if (schema.type === "boolean" && schema.default === null) {
      const select = element("select", { onchange: () => set(select.value ? select.value === "true" : undefined) });
      select.append(new Option("as usual", ""), new Option("yes", "true"), new Option("no", "false"));
      return Object.assign(select, { value: String(value ?? "") });
    }
    if (schema.type === "boolean") {
      return element("input", { type: "checkbox", checked: value ?? usual, onchange: (event) => set(event.target.checked) });
    }
    const numeric = schema.type === "integer" || schema.type === "number";
    const input = element(schema.maxLength > LONGEST_LINE ? "textarea" : "input", { required, value: value ?? "", placeholder: usual < schema.minimum ? "" : (usual ?? "") });
    if (numeric) Object.assign(input, { type: "number", min: schema.minimum ?? "", max: schema.maximum ?? "", step: schema.type === "number" ? "any" : 1 });
    if (refers && input.type === "text") {
      input.setAttribute("list", offered.id);
      input.onfocus = () => offered.replaceChildren(...[...new Set(refers())].filter(Boolean).map((name) => element("option", { value: name })));
    }
    input.oninput = () => set(input.value === "" ? undefined : numeric ? input.valueAsNumber : input.value);
    return input;
  }

  function field(key, source, value, set, required) {
    const schema = resolved(source, value);
    const name = labelOf(key, source);
    const refers = source.refers ?? (key in NAMED_IN ? () => namesIn(data, NAMED_IN[key]) : REFERRING.includes(key) && (() => [...places(), ...(source["x-names"] ?? [])]));
    if (schema.type !== "array" && schema.type !== "object") {
      const control = scalar(schema, value, set, required, refers);
      control.ariaLabel = name;
      if (control.type === "checkbox") return element("label", { className: "pick", title: schema.description ?? "" }, control, name);
      return element("label", { title: schema.description ?? "" }, element("span", {}, name), control);
    }
    const group = element("fieldset", { title: schema.description ?? "" }, element("legend", {}, name));
    if (schema.type === "array") group.append(list(name, schema, typeof value === "string" ? [value] : (value ?? blank(schema)), set, refers));
    else if (!schema.properties) group.append(mapping(name, schema, value ?? {}, set, refers));
    else if (required || schema.default || source.$ref || source.allOf) group.append(fields(schema, value ?? blank(schema), set));
    else group.append(optional(name, schema, value, set));
    return group;
  }

  // Redraws itself when `draw` asks, and keeps the keyboard's place.
  function redrawn(className, draw) {
    const box = element("div", { className });
    const fill = () => box.replaceChildren(...draw(redraw).filter(Boolean));
    function redraw(focus = ":scope > button:last-of-type") {
      fill();
      box.querySelector(focus)?.focus();
    }
    fill();
    return Object.assign(box, { fill });
  }

  const removal = (name, onclick) => button("×", onclick, { className: "quiet remove", ariaLabel: `Remove from ${name}` });
  const addition = (name, onclick) => button(`+ ${singular(name)}`, onclick, { className: "quiet", ariaLabel: `Add to ${name}` });

  function optional(name, schema, value, set) {
    return redrawn("items", (redraw) => {
      const become = (next) => (set((value = next)), redraw("button, select, input"));
      if (!value) return [addition(name, () => become(blank(schema)))];
      return [element("div", { className: "item" }, fields(schema, value, set), removal(name, () => become(undefined)))];
    });
  }

  function list(name, schema, items, set, refers) {
    let added;
    const controls = [];
    const box = redrawn("items", (redraw) => [
      ...items.map((item, index) => {
        if (items === data[borrowing] && typeof item === "string") return null;
        const kind = resolved(schema.prefixItems?.[index] ?? schema.items, item);
        if (kind.properties?.name && typeof item !== "object") item = items[index] = { name: String(item) };
        const put = (value) => ((items[index] = value), set(items));
        const control = kind.properties ? fields(kind, item, put) : kind.type === "array" ? list(name, kind, item, put) : scalar(kind, item, put, true, refers);
        controls[index] = control;
        if (!control.matches("div")) control.ariaLabel = name;
        const shown = items.some(holdsParts) && kind.properties ? folded(item, control, item === added) : control;
        return element("div", { className: "item" }, shown, removal(name, () => (items.splice(index, 1), set(items), redraw())));
      }),
      items.length < (schema.maxItems ?? Infinity) &&
        addition(name, () => {
          items.push((added = blank(schema.prefixItems?.[items.length] ?? schema.items)));
          set(items);
          redraw(":scope > .item:last-of-type :is(input, select)");
        }),
    ]);
    const nameOf = (place) => [items[place - 1]?.name].find((given) => given && typeof given === "string");
    return Object.assign(box, { reveal: (place) => controls[place - 1], nameOf });
  }

  function mapping(name, schema, entries, set, refers) {
    const pairs = Object.entries(entries).map(([name, value]) => ({ name, value }));
    const properties = { name: { type: "string", refers, ...schema.propertyNames }, value: { title: name === "Set" ? "Setting" : "Level", default: schema.additionalProperties.minimum, ...schema.additionalProperties } };
    const items = { type: "object", properties, required: ["name", "value"] };
    const box = list(name, { items, maxItems: schema.maxProperties }, pairs, () => set(Object.fromEntries(pairs.map((pair) => [pair.name ?? "", pair.value]))));
    const byPlace = box.reveal;
    return Object.assign(box, { reveal: (key) => byPlace(pairs.findIndex((pair) => pair.name === key) + 1 || key) });
  }

  // What is required or has been set, then the rest behind a button, unless that is all there is.
  // Parts follow single values, and empty parts come last.
  function fields(schema, value, set, outermost = false) {
    const own = outermost ? custom : {};
    const isPart = (key) => key in own || ["array", "object"].includes(resolved(schema.properties[key], value[key]).type);
    const required = (key) => schema.required?.includes(key) ?? false;
    const rank = (key) => (key === "when" || key === "text" ? -1 : !isPart(key) ? 0 : key in own || required(key) ? 1 : isEmpty(value[key] ?? schema.properties[key].default) ? 3 : 2);
    const keys = Object.keys(schema.properties).filter((key) => own[key] !== null).sort((a, b) => rank(a) - rank(b));
    let all = outermost && unfolded;
    let byKey = new Map();
    const box = redrawn("fields", (redraw) => {
      const leads = (key) => required(key) || value[key] !== undefined || key in own || schema.properties[key]["x-main"] || (LEADING.includes(key) && schema.title !== "When") || (outermost && isPart(key));
      const shown = keys.filter((key) => all || keys.length <= 4 || leads(key) || !keys.some(leads));
      const rest = keys.filter((key) => !shown.includes(key)).map((key) => labelOf(key, schema.properties[key])).join(", ");
      const controls = shown.map((key) => own[key] ?? field(key, schema.properties[key], value[key], (next) => ((value[key] = next), set(value)), required(key)));
      byKey = new Map(shown.map((key, place) => [key, controls[place]]));
      const more = (rest || all) && button(all ? "Less" : "More…", () => ((all = !all), redraw()), { className: "quiet", title: rest });
      controls.splice(shown.filter((key) => rank(key) <= 0).length, 0, more);
      return controls;
    });
    box.reveal = (key) => {
      if (keys.includes(key) && !byKey.has(key)) (all = true), box.fill();
      return byKey.get(key);
    };
    return box;
  }

  const top = resolved(root);
  for (const key of top.required ?? []) data[key] ??= blank(top.properties[key]);
  const outermost = fields(top, data, () => {}, true);
  forms.set(data, (paths) => markMistakes(outermost, paths));
  return element("div", {}, outermost, offered);
}
