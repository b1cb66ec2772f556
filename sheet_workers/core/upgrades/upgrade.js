// Brings a character that other rules stored up to today's, and says what the player should know.
import { Character } from "../character.js";
import { readJson } from "../fields.js";
import { fieldsOf } from "../graph.js";
import { faultWords, withLines } from "../notices.js";
import { requestFor, wholePlan } from "../plan.js";
import { editableFields, marksName, unstoredText } from "../record.js";
import { RULES } from "../rules.js";
import { NEVER_STORED, carry } from "./carrying.js";
import { HISTORY_NAMES, formerNames, historyAfter, isFromOtherVersion, isInUse, namesOf, sourcesOf, standingsIn, storedHistory } from "./history.js";
import { writeWhole } from "./journal.js";

const MOST_FAULTS_NAMED = 8;

const oldNames = ({ old }) => [].concat(...Object.entries(old).map(([name, input]) => namesOf(name, input)));

// Today's fields, and every name and list that a value could be carried or converted from.
function requestAll(history) {
  const request = requestFor(wholePlan(), "", [...HISTORY_NAMES, NEVER_STORED, "rp_notice", "rp_before", "rp_filled"]);
  const migrations = RULES.migrations || [];
  const ask = (from, names) => {
    if (from) request.list(from).isOrdered = true;
    names.forEach((name) => request.add(from, name, true));
  };
  for (const listId of ["", ...Object.keys(RULES.lists)]) {
    const converted = migrations.filter((each) => (each.from || "") === listId).map((each) => oldNames(each));
    for (const from of listId ? [listId, ...sourcesOf(history, listId)] : [""]) {
      const standings = standingsIn(history, from);
      const entered = Object.keys(standings).filter((name) => standings[name][0] !== "D");
      const today = editableFields(listId).map(([name, field]) => formerNames(name, field, standings, fieldsOf(listId)).concat(name));
      ask(from, entered.concat(marksName(listId), ...today, ...converted));
    }
  }
  migrations.forEach((each) => ask(each.from || "", oldNames(each)));
  return request;
}

// The character under today's rules, with the notes of its migrations. Each record knows its texts from `before`.
export function upgraded(host, stored, history) {
  const { snapshot, top, stale } = carry(stored, history);
  const character = new Character(host, wholePlan(), snapshot);
  Object.assign(character.top, top);
  character.removed.push(...stale);
  const notes = RULES.migrate ? RULES.migrate(character, stored, history) : [];
  character.fillLists();
  for (const record of character.records().filter((each) => each.before)) {
    for (const [name, text] of record.texts) {
      if (name in record.writes || (text === record.before.get(name) && !record.isNew)) continue;
      if (text !== undefined) record.writes[name] = text;
      // A setting that nobody touched must not keep a stale value.
      else if (!record.entered.has(name)) record.enter(name, undefined);
    }
  }
  return { character, notes };
}

export function faultNotes(character) {
  const faults = character.records().map((record) =>
    editableFields(record.listId).filter(([name]) => record.fault(name)).map(([name]) => faultWords(record, name))
  );
  const all = [...new Set([].concat(...faults))];
  const more = all.length - MOST_FAULTS_NAMED;
  return all.slice(0, MOST_FAULTS_NAMED).concat(more > 0 ? `${more} more are marked on the sheet.` : []);
}

function renameNotes({ origins, fields }) {
  const renamed = [...origins].filter(([name, origin]) => name !== origin && fields[name].type.numeric);
  return renamed.map(([name, origin]) => `${fields[name].label} is now stored as ${name}. Relink any token bar or macro that uses ${origin}.`);
}

// Keeps in rp_before each entry that is written over or limited, and gives a note for those that a formula replaces.
function keepEntries(character) {
  const [kept, notes] = [readJson(character.top.stored("rp_before")), []];
  for (const record of character.records().filter((each) => each.before)) {
    for (const [name, field] of Object.entries(record.fields)) {
      const text = record.before.get(name);
      const isReplaced = field.formula && isInUse(record.standings[name]) && record.standings[name] !== "D";
      const isConverted = record.entered.has(name) && record.entry(name) !== text && (record.origins.has(name) || text !== unstoredText(field));
      if (!text || !(isReplaced || isConverted || record.fault(name))) continue;
      let key = `${RULES.version} ${[record.listId, record.id || record.source, name].filter(Boolean).join(".")}`;
      while (key in kept && kept[key] !== text) key += "'";
      kept[key] = text;
      if (isReplaced && !record.listId) notes.push(`${name} held "${text}", and is now worked out by the rules.`);
    }
  }
  if (Object.keys(kept).length) character.top.writes.rp_before = JSON.stringify(kept);
  return notes;
}

// `head` holds HISTORY_NAMES as they were just read.
export function upgrade(host, head, then) {
  const history = storedHistory(head);
  host.read(requestAll(history), (stored) => {
    // Another player's sheet may have begun the same upgrade since then.
    if (HISTORY_NAMES.some((name) => stored.attributes.get(name) !== head.get(name))) return then();
    const { character, notes } = upgraded(host, stored, history);
    const { top } = character;
    const news = RULES.news && isFromOtherVersion(history) ? [RULES.news] : [];
    const lines = news.concat(notes, renameNotes(top), keepEntries(character), faultNotes(character));
    if (lines.length) top.writes.rp_notice = withLines(top.stored("rp_notice"), lines);
    // The presses were noted under the old names.
    if (history.wasPlayed) top.writes.rp_undo = "";
    const after = historyAfter(history);
    character.nameNewRows(after.serial);
    // Every default is stored now, since the history will say that it is.
    return writeWhole(host, character.changes(true), after, then);
  });
}
