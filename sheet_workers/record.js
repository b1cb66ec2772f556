// The values of one scope: a character's attributes, or one row of a list.
import { same } from "./builtins.js";
import { fit, readJson, toText } from "./fields.js";
import { readNumber } from "./numbers.js";
import { RULES } from "./rules.js";

// For each field that follows a formula: the text that the formula last gave, or true once edited (null once imported).
export const marksName = (listId) => (listId ? "rp_row_follow" : "rp_follow");
export const rowPrefix = (listId, id) => `${RULES.lists[listId].section}_${id}_`;

export class Record {
  // A row with no id is new; it gets one when it is saved.
  constructor(character, listId, id) {
    Object.assign(this, { character, listId, id, isNew: Boolean(listId) && !id });
    this.fields = listId ? RULES.lists[listId].fields : RULES.attributes;
    this.prefix = listId ? rowPrefix(listId, id) : "";
    this.entered = new Map();
  }

  stored(name) {
    return this.isNew ? undefined : this.character.stored.get(this.prefix + name);
  }

  marks() {
    if (!this.followMarks) this.followMarks = readJson(this.stored(marksName(this.listId)));
    return this.followMarks;
  }

  get(name) {
    const { character } = this;
    if (this.cachedAt !== character.changes) Object.assign(this, { cache: new Map(), cachedAt: character.changes });
    let value = this.cache.get(name);
    if (value === undefined) this.cache.set(name, (value = this.workOut(name, this.fields[name])));
    return value;
  }

  workOut(name, field) {
    if (field.kept && this.character.kept.has(name)) return field.kept(this.stored(name));
    if (field.formula) return field.formula(this.character, this);
    const entry = this.entry(name);
    return entry === undefined ? this.unedited(name) : entry;
  }

  unedited(name) {
    const field = this.fields[name];
    return field.follow ? fit(field, field.follow(this.character, this)) : field.default;
  }

  // What was last entered, and what the field's formula gave at the time.
  lastEntry(name) {
    if (this.entered.has(name)) return this.entered.get(name);
    const field = this.fields[name];
    const text = this.stored(name);
    const value = text === undefined ? text : field.type.read(text, field);
    if (!field.follow) return { value };
    const basis = this.marks()[name];
    const neverWritten = basis === undefined && (value === "" || value === false);
    return text === basis || neverWritten || (value === "" && !field.table) ? {} : { value, basis };
  }

  // The entered value that is in force. A fleeting one lasts until its formula gives something new.
  entry(name) {
    const { value, basis } = this.lastEntry(name);
    const overtaken = this.fields[name].fleeting && typeof basis === "string" && basis !== toText(this.unedited(name));
    return overtaken ? undefined : value;
  }

  enter(name, value) {
    const field = this.fields[name];
    const cleared = field.follow && value === "" && !field.table;
    const basis = field.fleeting ? toText(this.unedited(name)) : undefined;
    this.entered.set(name, cleared ? {} : { value, basis });
    this.character.changes++;
  }

  // Adds the fields that differ from what is stored to `writes`.
  collect(names, writes, all) {
    const write = (name, text, value) => {
      if (all || text !== this.stored(name)) writes[this.prefix + name] = typeof value === "number" ? value : text;
    };
    let marks;
    for (const name of names) {
      const field = this.fields[name];
      const value = this.get(name);
      const text = field.text ? field.text(this.character, this) : toText(value);
      const workedOut = field.formula || (field.follow && this.entry(name) === undefined);
      const typed = !workedOut && field.type.numeric ? readNumber(this.stored(name) || "") : undefined;
      const adjusted = typed === undefined ? field.renamed && field.renamed.has(this.stored(name)) : !same(typed, value);
      if (workedOut || adjusted || this.isNew || this.entered.has(name)) write(name, text, value);
      if (field.follow) {
        marks = marks || Object.assign({}, this.marks());
        marks[name] = workedOut || field.fleeting ? toText(this.unedited(name)) : true;
      }
    }
    if (marks) write(marksName(this.listId), JSON.stringify(marks));
  }
}
