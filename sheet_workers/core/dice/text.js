// Dice as a value: text such as "2d6[fire]+might". formula/dice_text.py is its twin.
import { clamp, withPlainMinus } from "../numbers.js";
import { CLAUSE, clausesOf, spellHandful } from "./handful.js";

const MOST_TERMS = 10;
const LARGEST_FLAT = 999999999;
const DICE_LABEL = "\\[[^\\[\\]\\r\\n]{1,30}\\]";
const DICE_NAME = "[a-z][a-z0-9_]*";
const DICE_TERM = `([+-]?)(?:(\\d{0,3}|\\(${DICE_NAME}\\))d([1-9]\\d{0,5}|1000000|[fF%])((?:${CLAUSE}){0,4})|(\\d{1,9}|${DICE_NAME}))(${DICE_LABEL})?(?=[+-]|$)`;

// Each term as written, up to the first that cannot be read.
function writtenTerms(text) {
  const [pattern, terms] = [new RegExp(DICE_TERM, "yu"), []];
  for (let found; (found = pattern.exec(text)); ) {
    const [whole, sign, count = "", sides = "", suffix = "", flat = "", label = ""] = found;
    terms.push({ whole, sign, start: count || flat, name: (/[a-z]\w*/.exec(count || flat) || [""])[0], sides, suffix, label });
  }
  return terms;
}

// Each of "might old:might" is a name, or a former name with today's.
export const diceNames = (text) => new Map(text.split(" ").map((each) => [each.split(":")[0], each.split(":").pop()]));

// The standard spelling, or undefined where it cannot be read.
export function readDice(text, names) {
  const pieces = text.split(new RegExp(`(${DICE_LABEL})`, "u"));
  if (pieces.some((piece, place) => !(place % 2) && /\d\s+\d/.test(piece))) return undefined;
  const unwrapped = (_, name, die) => (die ? `(${name})d` : name);
  const tidied = (piece) => withPlainMinus(piece).replace(/\s/g, "").toLowerCase().replace(/@\{(\w+)\}(d?)/g, unwrapped);
  const tidy = pieces.map((piece, place) => (place % 2 ? piece : tidied(piece))).join("");
  const terms = writtenTerms(tidy);
  const isWhole = terms.map(({ whole }) => whole).join("") === tidy && terms.length <= MOST_TERMS;
  if (!isWhole || terms.some(({ name, suffix }) => !clausesOf(suffix) || (name && !names.has(name)))) return undefined;
  const spelling = ({ sign, start, name, sides, suffix, label }) =>
    `${sign}${name ? start.replace(name, names.get(name)) : start}${sides && "d"}${sides.toUpperCase()}${suffix}${label}`;
  return terms.map(spelling).join("");
}

// A term with no `sides` is a flat number. One with a `name` takes its count from that attribute.
export const diceTerms = (text) =>
  writtenTerms(text).map((term) => Object.assign(term, { sign: term.sign === "-" ? -1 : 1, count: Number(term.start || 1) }));

// Like dice are joined where they first stand, and flat numbers are summed at the end.
function spellTerms(terms) {
  const joined = new Map();
  terms.forEach((term, place) => {
    const { sign, count, name, sides, suffix, label } = term;
    const key = name || clausesOf(suffix).keep ? place : [sides && sign, sides, suffix, label].join(" ");
    if (!joined.has(key)) joined.set(key, Object.assign({}, term, { count: 0 }));
    joined.get(key).count += sides ? count : sign * count;
  });
  const spelt = ({ sign, count, name, sides, suffix, label }) => {
    const amount = name ? (sides ? `(${name})` : name) : Math.min(Math.abs(count), sides ? 999 : LARGEST_FLAT);
    return amount ? `${(name || sides ? sign : count) < 0 ? "-" : "+"}${amount}${sides && "d"}${sides}${suffix}${label}` : "";
  };
  const all = [...joined.values()];
  return all.filter(({ sides }) => sides).concat(all.filter(({ sides }) => !sides)).map(spelt).join("").replace(/^\+/, "");
}

export function handfulText(count, sides, suffix) {
  const [number, size] = [clamp(count, 0, 999), clamp(sides, 0, 1000000)];
  return number && size ? spellHandful(number, size, suffix) : "";
}

const timesOver = (text, times, isRepeated) =>
  spellTerms([].concat(...diceTerms(text).map((term) => Array(isRepeated(term) ? clamp(times, 0, 999) : 1).fill(term))));

export const builtDice = (text) => readDice(text, new Map()) || "";
export const flatText = (number) => String(clamp(number, -LARGEST_FLAT, LARGEST_FLAT) || "");
export const addDice = (first, second) => spellTerms(diceTerms(first).concat(diceTerms(second)));
export const negateDice = (text) => spellTerms(diceTerms(text).map((term) => Object.assign(term, { sign: -term.sign })));
export const repeatDice = (text, times) => timesOver(text, times, () => true);
export const scaleDice = (text, times) => timesOver(text, times, (term) => term.sides);

// The clause goes first, since after "!" or "r" it would say which faces those mean.
export function countSuccesses(text, lowest) {
  const others = (suffix) => Object.entries(clausesOf(suffix)).map(([sort, clause]) => (sort === "success" ? "" : clause)).join("");
  const counting = (term) => Object.assign(term, { suffix: term.sides && `>${clamp(lowest, 0, 1000001)}${others(term.suffix)}` });
  return spellTerms(diceTerms(text).map(counting));
}
