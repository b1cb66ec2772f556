// One run through an action's steps. Dice come from the host, later, so a run may be repeated.
import { same, sum } from "../builtins.js";
import { settle, spellHandful } from "../dice/handful.js";
import { diceTerms } from "../dice/text.js";
import { fit, toText } from "../fields.js";
import { fieldsOf } from "../graph.js";
import { fieldWords } from "../notices.js";
import { clamp, compare, floor, multiply } from "../numbers.js";
import { RULES } from "../rules.js";
import { checkFields } from "./readiness.js";

// Thrown to end a run: with `refusal`, the `handful` of plain dice that it must wait for, or an `unread` attribute.
export class Stop {
  constructor(why) {
    Object.assign(this, why);
  }
}

export class ActionRun {
  // `faces` holds the faces of each plain handful so far. A rehearsal takes the rest to be ones.
  constructor(character, action, faces, isRehearsal) {
    Object.assign(this, { character, action, faces, isRehearsal });
    Object.assign(this, { asked: 0, throws: [], notes: [], secrets: [], assigned: [], added: [], removed: [], scene: {} });
    // Results that no step has made yet show through as blanks.
    this.values = Object.create(Object.assign(Object.create(null), action.blanks));
  }

  made(name) {
    return Object.prototype.hasOwnProperty.call(this.values, name);
  }

  roll(name, formula) {
    const before = this.throws.length;
    const value = formula();
    const throws = this.throws.slice(before);
    const all = (part) => [].concat(...throws.map((each) => each[part]));
    throws.forEach((each) => Object.assign(each, { result: name }));
    Object.assign(this.values, { [name]: value, [`${name}.natural`]: sum(all("total")), [`${name}.faces`]: all("kept"), [`${name}.dropped`]: all("dropped") });
  }

  dice(count, sides, suffix) {
    const [number, size] = [clamp(count, 0, 999), clamp(sides, 0, 1000000)];
    if (!number || !size) return 0;
    const fall = settle(number, size, suffix, (more, among) => {
      const faces = this.faces[this.asked++] || (this.isRehearsal && Array(more).fill(1));
      if (!faces) throw new Stop({ handful: `${more}d${among}`, isFate: suffix[0] === "F" && among === size });
      return faces;
    });
    this.throws.push(Object.assign(fall, { handful: spellHandful(number, size, suffix), sides: size }));
    return fall.total;
  }

  set(record, name, wanted) {
    const field = this.character.holds(record) && name && record.fields[name];
    if (!field || !this.character.has(field)) return;
    const now = record.get(name);
    if (this.action.isMigration) {
      // It stores a number that is past a limit, so that the limit costs nothing for good.
      const value = field.type.numeric ? field.type.trim(wanted) : fit(field, wanted);
      if (!field.follow || !same(value, now) || record.fault(name)) record.enter(name, toText(value));
      return;
    }
    const most = field.pool && record.get(`${name}_max`);
    const value = fit(field, field.pool ? clamp(wanted, 0, most) : wanted);
    if (field.pool && compare(now, most) > 0 && compare(wanted, most) > 0) {
      this.say(-1, `${fieldWords(record, name)} was above its maximum, and is now ${toText(value)}.`);
    }
    this.assigned.push({ record, name, before: now, value, wanted });
    // So a pool that loses nothing still follows its maximum.
    if (!same(value, now)) record.enter(name, toText(value));
  }

  clear(record, name) {
    const field = this.character.holds(record) && name && record.fields[name];
    if (!field || !this.character.has(field)) return;
    const before = record.get(name);
    record.enter(name, undefined);
    this.assigned.push({ record, name, before, value: record.get(name), wanted: record.get(name) });
  }

  add(listId, values) {
    if (!this.character.has(RULES.lists[listId])) return null;
    const row = this.character.addRow(listId);
    this.added.push(row);
    Object.entries(values).forEach(([name, value]) => this.set(row, name, value));
    return row;
  }

  remove(row) {
    if (!this.character.holds(row)) return;
    this.removed.push(row);
    this.character.removeRow(row);
  }

  // `step` is the step's number among all the action's steps, at any depth.
  say(step, text) {
    if (text) this.notes.push({ step, text });
  }

  whisper(text) {
    if (text) this.secrets.push(text);
  }

  refuse(refusal) {
    throw new Stop({ refusal });
  }

  // A rule's own refusal, whose card names the row.
  forbid(refusal) {
    throw new Stop({ refusal, title: this.action.isTitledByRow && this.action.card.title(this.character, this.values) });
  }
}

// The values for a copy of a row, in the order of `names`. A field that follows its formula goes on doing so.
export function copyOf(source, listId, names, changed) {
  const values = {};
  for (const name of names) {
    const isFollowing = () => fieldsOf(listId)[name].follow && source.fields[name].follow && source.entry(name) === undefined;
    if (Object.keys(changed).includes(name)) values[name] = changed[name];
    else if (source && !isFollowing()) values[name] = source.get(name);
  }
  return values;
}

function attributeIn(run, name) {
  if (!run.character.plan.needed.has(name) && run.character.has(RULES.attributes[name])) throw new Stop({ unread: name });
  checkFields(run, [name], []);
  return floor(run.character.get(name));
}

// Rolls a dice value such as "2d6+1".
export function throwText(run, text) {
  const amounts = diceTerms(text).map(({ sign, count, name, sides, suffix, label }) => {
    const number = name ? attributeIn(run, name) : count;
    const [size, start] = sides === "F" ? [3, sides] : [Number(sides.replace("%", 100)), ""];
    return multiply(sign, sides ? run.dice(number, size, start + suffix + label) : number);
  });
  return sum(amounts);
}
