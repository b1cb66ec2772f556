// A handful of dice, and what its suffix does with the faces. formula/dice.py is its twin.
import { sum } from "../builtins.js";

const MOST_EXPLOSIONS = 20;
const MOST_ROUNDS = 20;
export const CLAUSE = "(?:!!?|ro?)(?:[<>=]?\\d{1,7})?|[kd][hl][1-9]\\d{0,2}|[<>=]\\d{1,7}";

// A suffix's parts by what they do. Null if it has two of a sort.
export function clausesOf(suffix) {
  const found = suffix.split("[")[0].match(new RegExp(CLAUSE, "g")) || [];
  const bySort = {};
  for (const clause of found) bySort[{ "!": "explode", r: "reroll", k: "keep", d: "keep" }[clause[0]] || "success"] = clause;
  return Object.keys(bySort).length === found.length ? bySort : null;
}

// As on Roll20, ">5" is 5 or more and "<2" is 2 or less.
function facesTest(clause, otherwise) {
  if (!clause) return () => false;
  const [, sign, number] = /([<>]?)(\d+)/.exec(clause) || ["", "", otherwise];
  return (face) => face === Number(number) || sign === (face > number ? ">" : "<");
}

function keepAndCount(dice, { keep, success }) {
  const kept = dice.filter((die) => !die.isRerolled);
  if (keep) {
    const [way, count] = [/kh|dl/.test(keep) ? -1 : 1, Number(keep.slice(2))];
    kept.sort((a, b) => way * (a.value - b.value) || dice.indexOf(a) - dice.indexOf(b));
    const dropped = kept.splice(keep[0] === "k" ? count : Math.max(0, kept.length - count));
    dropped.forEach((die) => (die.isDropped = true));
  }
  kept.forEach((die) => (die.isSuccess = facesTest(success)(die.value)));
  const total = success ? kept.filter((die) => die.isSuccess).length : sum(kept.map((die) => die.value));
  return { total, dice, kept: kept.map((die) => die.value), dropped: dice.filter((die) => die.isDropped).map((die) => die.value) };
}

function compounded(chain) {
  const parts = chain.filter((die) => !die.isRerolled).map((die) => die.value);
  return chain.filter((die) => die.isRerolled).concat({ value: sum(parts), isExploded: parts.length > 1 });
}

// `plain(count, sides)` gives the faces of plain dice, which is all that a host must roll (X24).
export function settle(number, sides, suffix, plain) {
  const clauses = clausesOf(suffix);
  const lowest = suffix[0] === "F" ? -1 : 1;
  const [highest, isOnce] = [lowest + sides - 1, /^ro/.test(clauses.reroll || "")];
  const [asksReroll, explodes] = [facesTest(clauses.reroll, lowest), facesTest(clauses.explode, highest)];
  const rerolls = (face) => asksReroll(face) && (isOnce || !asksReroll(lowest) || !asksReroll(highest));
  const chains = Array.from({ length: number }, () => []);
  for (let [pending, round] = [chains, 0]; pending.length; round++) {
    // Throwing among the faces that stand has the same odds as rerolling for ever.
    const standing = round >= MOST_ROUNDS && Array.from({ length: sides }, (_, place) => lowest + place).filter((face) => isOnce || !rerolls(face));
    const faces = plain(pending.length, standing ? standing.length : sides);
    pending = pending.filter((chain, place) => {
      const value = standing ? standing[faces[place] - 1] : faces[place] + lowest - 1;
      const isRerolled = rerolls(value) && !(isOnce && chain.length && chain[chain.length - 1].isRerolled);
      const isExploded = !isRerolled && explodes(value) && chain.filter((die) => die.isExploded).length < MOST_EXPLOSIONS;
      chain.push({ value, isRerolled, isExploded });
      return isRerolled || isExploded;
    });
  }
  return keepAndCount([].concat(...chains.map((chain) => (/^!!/.test(clauses.explode || "") ? compounded(chain) : chain))), clauses);
}

export const spellHandful = (number, sides, suffix) => `${number}d${suffix[0] === "F" ? "" : sides}${suffix}`;
