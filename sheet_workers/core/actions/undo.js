// Remembers what the last few presses changed, in rp_undo, and takes them back.
import { readJson } from "../fields.js";
import { Record, editableFields } from "../record.js";
import { RULES } from "../rules.js";
import { cardPart } from "./cards.js";

const MOST_PRESSES = 5;

const address = (record) => [record.listId, (record.id || "").toLowerCase()];
const entries = (row) => editableFields(row.listId).map(([name]) => [name, row.entryText(name)]);
const recordAt = (character, [listId, id]) => (listId ? character.findRow(listId, id) : character.top);
const pressesOf = (character) => readJson(character.top.stored("rp_undo")).presses || [];
const store = (character, presses) => (character.top.writes.rp_undo = JSON.stringify({ presses: presses.slice(-MOST_PRESSES) }));

// A row's button is told from its fellows by its card's subtitle.
function nameOf(run) {
  const { label, list } = run.action;
  const [title, subtitle] = [cardPart(run, "title") || label, cardPart(run, "subtitle")];
  return list && subtitle && title === label ? `${title} (${subtitle})` : title;
}

// `earlier` is the character as it was before the run.
export function remember(run, earlier) {
  const { character } = run;
  if (run.action.isForgotten) return;
  character.nameNewRows();
  const changed = [];
  for (const record of character.records().filter((each) => !each.isNew || each === run.values.row)) {
    const before = record.isNew ? new Record(earlier, record.listId, { texts: new Map() }) : recordAt(earlier, address(record));
    for (const name of character.affectedIn(record).filter((each) => !record.fields[each].formula && !record.fields[each].isInput)) {
      const texts = [before, record].map((each) => each.entryText(name));
      if (texts[0] !== texts[1]) changed.push([address(record), name, ...texts]);
    }
  }
  const added = run.added.filter((row) => character.holds(row)).map((row) => [address(row), entries(row)]);
  const removed = run.removed.filter((row) => !row.isNew).map((row) => [address(row), entries(recordAt(earlier, address(row)))]);
  store(character, pressesOf(character).concat({ name: nameOf(run), changed, added, removed }));
}

export function undo(run) {
  const { character } = run;
  const presses = pressesOf(character);
  const last = presses.pop();
  if (!last) run.refuse("There is nothing to undo.");
  // What was changed since stays. All of that is found out before anything is put back.
  const left = new Set();
  const stands = (record, name, text) =>
    record.entryText(name) === text || !left.add(record.listId ? RULES.lists[record.listId].label : record.fields[name].label);
  const present = (items) => items.map(([place, ...rest]) => [recordAt(character, place), ...rest]).filter(([record]) => record);
  const restored = present(last.changed).filter(([record, name, , after]) => character.has(record.fields[name]) && stands(record, name, after));
  const unwanted = present(last.added).filter(([row, texts]) => texts.every(([name, text]) => stands(row, name, text)));
  unwanted.forEach(([row]) => character.removeRow(row));
  for (const [[listId, id], texts] of last.removed.filter(([[each]]) => character.has(RULES.lists[each]))) {
    const row = character.addRow(listId);
    restored.push(...texts.map((entry) => [row, ...entry]));
    // The row has a new id, which the earlier presses must know it by.
    character.nameNewRows();
    const places = [].concat(...presses.map((press) => press.changed.concat(press.added))).map(([place]) => place);
    places.filter((place) => place[0] === listId && place[1] === id).forEach((place) => (place[1] = row.id.toLowerCase()));
  }
  // A fleeting edit needs its formula's inputs back first.
  for (const isFleeting of [false, true]) {
    for (const [record, name, text] of restored) {
      if (Boolean(record.fields[name].fleeting) === isFleeting) record.enter(name, text === null ? undefined : text);
    }
  }
  store(character, presses);
  run.say(0, `Took back: ${last.name}.`);
  if (left.size) run.say(0, `Changed since, and left alone: ${[...left].sort().join(", ")}.`);
}
