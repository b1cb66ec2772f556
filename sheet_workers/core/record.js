// The values of one scope: a character's attributes, or one row of a list.
import { fit, readAs, readJson, toText } from "./fields.js";
import { fieldsOf } from "./graph.js";
import { compare, readNumber } from "./numbers.js";

// For each field that follows a formula: the text that the formula last gave, or true once edited (null once imported).
export const marksName = (listId) => (listId ? "rp_row_follow" : "rp_follow");

export class Record {
  // `row` is as in a snapshot. One that `isNew` gets its id when it is saved.
  constructor(character, listId, row) {
    Object.assign(this, row, { character, listId, fields: fieldsOf(listId), entered: new Map(), writes: {} });
  }

  stored(name) {
    return this.texts.get(name);
  }

  get(name) {
    if (this.cachedAt !== this.character.edits) {
      Object.assign(this, { cache: new Map(), cachedAt: this.character.edits });
    }
    const { cache } = this;
    if (!cache.has(name)) cache.set(name, this.workOut(name, this.fields[name]));
    return cache.get(name);
  }

  workOut(name, field) {
    if (field.kept && this.character.plan.kept.has(name)) return field.kept(this.stored(name));
    const value = field.formula ? field.formula(this.character, this) : this.entry(name, field);
    if (field.follow && value === undefined) return this.unedited(name);
    return value === undefined ? field.default : value;
  }

  // The entered value that is in force, if there is one.
  entry(name, field = this.fields[name]) {
    if (field.follow) return this.standingEdit(name);
    if (this.entered.has(name)) return this.entered.get(name).value;
    return readAs(field, this.stored(name));
  }

  unedited(name) {
    const field = this.fields[name];
    return field.follow ? fit(field, field.follow(this.character, this)) : field.default;
  }

  marks() {
    if (!this.followMarks) this.followMarks = readJson(this.stored(marksName(this.listId)));
    return this.followMarks;
  }

  // What was last entered, and what the field's formula gave at the time.
  lastEntry(name) {
    if (this.entered.has(name)) return this.entered.get(name);
    const field = this.fields[name];
    const text = this.stored(name);
    const value = readAs(field, text);
    if (!field.follow) return { value };
    const basis = this.marks()[name];
    const neverWritten = basis === undefined && (value === "" || value === false);
    return text === basis || neverWritten || (value === "" && !field.table) ? {} : { value, basis };
  }

  // A fleeting edit lasts until its formula gives something new.
  standingEdit(name) {
    const { value, basis } = this.lastEntry(name);
    const overtaken = this.fields[name].fleeting && typeof basis === "string" && basis !== toText(this.unedited(name));
    return overtaken ? undefined : value;
  }

  enter(name, value) {
    const field = this.fields[name];
    const cleared = field.follow && value === "" && !field.table;
    const basis = field.fleeting ? toText(this.unedited(name)) : undefined;
    this.entered.set(name, cleared ? {} : { value, basis });
    this.character.edits++;
  }

  // Whether the sheet decides what the field stores. What a player typed stays as typed while it holds.
  isOurs(name, field) {
    if (field.follow && this.entry(name) === undefined) return true;
    if (field.renamed && field.renamed.has(this.stored(name))) return true;
    if (this.isNew || this.entered.has(name)) return true;
    const typed = field.formula || !field.type.numeric ? undefined : readNumber(this.stored(name) || "");
    return typed === undefined ? field.formula : compare(typed, this.get(name));
  }

  // Adds the fields that differ from what is stored to `writes`.
  collect(names, all) {
    const put = (name, text, value) => {
      if (all || text !== this.stored(name)) this.writes[name] = typeof value === "number" ? value : text;
    };
    for (const name of names) {
      const [field, value] = [this.fields[name], this.get(name)];
      if (this.isOurs(name, field)) put(name, field.text ? field.text(this.character, this) : toText(value), value);
    }
    this.collectMarks(names.filter((name) => this.fields[name].follow), put);
  }

  collectMarks(names, put) {
    const marks = Object.assign({}, this.marks());
    for (const name of names) {
      marks[name] = this.fields[name].fleeting || this.entry(name) === undefined ? toText(this.unedited(name)) : true;
    }
    if (names.length) put(marksName(this.listId), JSON.stringify(marks));
  }
}
