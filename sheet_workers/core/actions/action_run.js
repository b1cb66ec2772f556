// One run through an action's steps. Dice come from the host, later, so a run may be repeated.
import { same, sum } from "../builtins.js";
import { fit, toText } from "../fields.js";
import { fieldWords } from "../notices.js";
import { clamp, compare } from "../numbers.js";

// Thrown to end a run: with `refusal`, or with the `handful` of dice that it must wait for.
export class Stop {
  constructor(why) {
    Object.assign(this, why);
  }
}

export class ActionRun {
  // `faces` holds the faces of each handful so far. A rehearsal takes the rest to be ones.
  constructor(character, action, faces, isRehearsal) {
    Object.assign(this, { character, action, faces, isRehearsal });
    Object.assign(this, { throws: [], notes: [], secrets: [], added: [], removed: [] });
    // Results that no step has made yet show through as blanks.
    this.values = Object.create(Object.assign(Object.create(null), action.blanks));
    this.rolls = new Map();
  }

  made(name) {
    return Object.prototype.hasOwnProperty.call(this.values, name);
  }

  // `step` is the step's number among all the action's steps, at any depth.
  roll(step, name, label, formula) {
    const before = this.throws.length;
    const value = formula();
    const throws = this.throws.slice(before);
    const kept = [].concat(...throws.map((each) => each.kept));
    throws.forEach((each) => Object.assign(each, { label }));
    Object.assign(this.values, { [name]: value, [`${name}.natural`]: sum(kept), [`${name}.faces`]: kept });
    this.rolls.set(name, { step, value, throws });
  }

  dice(count, sides, keep, isSubtracted) {
    const [number, size] = [clamp(count, 0, 999), clamp(sides, 0, 1000000)];
    if (!number || !size) return 0;
    const handful = `${number}d${size}${keep}`;
    const faces = this.faces[this.throws.length] || (this.isRehearsal && Array(number).fill(1));
    if (!faces) throw new Stop({ handful });
    // This holds whether or not the host lists the dropped dice.
    const best = () => faces.slice().sort((a, b) => (keep[1] === "h" ? b - a : a - b));
    const kept = keep ? best().slice(0, Number(keep.slice(2))) : faces;
    this.throws.push({ handful, faces, kept, isSubtracted });
    return sum(kept);
  }

  set(record, name, wanted) {
    if (!this.character.holds(record)) return;
    const field = record.fields[name];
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
    // So a pool that loses nothing still follows its maximum.
    if (!same(value, now)) record.enter(name, toText(value));
  }

  add(listId, values) {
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

  say(step, text) {
    if (text) this.notes.push({ step, text });
  }

  whisper(text) {
    if (text) this.secrets.push(text);
  }

  refuse(refusal) {
    throw new Stop({ refusal });
  }
}

// Rolls dice text such as "2d6+1".
export function throwText(run, text) {
  const terms = (text.match(/[+-]?[^+-]+/g) || []).map((term) => {
    const [, sign, count, sides, keep] = /^([+-]?)(\d*)d?(\d*)(.*)$/.exec(term);
    const value = sides ? run.dice(Number(count || 1), Number(sides), keep, sign === "-") : Number(count);
    return sign === "-" ? -value : value;
  });
  return sum(terms);
}
