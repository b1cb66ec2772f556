// One character for the length of one job: one read, any changes, one write.
import { THIS_ROW, keyOf } from "./graph.js";
import { Record } from "./record.js";
import { RULES } from "./rules.js";
import { ORDER, deleteRow, deletedRows, displayOrder, knownRows, newRowId, rowKey, rowPrefix, sectionOf, write } from "./storage.js";

let lastStamp = 0;

export class Character {
  constructor(snapshot) {
    Object.assign(this, snapshot, { writes: {}, lists: new Map() });
    if (RULES.makesEntries) Object.assign(this, { changes: 0, removed: [] });
    this.top = new Record(this, "", "");
    for (const listId of this.plan.lists) {
      const ids = displayOrder(sectionOf(listId), this.rowIds.get(sectionOf(listId)), this.stored);
      this.lists.set(listId, ids.map((id) => new Record(this, listId, id)));
    }
  }

  get(name) {
    return this.top.get(name);
  }

  rows(listId) {
    return this.lists.get(listId);
  }

  findRow(listId, id) {
    return this.rows(listId).find((row) => row.id && row.id.toLowerCase() === id);
  }

  holds(record) {
    return Boolean(record) && (!record.listId || this.rows(record.listId).includes(record));
  }

  addRow(listId) {
    const row = new Record(this, listId);
    this.lists.set(listId, this.rows(listId).concat(row));
    this.changes++;
    return row;
  }

  removeRow(row) {
    this.lists.set(row.listId, this.rows(row.listId).filter((other) => other !== row));
    if (row.id) this.removed.push(row);
    this.changes++;
  }

  fillLists() {
    // One list's new rows may change what another wants.
    while (this.plan.fills.filter((listId) => RULES.lists[listId].fill.run(this)).length);
  }

  nameNewRows() {
    for (const row of [].concat(...this.lists.values()).filter((each) => !each.id)) {
      row.id = newRowId();
      row.prefix = rowPrefix(row.listId, row.id);
    }
  }

  records() {
    return [this.top].concat(...this.lists.values()).filter(({ id }) => !id || !deletedRows.has(rowKey(id)));
  }

  isThisRow(record) {
    return record.isNew || record.id === this.rowId;
  }

  affectedIn(record) {
    const beyond = this.isThisRow(record) ? 0 : THIS_ROW;
    return Object.keys(record.fields).filter((name) => this.plan.affected.get(keyOf(record.listId, name)) > beyond);
  }

  // `all` writes the attributes even where they equal the HTML's defaults, which token bars cannot see (P15).
  collectWrites(all) {
    const { writes } = this;
    if (RULES.makesEntries) this.nameNewRows();
    for (const record of this.records()) {
      const names = this.affectedIn(record);
      record.collect(names, all && !record.id);
      if (!record.id) continue;
      // Only a row that a player adds starts unfolded.
      if (RULES.makesEntries && record.isNew) writes[`${record.prefix}rp_row_open`] = "0";
      if (names.length === Object.keys(record.fields).length) knownRows.add(rowKey(record.id));
      if (!record.stored(ORDER) && (this.isThisRow(record) || this.plan.isWhole)) {
        writes[record.prefix + ORDER] = lastStamp = Math.max(Date.now(), lastStamp + 1);
      }
    }
    return writes;
  }

  save(then, all) {
    const writes = this.collectWrites(all);
    if (RULES.makesEntries) this.removed.forEach((row) => deleteRow(sectionOf(row.listId), row.id));
    return Object.keys(writes).length ? write(writes, then) : then();
  }
}
