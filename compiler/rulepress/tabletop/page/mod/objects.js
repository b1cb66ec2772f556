// Runs in the Mod sandbox: its own copy of the game's objects, and the functions over them (M2).

import { attributeId } from "../names.js";
import { post, report } from "../worker/environment.js";
import { die, unmodelled } from "./faults.js";

const BARS = [1, 2, 3].flatMap((number) => ["value", "max", "link"].map((part) => `bar${number}_${part}`));
const WRITABLE = {
  attribute: ["current", "max"],
  campaign: ["turnorder"],
  character: ["name", "controlledby"],
  graphic: ["represents", "name", "controlledby", "statusmarkers", ...BARS],
  player: [],
};
export const isModelled = (type) => Object.hasOwn(WRITABLE, type);

/** id -> {record, object}, and the same split by shelf, so that a search need not read every attribute. */
const entries = new Map();
const shelves = new Map();
const shelfOf = ({ _type, _characterid }) => (_type === "attribute" ? _characterid : _type);

/** "id property" -> the number of our last write to it. News that the page sent before hearing that is stale. */
const lastWrites = new Map();
let writes = 0;

/** Read-only properties may be named with or without their underscore. */
const keyIn = (record, name) => [name, `_${name}`].find((key) => Object.hasOwn(record, key));

function add(record) {
  const object = {
    id: record._id,
    get(name) {
      if (!keyIn(record, name)) unmodelled(`the property "${name}" of a ${record._type}`);
      return record[keyIn(record, name)];
    },
    set: (...given) => set(record, given, false),
    setWithWorker: (...given) => set(record, given, true),
    remove() {
      if (!["attribute", "graphic"].includes(record._type)) return unmodelled(`removing a ${record._type}`);
      drop(record);
      write(record, null);
    },
    toJSON: () => ({ ...record }),
  };
  const entry = { record, object };
  entries.set(record._id, entry);
  if (!shelves.has(shelfOf(record))) shelves.set(shelfOf(record), new Map());
  shelves.get(shelfOf(record)).set(record._id, entry);
  return object;
}

function drop(record) {
  entries.delete(record._id);
  shelves.get(shelfOf(record)).delete(record._id);
}

function write(record, changes, withWorker = false) {
  writes++;
  for (const name of ["", ...Object.keys(changes ?? {})]) lastWrites.set(`${record._id} ${name}`, writes);
  post({ type: "write", record, changes, withWorker });
}

function set(record, [first, value], withWorker) {
  const given = typeof first === "string" ? { [first]: value } : first;
  checkValues("set", given);
  const changes = {};
  for (const name of Object.keys(given)) {
    if (WRITABLE[record._type].includes(name)) changes[name] = given[name];
    else unmodelled(`setting "${name}" of a ${record._type}`);
  }
  if ("turnorder" in changes) checkTurns(changes.turnorder);
  if (!Object.keys(changes).length || !entries.has(record._id)) return;
  Object.assign(record, changes);
  write(record, changes, withWorker);
}

function checkValues(caller, values) {
  for (const [name, value] of Object.entries(values)) {
    if (!["string", "boolean"].includes(typeof value) && !Number.isFinite(value))
      die(`${caller} was given ${String(value)} for "${name}" (M24).`);
  }
}

function checkTurns(text) {
  let turns;
  try {
    turns = JSON.parse(text || "[]");
  } catch {
    // Reported below.
  }
  if (!Array.isArray(turns)) die("The turn order must be a list in JSON (M6).");
  if (turns.some((turn) => String(turn?.id) !== "-1" && !turn?._pageid)) die("A token's turn has no _pageid (M15).");
}

/** Takes in the page's records, and gives the events that they amount to: [name, object, previous]. */
export function update(records, heard) {
  const events = [];
  for (const fresh of records) {
    const isStale = (name) => lastWrites.get(`${fresh._id} ${name}`) > heard;
    const { record, object } = entries.get(fresh._id) ?? {};
    if (!record) {
      if (!fresh.gone && !isStale("")) events.push([`add:${fresh._type}`, add(fresh)]);
    } else if (!fresh.gone) {
      const previous = { ...record };
      const changed = Object.keys(fresh).filter((name) => fresh[name] !== record[name] && !isStale(name));
      for (const name of changed) {
        record[name] = fresh[name];
        events.push([`change:${record._type}:${name}`, object, previous]);
      }
      if (changed.length) events.push([`change:${record._type}`, object, previous]);
    } else if (!isStale("")) {
      drop(record);
      events.push([`destroy:${record._type}`, object]);
    }
  }
  return events;
}

export function getObj(type, id) {
  if (!isModelled(type)) unmodelled(`objects of type "${type}"`);
  const entry = entries.get(id);
  return entry?.record._type === type ? entry.object : undefined;
}

export function findObjs(wanted, { caseInsensitive = false } = {}) {
  const type = wanted._type ?? wanted.type;
  if (type !== undefined && !isModelled(type)) unmodelled(`objects of type "${type}"`);
  const shelf = wanted._characterid ?? wanted.characterid ?? (type === "attribute" ? undefined : type);
  const fold = (value) => (caseInsensitive && typeof value === "string" ? value.toLowerCase() : value);
  const matches = ({ record }) =>
    Object.entries(wanted).every(([name, value]) => keyIn(record, name) && fold(record[keyIn(record, name)]) === fold(value));
  const searched = shelf === undefined ? entries : (shelves.get(shelf) ?? new Map());
  return [...searched.values()].filter(matches).map(({ object }) => object);
}

export function createObj(type, given) {
  if (type !== "attribute") return unmodelled(`creating a ${type}`);
  checkValues("createObj", given);
  const { characterid, _characterid = characterid, name, current = "", max = "" } = given;
  if (!getObj("character", _characterid) || typeof name !== "string" || !name)
    die("createObj needs an attribute's name, and the _characterid of a character (M19).");
  const _id = attributeId(_characterid, name);
  if (/_max$/i.test(name)) return report("mod", `createObj made "${name}", which is no attribute's max (W25).`);
  if (entries.has(_id)) {
    report("mod", `createObj made a second attribute called "${name}". The first was kept.`);
    return entries.get(_id).object;
  }
  const record = { _type: type, _id, _characterid, name, current, max };
  write(record, max === "" ? { current } : { current, max });
  return add(record);
}
