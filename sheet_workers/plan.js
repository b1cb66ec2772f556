// Works out from the dependency graph what a change affects, and what must be read for it.
// A key is "level", "bag" for which rows a list has, or "bag.weight". Each key has a reach.
import { marksName } from "./record.js";
import { RULES } from "./rules.js";

export const THIS_ROW = 1;
export const EVERY_ROW = 2;

const own = (object, key) => (Object.prototype.hasOwnProperty.call(object, key) ? object[key] : undefined);
export const fieldKeys = (listId) => Object.keys(RULES.lists[listId].fields).map((name) => `${listId}.${name}`);
export const reaching = (keys, reach) => (keys || []).map((key) => [key, reach]);
export const everyKey = () =>
  Object.keys(RULES.attributes).concat(...Object.keys(RULES.lists).map((id) => [id].concat(fieldKeys(id))));

const places = new Map();
function placeOf(key) {
  if (!places.has(key)) {
    const [first, name] = key.split(".");
    const list = own(RULES.lists, first);
    const field = name ? list.fields[name] : own(RULES.attributes, first) || {};
    places.set(key, { listId: list ? first : "", name: name || first, field });
  }
  return places.get(key);
}

export const listOf = (key) => placeOf(key).listId;
export const fieldAt = (key) => placeOf(key).field;

function sources(key, reach) {
  const field = fieldAt(key);
  return reaching(field.reads, EVERY_ROW).concat(reaching(field.own, reach));
}

let readers;
function dependents(key, reach) {
  if (!readers) {
    readers = new Map(everyKey().map((each) => [each, []]));
    for (const reader of everyKey()) {
      for (const [source, how] of sources(reader, THIS_ROW)) readers.get(source).push([reader, how]);
    }
  }
  return readers.get(key).map(([reader, how]) => [reader, Math.max(how, reach)]);
}

function spread(seeds, neighbours) {
  const reached = new Map();
  for (const pending = seeds.slice(); pending.length; ) {
    const [key, reach] = pending.pop();
    if (reach > (reached.get(key) || 0)) {
      reached.set(key, reach);
      pending.push(...neighbours(key, reach));
    }
  }
  return reached;
}

export const newRowIn = (listId) => [[listId, EVERY_ROW]].concat(reaching(fieldKeys(listId), THIS_ROW));

// A plan depends on the rules alone, so it is made once. Nothing may alter it.
const plans = new Map();

// With `trustTotals`, a stored total that the change does not affect is read in place of its list.
export function makePlan(changed, alsoRead, trustTotals) {
  const request = JSON.stringify([changed, alsoRead, trustTotals]);
  if (!plans.has(request)) plans.set(request, newPlan(changed, alsoRead, trustTotals));
  return plans.get(request);
}

function newPlan(changed, alsoRead, trustTotals) {
  const affected = spread(changed, dependents);
  const isWhole = Boolean(readers) && affected.size === readers.size; // as when the sheet is opened
  const isDue = ({ fill }) => fill && (fill.reads.some((key) => affected.has(key)) || isWhole);
  const due = Object.keys(RULES.lists).filter((id) => isDue(RULES.lists[id]));
  const unplanned = due.filter((id) => !fieldKeys(id).concat(id).every((key) => affected.has(key)));
  if (unplanned.length) return newPlan(changed.concat(...unplanned.map(newRowIn)), alsoRead, trustTotals);

  const forFills = due.map((id) => reaching(RULES.lists[id].fill.reads.concat(fieldKeys(id)), EVERY_ROW));
  const kept = new Set();
  const needed = spread(Array.from(affected).concat(alsoRead, ...forFills), (key, reach) => {
    if (!trustTotals || !fieldAt(key).kept || affected.has(key)) return sources(key, reach);
    kept.add(key);
    return [];
  });
  return { affected, kept, isWhole, stored: storedNames(needed, affected, kept), fills: due };
}

// The names to read and their reach, for each list that is needed and for "", the attributes.
function storedNames(needed, affected, kept) {
  const scopes = new Map();
  for (const [key, neededReach] of needed) {
    const { listId, name, field } = placeOf(key);
    if (!scopes.has(listId)) scopes.set(listId, new Map());
    const names = scopes.get(listId);
    // A derived value is read only where it is trusted, or may have to be written.
    const reach = field.formula && !kept.has(key) ? affected.get(key) : neededReach;
    if (key === listId || !reach) continue;
    names.set(name, reach);
    if (field.follow) names.set(marksName(listId), Math.max(reach, names.get(marksName(listId)) || 0));
  }
  return scopes;
}
