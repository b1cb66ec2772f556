// Keeps one row for each entry that a list's `fill` formula gives.
import { unique } from "./builtins.js";
import { readJson, toText } from "./fields.js";
import { editableFields } from "./record.js";

const isUntouched = (row, holder) =>
  editableFields(row.listId).every(([name]) => name === holder || (!row.fault(name) && toText(row.get(name)) === toText(row.unedited(name))));

// Tells whether anything changed. rp_filled lists, by list, [entry, whether the sheet made its row].
export function fillList(character, listId, holder, entries) {
  const filled = readJson(character.top.writes.rp_filled || character.top.stored("rp_filled"));
  const offered = new Map(filled[listId]);
  const wanted = unique(entries.filter(Boolean));
  const dropped = Array.from(offered.keys()).filter((entry) => !wanted.includes(entry));
  const fresh = wanted.filter((entry) => !offered.has(entry));
  const rowsOf = (entry) => character.rows(listId).filter((row) => row.get(holder) === entry);
  for (const entry of dropped) {
    const spare = offered.get(entry) && rowsOf(entry).find((row) => isUntouched(row, holder));
    if (spare) character.removeRow(spare);
    offered.delete(entry);
  }
  for (const entry of fresh) {
    offered.set(entry, !rowsOf(entry).length);
    if (offered.get(entry)) Object.assign(character.addRow(listId), { source: entry }).enter(holder, entry);
  }
  if (!dropped.length && !fresh.length) return false;
  filled[listId] = Array.from(offered);
  character.top.writes.rp_filled = JSON.stringify(filled);
  return true;
}
