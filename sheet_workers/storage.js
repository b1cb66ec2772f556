// Roll20's store: the names and ids of rows, and the one read that a job makes.
import { THIS_ROW, graph } from "./graph.js";
import { RULES } from "./rules.js";

export const ORDER = "rp_row_order";
export const sectionOf = (listId) => RULES.lists[listId].section;
export const rowPrefix = (listId, id) => listId && `${sectionOf(listId)}_${id}_`;
// For each field that follows a formula: the text that the formula last gave, or true once edited (null once imported).
export const marksName = (listId) => (listId ? "rp_row_follow" : "rp_follow");
export const write = (values, then) => setAttrs(values, { silent: true }, () => then());

// Writing to a deleted row would bring it back broken (W33), and Roll20 may list it a moment longer.
export const deletedRows = new Set();
// Rows whose derived fields have been written, so that an edit need only do what it affects.
export const knownRows = new Set();
export const rowKey = (id) => getActiveCharacterId() + id.toLowerCase();

// An id as Roll20 makes it: a lower-cased one would be marked broken (W33).
export function newRowId() {
  const id = generateRowID();
  return knownRows.has(rowKey(id)) ? newRowId() : knownRows.add(rowKey(id)) && id;
}

export function deleteRow(section, id) {
  deletedRows.add(rowKey(id));
  removeRepeatingRow(`${section}_${id}`);
}

// Calls back with the row ids of each section.
export function sectionIds(sections, then) {
  const [wanted, found] = [new Set(sections), new Map()];
  if (!wanted.size) then(found);
  for (const section of wanted) {
    getSectionIDs(section, (ids) => {
      found.set(section, [...new Set(ids.map((id) => id.toLowerCase()))].filter((id) => !deletedRows.has(rowKey(id))));
      if (found.size === wanted.size) then(found);
    });
  }
}

// Dragged rows are where Roll20 says (W31). Their ids do not tell the age of the rest, so the sheet stamps each.
export function displayOrder(section, ids, stored) {
  const dragged = (stored.get(`_reporder_${section}`) || "").toLowerCase().split(",");
  const rank = (id) => dragged.indexOf(id) + 1 || dragged.length + (Number(stored.get(`${section}_${id}_${ORDER}`)) || 1e15);
  return [...ids].sort((a, b) => rank(a) - rank(b));
}

// Calls back with a snapshot of what the plan needs. `rowId` is the row that THIS_ROW means.
export function read(plan, rowId, moreNames, then) {
  sectionIds(plan.lists.map(sectionOf), (rowIds) => {
    const names = new Set(moreNames);
    const idsOf = (listId, isEvery) => (listId ? rowIds.get(sectionOf(listId)).filter((id) => isEvery || id === rowId) : [""]);
    for (const [key, reach] of plan.stored) {
      const { listId, name, field } = graph.get(key);
      for (const id of name ? idsOf(listId, reach > THIS_ROW) : []) {
        names.add(rowPrefix(listId, id) + name);
        if (field.follow) names.add(rowPrefix(listId, id) + marksName(listId));
      }
    }
    for (const listId of plan.lists) {
      const needsOrder = plan.isWhole || RULES.lists[listId].ordered;
      if (needsOrder) names.add(`_reporder_${sectionOf(listId)}`);
      for (const id of idsOf(listId, needsOrder)) names.add(rowPrefix(listId, id) + ORDER);
    }
    if (RULES.hasFills && plan.fills.length) names.add("rp_filled");
    if (RULES.makesEntries && !names.size) return then({ plan, rowId, rowIds, stored: new Map() });
    return getAttrs([...names], (values) => {
      const stored = new Map();
      for (const name in values) if (values[name] !== undefined && values[name] !== null) stored.set(name, String(values[name]));
      then({ plan, rowId, rowIds, stored });
    });
  });
}
