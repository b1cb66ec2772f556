// Brings what an older build stored into today's fields. Old values stay where they are.
import { Character } from "./character.js";
import { readAs, readJson, toText } from "./fields.js";
import { fieldsOf } from "./graph.js";
import { Performance } from "./performance.js";
import { wholePlan } from "./plan.js";
import { RULES } from "./rules.js";
import { displayOrder, marksName, newRowId, read, rowPrefix, sectionIds, sectionOf, write } from "./storage.js";

const oldNames = (change) => change.names || Object.keys(change.old);
const isDeclared = (listId, name) => Object.keys(fieldsOf(listId)).includes(name);

// The prefix of each stored record that a change reads: every row of its section, or the character.
const prefixes = (change, ids) => (change.section ? ids.get(change.section).map((id) => `${change.section}_${id}_`) : [""]);

function oldRows({ section }, ids, stored) {
  return displayOrder(section, [...ids.get(section)].sort(), stored).map((id) => `${section}_${id}_`);
}

function renameField({ list = "", names: [oldName], to }, snapshot, put) {
  const field = fieldsOf(list)[to];
  for (const prefix of list ? snapshot.rowIds.get(sectionOf(list)).map((id) => rowPrefix(list, id)) : [""]) {
    const [value, present] = [oldName, to].map((name) => snapshot.stored.get(prefix + name));
    if (!value || (present && (field.follow || present !== toText(field.default)))) continue;
    put(prefix + to, value);
    const marks = readJson(snapshot.stored.get(prefix + marksName(list)));
    if (field.follow) put(prefix + marksName(list), JSON.stringify(Object.assign(marks, { [to]: marks[oldName] })));
  }
}

function renameList(change, snapshot, put, ids) {
  const filled = readJson(snapshot.stored.get("rp_filled"));
  if (filled[change.was]) put("rp_filled", JSON.stringify(Object.assign(filled, { [change.list]: filled[change.was] })));
  for (const from of oldRows(change, ids, snapshot.stored)) {
    const id = newRowId();
    snapshot.rowIds.get(sectionOf(change.list)).push(id);
    put(`${rowPrefix(change.list, id)}rp_row_open`, "0");
    for (const name of change.names.filter((each) => snapshot.stored.has(from + each))) {
      put(rowPrefix(change.list, id) + name, snapshot.stored.get(from + name));
    }
  }
}

// Runs the steps for the character, for each row of a list, or for each row of a list that is gone.
function runSteps(change, character, ids, { rp_system: system, rp_version: version }) {
  const { list = "", section } = change;
  const names = oldNames(change);
  const isGone = Boolean(section) && !list;
  const sources = isGone
    ? oldRows(change, ids, character.stored).map((prefix) => ({ prefix }))
    : (list ? character.rows(list).filter((row) => !row.isNew) : [character.top]);
  // A name that the sheet still declares reads as its default even where nothing was ever stored.
  const telling = names.filter((name) => isGone || !isDeclared(list, name));
  // Roll20 stores no default, yet a player of an earlier version saw one.
  const sawDefault = system === RULES.name && version && version !== RULES.version && telling.some((name) => change.old[name].default);
  const notes = [];
  for (const source of sources) {
    const textOf = (name) =>
      source.entered && source.entered.has(name) ? toText(source.get(name)) : character.stored.get(source.prefix + name);
    if (!(telling.length ? sawDefault || telling.some(textOf) : version)) continue;
    const run = new Performance(character, change, [], false);
    if (list) run.values.row = source;
    for (const name of names) {
      const input = change.old[name];
      const value = readAs(input, textOf(name));
      run.values[`old_${name}`] = value === undefined ? input.default : value;
    }
    change.steps(character, run.values, run);
    notes.push(...run.notes.map((note) => note.text));
  }
  return notes;
}

function migratedValues(due, snapshot, ids, origin) {
  const before = new Map(snapshot.stored);
  const renamed = {};
  const put = (name, text) => snapshot.stored.set(name, (renamed[name] = text));
  due.filter((each) => !each.steps).forEach((each) => (each.to ? renameField : renameList)(each, snapshot, put, ids));
  const character = new Character(snapshot);
  const notes = [].concat(...due.filter((each) => each.steps).map((each) => runSteps(each, character, ids, origin)));
  if (!character.changes && !notes.length && !Object.keys(renamed).length) return {};
  const writes = Object.assign(renamed, character.collectWrites(false));
  // Where a new value takes an old one's name, the old one is kept here.
  const kept = readJson(before.get("rp_before"));
  for (const name of [].concat(...due.map((each) => namesRead(each, ids)))) {
    if (name in writes && before.get(name) && !name.includes("rp_")) kept[`${RULES.version} ${name}`] = before.get(name);
  }
  writes.rp_before = JSON.stringify(kept);
  if (notes.length) writes.rp_notice = [...new Set([before.get("rp_notice"), ...notes])].filter(Boolean).join("\n");
  return writes;
}

function namesRead(change, ids) {
  const names = oldNames(change).concat(change.section ? "rp_row_order" : []);
  const order = change.section ? [`_reporder_${change.section}`] : [];
  return order.concat(...prefixes(change, ids).map((prefix) => names.map((name) => prefix + name)));
}

// All that a migration will write is stored first, new row ids included. If the sheet is closed midway,
// the next opening writes just the same again, so nothing is converted twice and no row is doubled.
export function migrate(values, then) {
  const applied = String(values.rp_migrated || "").split(",").filter(Boolean);
  // What the last action changed was noted under the old names, so it can no longer be taken back.
  const finish = ({ writes, ids }) => {
    const done = { rp_migrated: ids, rp_pending: "", rp_undo: "" };
    write(writes, () => write(done, () => migrate(Object.assign({}, values, done), then)));
  };
  const interrupted = readJson(values.rp_pending);
  if (interrupted.writes) return finish(interrupted);
  const due = RULES.changes.filter((change) => !applied.includes(change.id));
  if (!due.length) return then();
  return sectionIds(due.map((change) => change.section).filter(Boolean), (ids) => {
    const names = ["rp_before", "rp_filled", "rp_notice"].concat(...due.map((change) => namesRead(change, ids)));
    read(wholePlan(), "", names, (snapshot) => {
      const writes = migratedValues(due, snapshot, ids, values);
      const pending = { writes, ids: applied.concat(due.map((change) => change.id)).join(",") };
      if (Object.keys(writes).length) write({ rp_pending: JSON.stringify(pending) }, () => finish(pending));
      else write({ rp_migrated: pending.ids, rp_undo: "" }, then);
    });
  });
}
