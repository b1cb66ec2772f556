// Remembers what the last action changed, in rp_undo, and takes it back.
import { readJson, toText } from "./fields.js";

const asStored = (value) => (value === undefined ? null : toText(value));
const address = (record) => [record.listId, (record.id || "").toLowerCase()];

// What was entered, even if its formula has since overtaken it.
function lastEdit(record, name) {
  const { value, basis } = record.lastEntry(name);
  return value !== undefined && record.fields[name].fleeting && toText(value) === basis ? undefined : value;
}

export function remember(run) {
  const { character, action } = run;
  if (action.isUndo) return;
  character.nameNewRows();
  const earlier = run.earlier.slice();
  // An edit that the action overtook, without setting its field, comes back too.
  for (const record of character.records()) {
    for (const name of character.affectedIn(record).filter((each) => record.fields[each].fleeting)) {
      const value = lastEdit(record, name);
      if (value !== undefined && record.entry(name) === undefined) earlier.push([record, name, value]);
    }
  }
  if (!earlier.length && !run.added.length && !run.removed.length) return;
  const entries = (row) =>
    Object.keys(row.fields)
      .filter((name) => !row.fields[name].formula)
      .map((name) => [name, asStored(lastEdit(row, name))]);
  const lasting = (record) => !run.added.includes(record);
  // A row that stood in for an unsaved one, and was then removed, has no id.
  run.removed.filter((row) => !row.id).forEach((row) => Object.assign(row, { id: "unsaved" }));
  character.top.writes.rp_undo = JSON.stringify({
    label: action.label,
    // Latest first, so that restoring in order ends on each field's oldest value.
    earlier: earlier
      .filter(([record]) => lasting(record))
      .map(([record, name, value]) => [...address(record), name, asStored(value)])
      .reverse(),
    added: run.added.filter((row) => character.holds(row)).map(address),
    removed: run.removed.filter(lasting).map((row) => [...address(row), entries(row)]),
  });
}

export function undo(run) {
  const { character } = run;
  const last = readJson(character.top.stored("rp_undo"));
  if (!last.label) run.refuse("There is nothing to undo.");
  const restored = new Map();
  const changes = [];
  // A list or a field that a later build no longer has is passed over.
  for (const [listId, id, entries] of last.removed.filter(([each]) => character.rows(each))) {
    restored.set(id, character.addRow(listId));
    changes.push(...entries.map((entry) => [restored.get(id), ...entry]));
  }
  const find = (listId, id) =>
    listId ? restored.get(id) || (character.rows(listId) && character.findRow(listId, id)) : character.top;
  changes.push(...last.earlier.map(([listId, id, name, text]) => [find(listId, id), name, text]));
  const possible = changes.filter(([record, name]) => record && record.fields[name] && record.fields[name].type);
  last.added.map(([listId, id]) => find(listId, id)).filter(Boolean).forEach((row) => character.removeRow(row));
  // A fleeting edit needs its formula's inputs back first.
  for (const isFleeting of [false, true]) {
    for (const [record, name, text] of possible) {
      const field = record.fields[name];
      if (Boolean(field.fleeting) !== isFleeting) continue;
      record.enter(name, text === null ? undefined : field.type.read(text, field));
    }
  }
  character.top.writes.rp_undo = "";
  run.say(0, `Took back: ${last.label}.`);
}
