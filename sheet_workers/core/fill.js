// Keeps one row for each entry that a list's `fill` formula gives.
import { same, unique } from "./builtins.js";
import { readJson } from "./fields.js";

function isUntouched(row, holder) {
  const editable = Object.keys(row.fields).filter((name) => !row.fields[name].formula && name !== holder);
  return editable.every((name) => same(row.get(name), row.unedited(name)));
}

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
    if (offered.get(entry)) character.addRow(listId).enter(holder, entry);
  }
  if (!dropped.length && !fresh.length) return false;
  filled[listId] = Array.from(offered);
  character.top.writes.rp_filled = JSON.stringify(filled);
  return true;
}
