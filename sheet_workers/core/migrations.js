// Brings what an older build stored into today's fields. Old values stay where they are.
import { ActionRun } from "./action_run.js";
import { Character } from "./character.js";
import { readAs, readJson, toText } from "./fields.js";
import { fieldsOf } from "./graph.js";
import { changesOf } from "./host.js";
import { requestFor, wholePlan } from "./plan.js";
import { marksName } from "./record.js";
import { RULES } from "./rules.js";

const oldNames = (change) => change.names || Object.keys(change.old);
const isDeclared = (listId, name) => Object.keys(fieldsOf(listId)).includes(name);
const storedIn = (snapshot, listId) => (listId ? snapshot.lists.get(listId) : [{ texts: snapshot.attributes }]);

function renameField({ list = "", names: [oldName], to }, snapshot, put) {
  const field = fieldsOf(list)[to];
  for (const { texts } of storedIn(snapshot, list)) {
    const [value, present] = [oldName, to].map((name) => texts.get(name));
    if (!value || (present && (field.follow || present !== toText(field.default)))) continue;
    put(texts, to, value);
    const marks = readJson(texts.get(marksName(list)));
    if (field.follow) put(texts, marksName(list), JSON.stringify(Object.assign(marks, { [to]: marks[oldName] })));
  }
}

function renameList({ list, from, names }, snapshot, put, host) {
  const filled = readJson(snapshot.attributes.get("rp_filled"));
  if (filled[from]) put(snapshot.attributes, "rp_filled", JSON.stringify(Object.assign(filled, { [list]: filled[from] })));
  for (const old of snapshot.lists.get(from)) {
    const row = { id: host.newRowId(list), texts: new Map(), isCopy: true };
    snapshot.lists.get(list).push(row);
    for (const name of names.filter((each) => old.texts.has(each))) put(row.texts, name, old.texts.get(name));
  }
}

// Runs the steps for the character, for each row of a list, or for each row of a list that is gone.
function runSteps(change, character, snapshot) {
  const { list = "", from } = change;
  const [system, version] = ["rp_system", "rp_version"].map((name) => snapshot.attributes.get(name));
  const names = oldNames(change);
  const isGone = Boolean(from) && !list;
  const sources = isGone ? snapshot.lists.get(from) : list ? character.rows(list).filter((row) => !row.isNew) : [character.top];
  // A name that the sheet still declares reads as its default even where nothing was ever stored.
  const telling = names.filter((name) => isGone || !isDeclared(list, name));
  // No default is stored, yet a player of an earlier version saw one.
  const sawDefault = system === RULES.name && version && version !== RULES.version && telling.some((name) => change.old[name].default);
  const notes = [];
  for (const source of sources) {
    const textOf = (name) => (source.entered && source.entered.has(name) ? toText(source.get(name)) : source.texts.get(name));
    if (!(telling.length ? sawDefault || telling.some(textOf) : version)) continue;
    const run = new ActionRun(character, change, [], false);
    if (list) run.values.row = source;
    for (const name of names) {
      const value = readAs(change.old[name], textOf(name));
      run.values[`old_${name}`] = value === undefined ? change.old[name].default : value;
    }
    change.steps(character, run.values, run);
    notes.push(...run.notes.map((note) => note.text));
  }
  return notes;
}

function migrated(host, due, snapshot) {
  const renamed = new Map();
  const put = (texts, name, text) => renamed.set(texts.set(name, text), Object.assign({}, renamed.get(texts), { [name]: text }));
  due.filter((each) => !each.steps).forEach((each) => (each.to ? renameField : renameList)(each, snapshot, put, host));
  const character = new Character(host, wholePlan(), snapshot);
  const notes = [].concat(...due.filter((each) => each.steps).map((each) => runSteps(each, character, snapshot)));
  if (!character.edits && !notes.length && !renamed.size) return null;
  for (const record of character.records()) {
    Object.assign(record.writes, renamed.get(record.texts));
    if (record.isCopy) record.isNew = true;
  }
  const changes = character.changes(false);
  // Where a new value takes an old one's name, the old one is kept here.
  const kept = readJson(character.top.stored("rp_before"));
  for (const record of character.records().filter((each) => !each.isNew)) {
    for (const name of [].concat(...due.filter((each) => (each.list || "") === record.listId).map(oldNames))) {
      const key = [record.listId, record.id, name].filter(Boolean).join(".");
      if (name in record.writes && record.stored(name)) kept[`${RULES.version} ${key}`] = record.stored(name);
    }
  }
  changes.attributes.rp_before = JSON.stringify(kept);
  if (notes.length) changes.attributes.rp_notice = [...new Set([character.top.stored("rp_notice"), ...notes])].filter(Boolean).join("\n");
  return changes;
}

// All that a migration will write is stored first, new row ids included. If the sheet is closed midway,
// the next opening writes just the same again, so nothing is converted twice and no row is doubled.
export function migrate(host, stored, then) {
  const applied = (stored.get("rp_migrated") || "").split(",").filter(Boolean);
  // What the last action changed was noted under the old names, so it can no longer be taken back.
  const finish = ({ changes, writes, ids }) => {
    const again = () => migrate(host, new Map([["rp_migrated", ids]]), then);
    host.write(changes || changesOf(writes), () => host.write(changesOf({ rp_migrated: ids, rp_pending: "", rp_undo: "" }), again));
  };
  const interrupted = readJson(stored.get("rp_pending"));
  if (interrupted.ids) return finish(interrupted);
  const due = RULES.changes.filter((change) => !applied.includes(change.id));
  if (!due.length) return then();
  const request = requestFor(wholePlan(), "", ["rp_before", "rp_filled", "rp_notice", "rp_system", "rp_version"]);
  for (const change of due) {
    if (change.from) request.list(change.from).isOrdered = true;
    oldNames(change).forEach((name) => request.add(change.from, name, true));
  }
  return host.read(request, (snapshot) => {
    const pending = { changes: migrated(host, due, snapshot), ids: applied.concat(due.map((change) => change.id)).join(",") };
    if (pending.changes) host.write(changesOf({ rp_pending: JSON.stringify(pending) }), () => finish(pending));
    else host.write(changesOf({ rp_migrated: pending.ids, rp_undo: "" }), then);
  });
}
