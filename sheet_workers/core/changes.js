// What modifiers do to a value. formula/changes.py is its twin.
import { highest, lowest, product, sum } from "./builtins.js";
import { addDice } from "./dice/text.js";
import { abs, compare, digits, floor, multiply, negate, readNumber, subtract, withPlainMinus } from "./numbers.js";

const CHANGE_SIGNS = { "+": "add", "-": "add", x: "multiply", "\u00d7": "multiply", "*": "multiply", "=": "set" };
const plainName = (name) => name.replace(/[_\s]+/g, " ").toLowerCase().trim();

export const change = (how, amount, group, source) => ({ how, amount, group, source });

// Each part of text such as "AC +1 (shield), speed x2", as [name, how, amount, group].
function typedChanges(text) {
  const clauses = withPlainMinus(text).split(/[;\n]|,(?!\d)/).map((written) => {
    const [words, group] = /^([^(]*)\(?(.*)$/.exec(plainName(written).replace(/\)$/, "")).slice(1).map((each) => each.trim());
    const early = /^([+-]) ?(\d{1,9}(?:\.\d{1,4})?) (?:to )?(.+)$/.exec(words);
    if (early) return [early[3], "add", readNumber(early[1] + early[2]), group];
    const late = /^(.+?)(?: ?([-+\u00d7*=]|[<>]=)| (x|at least|at most)) ?(-?\d{1,9}(?:\.\d{1,4})?)$/.exec(words);
    if (!late) return (words || group) && [words.replace(/^no /, ""), "set", !words.startsWith("no "), group];
    const [sign, number] = [late[2] || late[3], readNumber(late[4])];
    return [late[1], CHANGE_SIGNS[sign] || (/>|least/.test(sign) ? "at_least" : "at_most"), sign === "-" ? negate(number) : number, group];
  });
  return clauses.filter(Boolean);
}

// A field's `numbers` and `flags` are the names that it may change, parted by bars.
export const MODIFIERS = {
  complaint: "Not understood",
  read(text, { numbers = "", flags = "" }) {
    const isKnown = ([name, , amount]) => name && (typeof amount === "boolean" ? flags : numbers).split("|").includes(name);
    return typedChanges(text).every(isKnown) ? text : undefined;
  },
};

export const changesIn = (text, names, isFlag, group, source) =>
  typedChanges(text)
    .filter(([name, , amount]) => names.split("|").includes(name) && (typeof amount === "boolean") === isFlag)
    .map(([, how, amount, own]) => change(how, amount, own || group, source));

const flatChanges = (changes) => (Array.isArray(changes) ? [].concat(...changes.map(flatChanges)) : [changes]);
const canStack = ({ how }) => how === "add" || how === "multiply";

// Above 0 for a bonus, and below for a penalty.
const strength = ({ how, amount }) => (typeof amount === "string" ? Number(Boolean(amount)) : subtract(amount, Number(how === "multiply")));

// Each change that does anything, with whether it counts.
function stacked(changes) {
  const live = flatChanges(changes).filter((each) => !canStack(each) || strength(each));
  const best = new Map();
  for (const each of live) {
    const key = each.group && canStack(each) ? [plainName(each.group), each.how, compare(strength(each), 0) > 0].join("|") : each;
    if (!best.has(key) || compare(abs(strength(each)), abs(strength(best.get(key)))) > 0) best.set(key, each);
  }
  const counting = new Set(best.values());
  return live.map((each) => Object.assign({ counts: counting.has(each) }, each));
}

// In the order: set, add, multiply, at least, at most.
export function modified(base, changes, kind) {
  const all = stacked(changes);
  const amounts = (how) => all.filter((each) => each.counts && each.how === how).map((each) => each.amount);
  const starts = amounts("set").length ? amounts("set") : [base];
  if (kind === "boolean") return starts.every(Boolean);
  if (kind !== "integer" && kind !== "number") return amounts("add").reduce((dice, more) => addDice(dice, more), starts.pop());
  const scaled = multiply(sum([highest(starts), ...amounts("add")]), product(amounts("multiply")));
  const number = lowest([highest([scaled, ...amounts("at_least")]), ...amounts("at_most")]);
  return kind === "integer" ? floor(number) : number;
}

function effectWords({ how, amount }) {
  if (typeof amount === "boolean") return amount ? "grants it" : "denies it";
  const text = typeof amount === "string" ? amount : digits(amount);
  return { add: text[0] === "-" ? "" : "+", multiply: "\u00d7", set: "set to ", at_least: "at least ", at_most: "at most " }[how] + text;
}

export const sourceLines = (changes) =>
  stacked(changes).map((each) => `${each.source}: ${effectWords(each)}${each.counts ? "" : ", which does not stack"}`).join("\n");
