// One character for the length of one job: one read, any changes, one write.
import { EVERY_ROW, THIS_ROW, listOf } from "./plan.js";
import { Record, rowPrefix } from "./record.js";
import { RULES } from "./rules.js";

const ORDER = "rp_row_order";
const orderName = (listId) => `_reporder_${RULES.lists[listId].section}`;

// Writing to a deleted row would bring it back broken (W33), and Roll20 may list it a moment longer.
export const deletedRows = new Set();
// Rows whose derived fields have been written, so that an edit need only do what it affects.
export const knownRows = new Set();
export const rowKey = (id) => `${getActiveCharacterId()}/${id.toLowerCase()}`;

// An id as Roll20 makes it: a lower-cased one would be marked broken (W33).
export function newRowId() {
  const id = generateRowID();
  return knownRows.has(rowKey(id)) ? newRowId() : knownRows.add(rowKey(id)) && id;
}

export function deleteRow(section, id) {
  deletedRows.add(rowKey(id));
  removeRepeatingRow(`${section}_${id}`);
}

// Dragged rows are where Roll20 says (W31). Their ids do not tell the age of the rest, so the sheet stamps each.
export function displayOrder(section, ids, stored) {
  const dragged = (stored.get(`_reporder_${section}`) || "").toLowerCase().split(",");
  const rank = (id) => dragged.indexOf(id) + 1 || dragged.length + (Number(stored.get(`${section}_${id}_${ORDER}`)) || 1e15);
  return ids.slice().sort((a, b) => rank(a) - rank(b));
}

// Calls back with what the plan needs. `rowId` is the row that THIS_ROW means.
export function read(plan, rowId, moreNames, then) {
  const listIds = new Set(Array.from(plan.stored.keys()).filter(Boolean));
  const rowIds = new Map();

  function readValues() {
    const names = new Set(moreNames);
    for (const [listId, wanted] of plan.stored) {
      for (const id of listId ? rowIds.get(listId) : [""]) {
        const prefix = listId && rowPrefix(listId, id);
        const least = !listId || id === rowId ? THIS_ROW : EVERY_ROW;
        wanted.forEach((reach, name) => reach >= least && names.add(prefix + name));
      }
    }
    if (plan.fills.length) names.add("rp_filled");
    for (const [listId, ids] of rowIds) {
      const needsOrder = RULES.lists[listId].ordered || plan.isWhole;
      if (needsOrder) names.add(orderName(listId));
      ids.filter((id) => needsOrder || id === rowId).forEach((id) => names.add(rowPrefix(listId, id) + ORDER));
    }
    const deliver = (values) => {
      const stored = new Map();
      for (const name of Object.keys(values)) {
        if (values[name] !== undefined && values[name] !== null) stored.set(name, String(values[name]));
      }
      then({ plan, rowId, rowIds, stored });
    };
    if (names.size) getAttrs(Array.from(names), deliver);
    else deliver({});
  }

  if (!listIds.size) readValues();
  for (const listId of listIds) {
    getSectionIDs(RULES.lists[listId].section, (ids) => {
      const live = ids.map((id) => id.toLowerCase()).filter((id) => !deletedRows.has(rowKey(id)));
      rowIds.set(listId, Array.from(new Set(live)));
      if (rowIds.size === listIds.size) readValues();
    });
  }
}

let lastStamp = 0;

export class Character {
  constructor({ plan, rowId, rowIds, stored }) {
    Object.assign(this, { plan, rowId, stored, kept: plan.kept, changes: 0, removed: [], writes: {} });
    this.top = new Record(this, "");
    this.lists = new Map();
    for (const [listId, ids] of rowIds) {
      this.lists.set(listId, displayOrder(RULES.lists[listId].section, ids, stored).map((id) => new Record(this, listId, id)));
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

  // Each record that the plan affects, with the names affected in it.
  affected() {
    const keys = Array.from(this.plan.affected.keys());
    const records = [[this.top, keys.filter((key) => !listOf(key))]];
    for (const [listId, rows] of this.lists) {
      const fields = Object.keys(RULES.lists[listId].fields);
      const reached = (least) => fields.filter((name) => this.plan.affected.get(`${listId}.${name}`) >= least);
      const [inThisRow, inEveryRow] = [reached(THIS_ROW), reached(EVERY_ROW)];
      for (const row of rows) records.push([row, row.isNew || row.id === this.rowId ? inThisRow : inEveryRow]);
    }
    return records.filter(([record]) => !record.id || !deletedRows.has(rowKey(record.id)));
  }

  // `all` writes the attributes even where they equal the HTML's defaults, which token bars cannot see (P15).
  collectWrites(all) {
    this.nameNewRows();
    const { writes } = this;
    for (const [record, names] of this.affected()) {
      record.collect(names, writes, all && !record.listId);
      if (!record.listId) continue;
      if (record.isNew) writes[`${record.prefix}rp_row_open`] = "0"; // only a row that a player adds starts unfolded
      if (names.length === Object.keys(record.fields).length) knownRows.add(rowKey(record.id));
      const isStamped = record.stored(ORDER) || !(record.isNew || record.id === this.rowId || this.plan.isWhole);
      if (!isStamped) writes[record.prefix + ORDER] = lastStamp = Math.max(Date.now(), lastStamp + 1);
    }
    return writes;
  }

  save(then, all) {
    const writes = this.collectWrites(all);
    this.removed.forEach((row) => deleteRow(RULES.lists[row.listId].section, row.id));
    if (Object.keys(writes).length) setAttrs(writes, { silent: true }, () => then());
    else then();
  }
}
