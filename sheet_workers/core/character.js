// One character for the length of one job: one read, any changes, one write.
import { THIS_ROW, keyOf } from "./graph.js";
import { changesOf } from "./host.js";
import { KIND } from "./kinds.js";
import { Record } from "./record.js";
import { RULES } from "./rules.js";

// A field's `unstored` text is an earlier default, kept for old characters. A new row gets today's.
function dropOldDefaults(row) {
  for (const [name, { unstored }] of Object.entries(row.fields)) {
    if (unstored !== undefined && row.stored(name) === unstored) row.enter(name, undefined);
  }
}

export class Character {
  // `rowId` is the row that THIS_ROW means in the plan.
  constructor(host, plan, snapshot, rowId) {
    Object.assign(this, { host, plan, rowId, edits: 0, removed: [], lists: new Map() });
    this.top = new Record(this, "", { texts: snapshot.attributes });
    for (const listId of plan.lists) {
      this.lists.set(listId, snapshot.lists.get(listId).map((row) => new Record(this, listId, row)));
    }
    this.records().filter((row) => rowId && row.id === rowId && row.isFresh).forEach(dropOldDefaults);
  }

  // Whether this kind of character has an attribute, list or action. A migration sees all.
  has(entry) {
    return !entry.kinds || this.isMigrating || entry.kinds.includes(this.plan.kind || this.top.get(KIND));
  }

  // What only other kinds have stays stored, but a formula sees it as new.
  get(name) {
    const field = RULES.attributes[name];
    return this.has(field) ? this.top.get(name) : field.default;
  }

  items(listId) {
    return this.has(RULES.lists[listId]) ? this.rows(listId) : [];
  }

  rows(listId) {
    return this.lists.get(listId) || [];
  }

  findRow(listId, id) {
    return this.rows(listId).find((row) => row.id && row.id.toLowerCase() === id);
  }

  holds(record) {
    return Boolean(record) && (!record.listId || this.rows(record.listId).includes(record));
  }

  addRow(listId) {
    const row = new Record(this, listId, { texts: new Map(), isNew: true });
    this.lists.set(listId, this.rows(listId).concat(row));
    this.edits++;
    return row;
  }

  removeRow(row) {
    this.lists.set(row.listId, this.rows(row.listId).filter((other) => other !== row));
    if (row.id) this.removed.push({ listId: row.listId, id: row.id });
    this.edits++;
  }

  fillLists() {
    // One list's new rows may change what another wants.
    while (this.plan.fills.map((listId) => RULES.lists[listId]).filter((list) => this.has(list) && list.fill.run(this)).length);
  }

  records() {
    return [this.top].concat(...this.lists.values());
  }

  // With a `seed`, two players who make the same rows at once give them the same ids.
  nameNewRows(seed) {
    this.records().filter((row) => row.isNew && !row.id).forEach((row, place) => {
      row.id = this.host.newRowId(row.listId, seed && { place, text: `${seed} ${row.listId} ${row.source || ""}` });
    });
  }

  affectedIn(record) {
    const beyond = record.isNew || record.id === this.rowId ? 0 : THIS_ROW;
    return Object.keys(record.fields).filter((name) => this.plan.affected.get(keyOf(record.listId, name)) > beyond);
  }

  // `all` writes values even where they read the same already, since a host may not have stored them.
  changes(all) {
    this.nameNewRows();
    this.top.collect(this.affectedIn(this.top), all);
    const rows = this.records().slice(1).map((row) => {
      const { listId, id, isNew, isFresh } = row;
      const names = this.affectedIn(row);
      row.collect(names, all || isFresh);
      return { listId, id, values: row.writes, isNew, isFresh, isComplete: names.length === Object.keys(row.fields).length };
    });
    return changesOf(this.top.writes, rows, this.removed);
  }

  save(then) {
    this.host.write(this.changes(false), then);
  }
}
