// Which field reads which. A key is "level", "bag" for which rows a list has, or "bag.weight".
// A key goes with a reach: the row that was edited or pressed, or every row. An attribute's is always the latter.
import { RULES } from "./rules.js";

export const THIS_ROW = 1;
export const EVERY_ROW = 2;
export const graph = new Map();

// A list's id is "" for the attributes.
export const fieldsOf = (listId) => (listId ? RULES.lists[listId].fields : RULES.attributes);
export const keyOf = (listId, name) => (listId ? `${listId}.${name}` : name);
export const keysOf = (listId) => Object.keys(fieldsOf(listId)).map((name) => keyOf(listId, name));
export const reaching = (keys = [], reach = EVERY_ROW) => keys.map((key) => [key, reach]);
export const dependents = (key, reach) => graph.get(key).readers.map(([reader, how]) => [reader, Math.max(how, reach)]);

// With no kind, nothing is left out.
export const isFor = ({ kinds }, kind) => !kinds || !kind || kinds.includes(kind);

export function ofKind(reached, kind) {
  const holder = ({ listId, field }) => (listId ? RULES.lists[listId] : field);
  return reached.filter(([key]) => isFor(holder(graph.get(key)), kind));
}

export function sources(key, reach) {
  const { reads, own } = graph.get(key).field;
  return reaching(reads).concat(reaching(own, reach));
}

export function buildGraph() {
  for (const listId of ["", ...Object.keys(RULES.lists)]) {
    if (listId) graph.set(listId, { listId, field: {}, readers: [] });
    for (const [name, field] of Object.entries(fieldsOf(listId))) {
      graph.set(keyOf(listId, name), { listId, name, field, readers: [] });
    }
  }
  for (const reader of graph.keys()) {
    for (const [key, reach] of sources(reader, THIS_ROW)) graph.get(key).readers.push([reader, reach]);
  }
}

// Every key of one kind of character that the seeds lead to, with its widest reach.
export function spread(seeds, neighbours, kind) {
  const reached = new Map();
  for (const pending = ofKind(seeds, kind); pending.length; ) {
    const [key, reach] = pending.pop();
    if (reach > (reached.get(key) || 0)) {
      reached.set(key, reach);
      pending.push(...ofKind(neighbours(key, reach), kind));
    }
  }
  return reached;
}
