// Reads and writes Roll20's attributes, in which a row's field is repeating_<list>_<id>_<field> (H27).
import { hashOf } from "../core/fields.js";
import { noteRead, writeAroundEntries } from "./entries.js";

const ORDER = "rp_row_order";
export const sectionOf = (listId) => `repeating_${listId.replace(/_/g, "")}`;
export const rowPrefix = (listId, id) => (listId ? `${sectionOf(listId)}_${id}_` : "");

// Writing to a deleted row would bring it back broken (W33), and Roll20 may list it a moment longer.
export const deletedRows = new Set();
// Rows whose derived fields have been written, so that an edit need only do what it affects.
export const knownRows = new Set();
export const rowKey = (listId, id) => getActiveCharacterId() + rowPrefix(listId, id.toLowerCase());
const isGone = (listId, id) => deletedRows.has(rowKey(listId, id));
let lastStamp = 0;

// It has a capital, as it must (W33). Should Roll20 order rows by id, these keep their order, before any that it makes.
function seededRowId({ place, text }) {
  const spelt = (number, length) => number.toString(36).padStart(length, "0");
  return `-N${spelt(place, 4)}${spelt(hashOf(text, 2166136261), 7)}${spelt(hashOf(text, place), 7)}`;
}

// An id as Roll20 makes it: a lower-cased one would be marked broken (W33).
function newRowId(listId, seed) {
  if (seed) return seededRowId(seed);
  const id = generateRowID();
  return knownRows.has(rowKey(listId, id)) ? newRowId(listId) : knownRows.add(rowKey(listId, id)) && id;
}

// Calls back with the row ids of each list.
function listRows(listIds, then) {
  const found = new Map();
  if (!listIds.length) then(found);
  for (const listId of listIds) {
    getSectionIDs(sectionOf(listId), (ids) => {
      found.set(listId, [...new Set(ids.map((id) => id.toLowerCase()))].filter((id) => !isGone(listId, id)).sort());
      if (found.size === listIds.length) then(found);
    });
  }
}

// Dragged rows are where Roll20 says (W31). Their ids do not tell the age of the rest, so the sheet stamps each.
function inDisplayOrder(rows, reporder) {
  const dragged = String(reporder || "").toLowerCase().split(",");
  const rank = (row) => dragged.indexOf(row.id) + 1 || dragged.length + (Number(row.texts.get(ORDER)) || 1e15);
  return rows.sort((a, b) => rank(a) - rank(b));
}

function read(request, then) {
  listRows([...request.lists.keys()], (ids) => {
    const namesIn = (listId, id) => {
      const { names, ownNames, isOrdered } = request.lists.get(listId);
      return [...names].concat(id === request.rowId ? [...ownNames, ORDER] : isOrdered ? ORDER : []);
    };
    const wanted = new Set(request.attributes);
    for (const [listId, { isOrdered }] of request.lists) {
      if (isOrdered) wanted.add(`_reporder_${sectionOf(listId)}`);
      for (const id of ids.get(listId)) namesIn(listId, id).forEach((name) => wanted.add(rowPrefix(listId, id) + name));
    }
    const answer = (values) => {
      noteRead(values);
      const isStored = (value) => value !== undefined && value !== null && typeof value !== "function";
      const textsOf = (prefix, names) => new Map(names.filter((name) => isStored(values[prefix + name])).map((name) => [name, String(values[prefix + name])]));
      const lists = new Map();
      for (const listId of request.lists.keys()) {
        const rows = ids.get(listId).map((id) => {
          const names = namesIn(listId, id);
          const texts = textsOf(rowPrefix(listId, id), names);
          return { id, texts, isFresh: names.includes(ORDER) && !texts.get(ORDER) };
        });
        lists.set(listId, inDisplayOrder(rows, values[`_reporder_${sectionOf(listId)}`]));
      }
      then({ attributes: textsOf("", [...request.attributes]), lists });
    };
    if (wanted.size) getAttrs([...wanted], answer);
    else answer({});
  });
}

function write({ attributes, rows, removed }, then, isAddedByHand) {
  for (const { listId, id } of removed) {
    deletedRows.add(rowKey(listId, id));
    removeRepeatingRow(`${sectionOf(listId)}_${id}`);
  }
  const values = {};
  for (const row of rows.filter(({ listId, id }) => !isGone(listId, id))) {
    const prefix = rowPrefix(row.listId, row.id);
    for (const [name, value] of Object.entries(row.values)) values[prefix + name] = value;
    // Only a row that a player adds starts unfolded.
    if (row.isNew && !isAddedByHand) values[`${prefix}rp_row_open`] = "0";
    if (row.isNew || (row.isFresh && row.isComplete)) values[prefix + ORDER] = lastStamp = Math.max(Date.now(), lastStamp + 1);
    if (row.isComplete) knownRows.add(rowKey(row.listId, row.id));
  }
  writeAroundEntries(Object.assign(values, attributes), then);
}

export const STORAGE = { characterId: () => getActiveCharacterId(), newRowId, isGone, read, write };
