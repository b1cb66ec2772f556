// The values of one scope: a character's attributes, or one row of a list.
import { fit, readAs, readJson, toText } from "./fields.js";
import { fieldsOf } from "./graph.js";
import { compare, readNumber } from "./numbers.js";

// For each field that follows a formula: the text that the formula last gave. Once the field is edited it is true,
// or for a fleeting edit what the formula gave at the time, with null for "whatever it gives now".
export const marksName = (listId) => (listId ? "rp_row_follow" : "rp_follow");

// A mark ends with what `edits_for` gave, where the field has one.
const BEFORE_SUBJECT = "\x1f";
export const markedText = (mark) => (typeof mark === "string" ? mark.split(BEFORE_SUBJECT)[0] : mark);

// The fields that a player fills in. A form's inputs are stored too, but are no part of the character.
export const editableFields = (listId) => Object.entries(fieldsOf(listId)).filter(([, field]) => !field.formula && !field.isInput);

// What a field reads as while nothing is stored.
export const unstoredText = (field) => (field.unstored !== undefined ? field.unstored : field.follow ? "" : toText(field.default));

export class Record {
  // `row` is as in a snapshot. One that `isNew` gets its id when it is saved.
  constructor(character, listId, row) {
    Object.assign(this, row, { character, listId, fields: fieldsOf(listId), entered: new Map(), writes: {} });
  }

  stored(name) {
    return this.texts.get(name);
  }

  get(name) {
    if (this.cachedAt !== this.character.edits) Object.assign(this, { cache: new Map(), cachedAt: this.character.edits });
    const { cache } = this;
    if (!cache.has(name)) cache.set(name, this.workOut(name, this.fields[name]));
    return cache.get(name);
  }

  workOut(name, field) {
    if (field.kept && this.character.plan.kept.has(name)) return field.kept(this.stored(name));
    const value = field.formula ? field.formula(this.character, this) : readAs(field, this.entry(name));
    return value === undefined ? this.unedited(name) : value;
  }

  unedited(name) {
    const field = this.fields[name];
    return field.follow ? fit(field, field.follow(this.character, this)) : field.default;
  }

  markFor(name) {
    const { editsFor } = this.fields[name];
    return toText(this.unedited(name)) + (editsFor ? BEFORE_SUBJECT + editsFor(this.character, this) : "");
  }

  marks() {
    if (!this.followMarks) this.followMarks = readJson(this.stored(marksName(this.listId)));
    return this.followMarks;
  }

  // The text that was entered and is in force, if there is one. It may be unreadable, or past a limit.
  entry(name) {
    const field = this.fields[name];
    const { text, basis } = this.entered.get(name) || { text: this.stored(name), basis: field.follow && this.marks()[name] };
    if (!field.follow || text === undefined) return text;
    const value = readAs(field, text);
    const isBlank = !text || (field.type.numeric && !text.trim()) || value === "";
    if (isBlank && !(field.table && field.optional)) return undefined;
    const isFormulas = basis === undefined ? isBlank || value === false : text === markedText(basis);
    if (isFormulas && !this.entered.has(name)) return undefined;
    const isOvertaken = field.fleeting && typeof basis === "string" && ![this.markFor(name), toText(this.unedited(name))].includes(basis);
    return isOvertaken && value !== undefined ? undefined : text;
  }

  // With no text, the field goes back to its default or its formula.
  enter(name, text) {
    this.entered.set(name, { text, basis: this.fields[name].fleeting ? this.markFor(name) : undefined });
    this.character.edits++;
  }

  // Why an entry does not count as it stands: "unreadable", "limited", or "".
  fault(name) {
    const field = this.fields[name];
    const text = field.formula ? "" : this.entry(name);
    if (!text || !text.trim()) return "";
    const value = readAs(field, text);
    if (value === undefined) return "unreadable";
    return field.type.numeric && compare(readNumber(text), value) ? "limited" : "";
  }

  // The entry in its standard spelling, or as typed if it has a fault. Null while the field follows its formula.
  entryText(name) {
    if (this.fault(name)) return this.entry(name);
    const field = this.fields[name];
    const text = toText(this.get(name));
    const follows = field.follow && (this.entry(name) === undefined || (field.fleeting && text === toText(this.unedited(name))));
    return follows ? null : text;
  }

  // Whether the sheet decides what the field stores. What a player typed stays as typed.
  isOurs(name, field) {
    if (field.isInput) return false;
    if (field.formula || this.entered.has(name)) return true;
    const text = this.entry(name);
    if (field.renamed && field.renamed.has(text)) return true;
    // A default is stored, so that it stays when the rules change it. A setting's is meant to follow them.
    return field.follow ? text === undefined : !field.isSetting && !this.fault(name) && readAs(field, text) === undefined;
  }

  // Adds to `writes` the fields that differ from what is stored. With `all`, also those that may be unstored.
  collect(names, all) {
    const put = (name, text, value, isDue) => {
      if (isDue || text !== this.stored(name)) this.writes[name] = typeof value === "number" ? value : text;
    };
    const marks = Object.assign({}, this.marks());
    for (const name of names) {
      const [field, value, fault] = [this.fields[name], this.get(name), this.fault(name)];
      const mayBeUnstored = all && !field.formula && !field.isInput && !field.isSetting && this.stored(name) === unstoredText(field);
      if (fault) {
        if (this.entered.has(name) || mayBeUnstored) put(name, this.entry(name), null, all);
      } else if (mayBeUnstored || this.isOurs(name, field)) {
        // A token's bar sees only stored attributes, but nothing needs a row's derived defaults.
        put(name, field.text ? field.text(this.character, this) : toText(value), value, all && (!field.formula || !this.listId));
      }
      if (field.flag) {
        const flag = fault === "limited" ? limitWords(field, this.entry(name), value) : fault && field.type.complaint;
        if (flag !== (this.stored(field.flag) || "")) this.writes[field.flag] = flag;
      }
      if (field.follow) marks[name] = field.fleeting || this.entry(name) === undefined ? this.markFor(name) : true;
    }
    if (names.some((name) => this.fields[name].follow)) put(marksName(this.listId), JSON.stringify(marks));
  }
}

function limitWords(field, text, value) {
  if (!field.isInput || !field.type.isPastLimit(text, field)) return `Counts as ${toText(value)}`;
  return `At ${compare(readNumber(text), value) < 0 ? "least" : "most"} ${toText(value)}`;
}
