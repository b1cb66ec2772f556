// Roll20's dice language (R11-R17).

import { Emitter } from "../emitter.js";

const MAX_DICE = 999;
const MOST_TERMS = 500; // so also how deep brackets may nest
const FUNCTIONS = { floor: Math.floor, ceil: Math.ceil, round: Math.round, abs: Math.abs };
const PRODUCTS = { "*": (a, b) => a * b, "/": (a, b) => a / b, "%": (a, b) => a % b };

/** A fault in a macro. It stops the message, as on Roll20. */
export class MacroError extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** Gives the faces in `fixed` first, then random ones. Emits `drawn` when it uses one up. */
export class DiceCup extends Emitter {
  fixed = [];

  discard() {
    const face = this.fixed.shift();
    this.emit("drawn");
    return face;
  }

  draw(lowest, highest) {
    if (!this.fixed.length) return lowest + Math.floor(Math.random() * (highest - lowest + 1));
    const face = this.discard();
    if (Number.isInteger(face) && face >= lowest && face <= highest) return face;
    throw new MacroError(
      "dice",
      `The fixed face ${face} is not on a die that shows ${lowest} to ${highest}.`,
    );
  }
}

/** Returns {expression, total, dice, junk, hasSidelessDice}, where `junk` is trailing text that Roll20 ignores. */
export function rollFormula(expression, cup) {
  // A sign at the very end is such text too (R16).
  const formula = expression.trimEnd().replace(/(?<=.)[+-]$/, "");
  const reader = new FormulaReader(formula, cup);
  const total = reader.sum()();
  if (!Number.isFinite(total)) reader.fail("the result is not a number");
  const { dice, hasSidelessDice } = reader;
  const junk = (reader.rest + expression.slice(formula.length)).trim();
  return { expression, total: total || 0, dice, junk, hasSidelessDice };
}

const add = (numbers) => numbers.reduce((total, number) => total + number, 0);
const kept = (items) => items.filter((item) => item.kept);

/**
 * Rolls dice as it reads them. Each rule returns a function that gives its value, because a group
 * may still drop some of the dice inside it.
 */
class FormulaReader {
  dice = [];
  terms = 0;
  hasSidelessDice = false;

  constructor(text, cup) {
    this.text = this.rest = text;
    this.cup = cup;
  }

  fail(reason, kind = "dice") {
    const at = this.text.length - this.rest.length + 1;
    throw new MacroError(kind, `Cannot roll "${this.text}" at character ${at}: ${reason}.`);
  }

  /** Consumes and returns a match at the very start of what is left. */
  take(pattern) {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length);
    return match;
  }

  /** The same, after any spaces and labels. */
  token(pattern) {
    while (this.take(/^\s*\[[^\]\n]*\]|^\s+/));
    return this.take(pattern);
  }

  sum() {
    const terms = [this.product(true)];
    for (let sign; (sign = this.token(/^(\+\s*-|-\s*\+|[+-])/));) {
      const term = this.product(false);
      terms.push(sign[0] === "+" ? term : () => -term());
    }
    return () => add(terms.map((term) => term()));
  }

  product(mayBeSigned) {
    let value = this.power(mayBeSigned);
    for (let operator; (operator = this.token(/^[*/%]/));) {
      const [left, right, apply] = [value, this.power(true), PRODUCTS[operator[0]]];
      value = () => apply(left(), right());
    }
    return value;
  }

  power(mayBeSigned) {
    const sign = this.token(/^[+-]/);
    if (sign && !mayBeSigned) this.fail("two signs in a row (R16)");
    const base = this.term();
    const exponent = this.token(/^\*\*/) ? this.power(true) : () => 1;
    return () => (sign?.[0] === "-" ? -1 : 1) * base() ** exponent();
  }

  term() {
    if (++this.terms > MOST_TERMS) this.fail(`the tabletop reads at most ${MOST_TERMS} terms`, "unmodelled");
    const call = this.token(/^(floor|ceil|round|abs)(?=\()/);
    if (call) {
      const argument = this.quantity();
      return () => FUNCTIONS[call[1]](argument());
    }
    if (this.take(/^\{/)) return this.group();
    const quantity = this.quantity();
    if (/^t\[/i.test(this.rest)) this.fail("the tabletop does not model rollable tables", "unmodelled");
    if (this.take(/^d(?=[\d(f])/i)) return this.roll(quantity ? Math.round(quantity()) : 1);
    return quantity ?? this.fail(this.rest ? `unexpected "${this.rest}"` : "a number is missing at the end");
  }

  /** A number or a bracketed formula, else null. */
  quantity() {
    const number = this.take(/^(\d+(\.\d+)?|\.\d+)(e[+-]?\d+)?/);
    if (number) return () => Number(number[0]);
    if (!this.take(/^\(/)) return null;
    const inner = this.sum();
    if (!this.token(/^\)/)) this.fail("a bracket is not closed");
    return inner;
  }

  roll(count) {
    const fate = this.take(/^f/i);
    const [lowest, highest] = fate ? [-1, 1] : [1, Math.round(this.quantity()())];
    if (count < 0 || count > MAX_DICE) this.fail(`the number of dice must be 0 to ${MAX_DICE} (R11)`);
    if (highest < 0 && count > 0) this.fail("a die needs at least one side (R11)");
    const modifiers = this.modifiers(lowest, highest);
    if (highest === 0) {
      this.hasSidelessDice ||= count > 0;
      return () => 0;
    }
    const first = this.dice.length;

    const draw = () => {
      if (this.dice.length - first > 10 * MAX_DICE) this.fail("it never stops rolling");
      const face = this.cup.draw(lowest, highest);
      const die = { sides: fate ? "F" : highest, face, value: face, kept: true };
      die.critical = modifiers.critical.length
        ? modifiers.critical.some((test) => test(face))
        : face === highest;
      die.fumble = modifiers.fumble.length ? modifiers.fumble.some((test) => test(face)) : face === lowest;
      this.dice.push(die);
      return die;
    };
    const pool = Array.from({ length: count }, () => rollOneDie(draw, modifiers)).flat();
    keepAndDrop(pool, modifiers);
    return () => score(pool, modifiers);
  }

  group() {
    const members = [];
    do {
      const first = this.dice.length;
      const before = this.rest;
      const total = this.sum();
      const text = before.slice(0, before.length - this.rest.length).replace(/\[[^\]]*\]/g, "");
      members.push({
        total,
        value: total(),
        kept: true,
        dice: this.dice.slice(first),
        rolls: /d[\d(f]/i.test(text.replace(/round/g, "")),
      });
    } while (this.token(/^,/));
    if (!this.token(/^\}/)) this.fail("a group is not closed");
    if (new Set(members.map((member) => member.rolls)).size > 1)
      this.fail("a group mixes dice and bare numbers (R15)");
    const modifiers = this.modifiers();

    const [only] = members;
    if (members.length === 1 && only.dice.length) {
      const bonus = only.value - add(kept(only.dice).map((die) => die.value));
      keepAndDrop(only.dice, modifiers);
      if (!modifiers.success) return only.total;
      return () =>
        score(
          only.dice.map((die) => ({ ...die, value: die.value + bonus })),
          modifiers,
        );
    }
    keepAndDrop(members, modifiers);
    for (const member of members) if (!member.kept) member.dice.forEach((die) => (die.kept = false));
    return () => score(members, modifiers);
  }

  modifiers(lowest, highest) {
    const found = { critical: [], fumble: [], reroll: [], selections: [] };
    const equals = (target) => (value) => value === target;
    for (;;) {
      let match;
      if ((match = this.take(/^([kd])([hl]?)(\d+)/i))) {
        const keep = match[1].toLowerCase() === "k";
        const high = match[2] ? match[2].toLowerCase() === "h" : keep;
        found.selections.push({ keep, high, count: Number(match[3]) });
      } else if ((match = this.take(/^c([sf])/i))) {
        const list = match[1].toLowerCase() === "s" ? found.critical : found.fumble;
        list.push(this.comparison() ?? this.fail(`${match[0]} needs a number`));
      } else if ((match = this.take(/^!(!|p)?/i))) {
        found.explode = { style: match[1]?.toLowerCase(), test: this.comparison() ?? equals(highest) };
      } else if ((match = this.take(/^r(o?)/i))) {
        found.reroll.push(this.comparison() ?? equals(lowest));
        found.once = Boolean(match[1]);
      } else if (this.take(/^f(?=[<>=\d])/i)) {
        found.failure = this.comparison();
      } else if (/^[<>=]\d/.test(this.rest)) {
        found.success = this.comparison();
      } else if (/^mt?(?![a-z])/i.test(this.rest)) {
        this.fail("the tabletop does not model matching dice", "unmodelled");
      } else if (!this.take(/^s[ad]?/i)) {
        return found;
      }
    }
  }

  /** Comparisons include the number itself (R12). */
  comparison() {
    const match = this.take(/^([<>=]?)(\d+)/);
    if (!match) return null;
    const target = Number(match[2]);
    return (value) =>
      match[1] === ">" ? value >= target : match[1] === "<" ? value <= target : value === target;
  }
}

/** One die with its rerolls and explosions. Returns the entries that count as separate dice. */
function rollOneDie(draw, { reroll, once, explode }) {
  let die = draw();
  while (reroll.some((test) => test(die.face))) {
    die.kept = false;
    die = draw();
    if (once) break;
  }
  const chain = [die];
  while (explode?.test(chain.at(-1).face)) {
    const extra = draw();
    if (explode.style === "p") extra.value -= 1;
    chain.push(extra);
  }
  if (explode?.style !== "!") return chain;
  const total = add(chain.map((link) => link.value));
  chain.forEach((link) => (link.value = 0));
  die.value = total;
  return [die];
}

function keepAndDrop(items, { selections }) {
  for (const { keep, high, count } of selections) {
    const ranked = kept(items).sort((a, b) => (high ? b.value - a.value : a.value - b.value));
    for (const item of keep ? ranked.slice(count) : ranked.slice(0, count)) item.kept = false;
  }
}

function score(items, { success, failure }) {
  const values = kept(items).map((item) => item.value);
  if (!success) return add(values);
  return values.filter(success).length - (failure ? values.filter(failure).length : 0);
}
