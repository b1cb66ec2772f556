// What a character remembers of the rules that it was played under, in rp_history:
//   build     the rules that last upgraded it
//   serial    how many times it has been upgraded or replaced
//   systems   for each system in their chain, { identity, version, migrations }
//   fields    by list, with "" for the attributes, the standing of each name
//   lists     the standing of each list
// A standing is one letter: Entered, Follows a formula, Derived, or a List. A name that is no longer in use
// adds ">" and the name that its value moved to, if any. So a rename needs no record of having run.
import { plainObject, readJson } from "../fields.js";
import { fieldsOf } from "../graph.js";
import { RULES } from "../rules.js";

export const HISTORY_NAMES = ["rp_history", "rp_pending", "rp_version", "rp_system", "rp_migrated"];

export const isInUse = (standing) => Boolean(standing) && !standing.includes(">");
export const movedTo = (standing) => (standing || "").split(">")[1];

// Format 1 kept one system, and one list of ids in which "was:x" meant that x had been renamed.
export function format1History(system, version, migrated) {
  const history = { serial: 0, systems: [{ identity: system, version, migrations: migrated }], fields: plainObject(), lists: plainObject() };
  for (const id of migrated.filter((each) => each.startsWith("was:"))) {
    const [name, list = ""] = id.slice(4).split(".").reverse();
    // It noted a list's rows under whatever the list was called at the time.
    const today = Object.keys(RULES.lists).find((each) => namesOf(each, RULES.lists[each]).includes(list));
    for (const listId of today ? namesOf(today, RULES.lists[today]) : [list]) history.fields[listId] = plainObject(history.fields[listId], { [name]: "E>" });
    if (!list) history.lists[name] = "L>";
  }
  return Object.assign(history, { wasPlayed: Boolean(version), sawDefaults: Boolean(version) });
}

export function storedHistory(attributes) {
  const history = readJson(attributes.get("rp_history"));
  if (Array.isArray(history.systems) && history.fields && history.serial) {
    return Object.assign(history, { fields: plainObject(history.fields), lists: plainObject(history.lists), wasPlayed: true, isExact: true });
  }
  const [system, version, migrated] = ["rp_system", "rp_version", "rp_migrated"].map((name) => attributes.get(name) || "");
  return format1History(system, version, migrated.split(",").filter(Boolean));
}

export const namesOf = (id, entry) => [id].concat(entry.was || []);

// Only the leading numbers count, so 1.10 is after 1.9, and 1.0-beta2 is no later than 1.0.
export function isLater(theirs, ours) {
  const [a, b] = [theirs, ours].map((text) => (/\d+(\.\d+)+|\d+(-\d+)*/.exec(text) || [""])[0].split(/[.-]/));
  return a.map((number, index) => number - (b[index] || 0)).find(Boolean) > 0;
}

export const isSameSystem = (record, system) =>
  [system.identity, system.name].includes(record.identity) || (!record.identity && system === RULES.systems[RULES.systems.length - 1]);

export const isFromNewerRules = ({ systems }) =>
  systems.some((record) => RULES.systems.some((system) => isSameSystem(record, system) && isLater(record.version, system.version)));

// A new character has no version, and one that comes from the base game has none of these house rules.
export function isFromOtherVersion({ systems, wasPlayed }) {
  const ours = RULES.systems[RULES.systems.length - 1];
  return wasPlayed && systems.some((record) => isSameSystem(record, ours) && record.version !== ours.version);
}

// Today's systems with all their migrations, and whatever else the character had.
export function systemsAfter({ systems }) {
  const today = RULES.systems.map((system, index) => {
    const own = (RULES.migrations || []).filter((each) => each.system === index).map((each) => each.ids[0]);
    const earlier = systems.filter((record) => isSameSystem(record, system)).map((record) => record.migrations);
    const migrations = [...new Set(own.concat(...earlier))].filter((id) => !id.startsWith("was:"));
    return { identity: system.identity, version: system.version, migrations };
  });
  return systems.filter((record) => record.migrations.length && !RULES.systems.some((system) => isSameSystem(record, system))).concat(today);
}

// The standings of one scope, once today's `entries` are in use. `formers` gives the names that one took over.
function standingsAfter(before, entries, letter, formers) {
  const after = plainObject();
  for (const [name, standing] of Object.entries(before || {})) after[name] = isInUse(standing) ? `${standing}>` : standing;
  for (const [name, entry] of entries) formers(name, entry).forEach((former) => (after[former] = `${letter(entry)}>${name}`));
  for (const [name, entry] of entries) after[name] = letter(entry);
  return after;
}

// The names that an entry's value may be under: those that the rules give, or where it was last moved to.
// The second serves when an earlier build is pasted back.
export function formerNames(name, entry, standings, today) {
  const names = [].concat(entry.was || []);
  let last = name;
  for (let steps = 0; movedTo(standings[last]) && steps < 100; steps++) last = movedTo(standings[last]);
  const isFree = last !== name && !Object.entries(today).some(([id, other]) => namesOf(id, other).includes(last));
  return isFree ? names.concat(last) : names;
}

export const standingsIn = (history, listId) => plainObject(history.fields[listId]);

// The stored lists whose rows belong in one of today's.
export function sourcesOf(history, listId) {
  const formers = formerNames(listId, RULES.lists[listId], history.lists, RULES.lists);
  return formers.filter((former) => !history.lists[former] || isInUse(history.lists[former]));
}

export function historyAfter(history) {
  const fields = plainObject(history.fields);
  for (const listId of ["", ...Object.keys(RULES.lists)]) {
    const source = listId && sourcesOf(history, listId).find((former) => history.lists[former]);
    const [before, today] = [standingsIn(history, source || listId), fieldsOf(listId)];
    const entries = Object.entries(today).filter(([name, field]) => !name.startsWith("rp_") && !field.isInput);
    const letter = (field) => (field.formula ? "D" : field.follow ? "F" : "E");
    fields[listId] = standingsAfter(before, entries, letter, (name, field) => formerNames(name, field, before, today));
  }
  const lists = standingsAfter(history.lists, Object.entries(RULES.lists), () => "L", (id, list) => formerNames(id, list, history.lists, RULES.lists));
  return { build: RULES.build, serial: history.serial + 1, systems: systemsAfter(history), fields, lists };
}
