// Roll templates: Mustache with Roll20's helpers (R1-R10).

import { MacroError } from "./dice.js";
import { rollOfField } from "./messages.js";

const TAG = /\{\{\{?\s*([#^/!&]?)\s*([\s\S]*?)\s*\}\}\}?/g;
const COMPUTED = "computed::";

export const DEFAULT_TEMPLATE = `<table><caption>{{name}}</caption>
  {{#allprops() name}}<tr><td>{{key}}</td><td>{{value}}</td></tr>{{/allprops() name}}</table>`;

export const wasCritical = (roll) => roll.dice.some((die) => die.kept && die.critical);
export const wasFumble = (roll) => roll.dice.some((die) => die.kept && die.fumble);

const DICE_HELPERS = new Map([
  ["rollWasCrit()", wasCritical],
  ["rollWasFumble()", wasFumble],
]);
const NUMBER_HELPERS = new Map([
  ["rollTotal()", (total, target) => total === target],
  ["rollGreater()", (total, target) => total > target],
  ["rollLess()", (total, target) => total < target],
  ["rollBetween()", (total, low, high) => total >= low && total <= high],
]);

/** `format.text(raw)` and `format.computed(name)` give the markup of a field and of a computed value. */
export function renderTemplate(source, message, format) {
  const fieldName = (name) => (name.startsWith(COMPUTED) ? name.slice(COMPUTED.length) : name);

  const variable = (name, locals) => {
    if (name.startsWith(COMPUTED))
      return rollOfField(message, fieldName(name)) ? format.computed(fieldName(name)) : "";
    return format.text(locals.get(name) ?? message.fields.get(name) ?? "");
  };

  const totalOf = (name) => {
    const total = rollOfField(message, fieldName(name))?.total;
    return Number(name.startsWith(COMPUTED) ? (message.computed.get(fieldName(name)) ?? total) : total);
  };

  const holds = (condition) => {
    const [helper, subject = "", ...limits] = condition.replace(/^\^/, "").split(/\s+/);
    const negated = condition.startsWith("^");
    const roll = rollOfField(message, fieldName(subject));
    if (DICE_HELPERS.has(helper)) return Boolean(roll && DICE_HELPERS.get(helper)(roll)) !== negated;
    if (NUMBER_HELPERS.has(helper)) {
      const numbers = limits.map((limit) => (Number.isNaN(Number(limit)) ? totalOf(limit) : Number(limit)));
      return NUMBER_HELPERS.get(helper)(totalOf(subject), ...numbers) !== negated;
    }
    // A computed section tests the placeholder (W45), and `{{#^field}}` never shows (R4).
    return !negated && Boolean(message.fields.get(fieldName(condition)));
  };

  const render = (nodes, locals) => nodes.map((node) => renderNode(node, locals)).join("");

  const renderNode = (node, locals) => {
    if (typeof node === "string") return node;
    if (!node.children) return variable(node.name, locals);
    if (!node.name.startsWith("allprops()"))
      return holds(node.name) === node.inverted ? "" : render(node.children, locals);
    const skipped = node.name.split(/\s+/).slice(1);
    return [...message.fields]
      .filter(([key]) => !skipped.includes(key))
      .map(([key, value]) => render(node.children, new Map(Object.entries({ key, value }))))
      .join("");
  };

  return render(parse(source), new Map());
}

function parse(source) {
  const open = [{ children: [] }];
  let position = 0;
  for (const match of source.matchAll(TAG)) {
    const [tag, sigil, name] = match;
    const { children } = open.at(-1);
    children.push(source.slice(position, match.index));
    position = match.index + tag.length;
    if (sigil === "#" || sigil === "^") {
      open.push({ name, inverted: sigil === "^", children: [] });
      children.push(open.at(-1));
    } else if (sigil === "/") {
      if (open.pop().name !== name)
        throw new MacroError("template", `${tag} does not repeat its opening tag (R10).`);
    } else if (sigil !== "!") {
      children.push({ name });
    }
  }
  if (open.length > 1) throw new MacroError("template", `{{#${open.at(-1).name}}} is never closed (R4).`);
  return [...open[0].children, source.slice(position)];
}
