// Keeps derived values current as the sheet is opened and edited.
import { Character } from "./character.js";
import { THIS_ROW, buildGraph, graph, keyOf, reaching } from "./graph.js";
import { isOutdated, openCharacter } from "./opening.js";
import { makePlan, newRowIn } from "./plan.js";
import { enqueue } from "./queue.js";
import { RULES } from "./rules.js";
import { deletedRows, knownRows, read, rowKey } from "./storage.js";

// The row's id and the field's name. Neither a section's name nor an id holds an underscore (W20).
export function rowEvent(event) {
  const [, , id = "", ...name] = (event.sourceAttribute || "").toLowerCase().split("_");
  return [id, name.join("_")];
}

function recalculate(changed, rowId, done, isEdit) {
  read(makePlan(changed, [], isEdit), rowId, ["rp_version"], (snapshot) => {
    if (isOutdated(snapshot)) return openCharacter(done);
    if (RULES.keepsTotals && hasUnreadableTotal(snapshot)) return recalculate(changed, rowId, done, false);
    const character = new Character(snapshot);
    if (RULES.hasFills) character.fillLists();
    return character.save(done);
  });
}

const hasUnreadableTotal = ({ plan, stored }) =>
  [...plan.kept].some((name) => !stored.has(name) || RULES.attributes[name].kept(stored.get(name)) === undefined);

const edited = (changed, rowId) => enqueue((done) => recalculate(changed, rowId, done, true));

// A token bar can overwrite a pool's maximum, and either half raises the same event (W11).
const halves = (key) => (graph.get(key).field.pool ? [key, `${key}_max`] : [key]);

function watchList([listId, { section }]) {
  const rowsChanged = () => edited(reaching([listId]));
  on(`change:${section}`, (event) => {
    const [id, name] = rowEvent(event);
    const key = keyOf(listId, name);
    // An edit to a pool is announced for its maximum too (W11), and once is enough.
    if (graph.has(key) && graph.get(key).field.formula) return;
    if (id && !knownRows.has(rowKey(id))) edited(newRowIn(listId), id);
    else if (graph.has(key)) edited(reaching(halves(key), THIS_ROW), id);
  });
  on(`remove:${section}`, (event) => {
    const [id] = rowEvent(event);
    if (id && deletedRows.has(rowKey(id))) return;
    deletedRows.add(rowKey(id));
    rowsChanged();
  });
  on(`change:_reporder:${section.replace("repeating_", "")}`, rowsChanged);
}

export function watchEdits() {
  buildGraph();
  on("sheet:opened", () => enqueue(openCharacter));
  for (const [name, field] of Object.entries(RULES.attributes)) {
    if (!field.formula) on(`change:${name}`, () => edited(reaching(halves(name))));
  }
  Object.entries(RULES.lists).forEach(watchList);
}
