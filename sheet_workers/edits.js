// Keeps derived values current as the sheet is opened and edited.
import { Character, deletedRows, knownRows, read, rowKey } from "./character.js";
import { isOutdated, openCharacter } from "./opening.js";
import { EVERY_ROW, THIS_ROW, makePlan, newRowIn, reaching } from "./plan.js";
import { enqueue } from "./queue.js";
import { RULES } from "./rules.js";

// Neither a section's name nor a row's id holds an underscore (W20).
export function rowEvent(event) {
  const [, id = "", name = ""] = /^repeating_[^_]+_([^_]+)_?(.*)$/.exec((event.sourceAttribute || "").toLowerCase()) || [];
  return { id, name };
}

function recalculate(changed, rowId, done, trustTotals) {
  read(makePlan(changed, [], trustTotals), rowId, ["rp_version"], (snapshot) => {
    if (isOutdated(snapshot)) return openCharacter(done);
    const unreadable = (name) =>
      !snapshot.stored.has(name) || RULES.attributes[name].kept(snapshot.stored.get(name)) === undefined;
    if (Array.from(snapshot.plan.kept).some(unreadable)) return recalculate(changed, rowId, done, false);
    const character = new Character(snapshot);
    character.fillLists();
    return character.save(done);
  });
}

const edited = (changed, rowId) => enqueue((done) => recalculate(changed, rowId, done, true));

// A token bar can overwrite a pool's maximum, and either half raises the same event (W11).
const halves = (fields, name) => (fields[name].pool ? [name, `${name}_max`] : [name]);

function watchList(listId, { section, fields }) {
  on(`change:${section}`, (event) => {
    const { id, name } = rowEvent(event);
    // An edit to a pool is announced for its maximum too (W11), and once is enough.
    if (!id || (Object.keys(fields).includes(name) && fields[name].formula)) return;
    if (!knownRows.has(rowKey(id))) edited(newRowIn(listId), id);
    else if (Object.keys(fields).includes(name)) {
      edited(reaching(halves(fields, name).map((half) => `${listId}.${half}`), THIS_ROW), id);
    }
  });
  on(`remove:${section}`, (event) => {
    const key = rowKey(rowEvent(event).id);
    if (deletedRows.has(key) && rowEvent(event).id) return;
    deletedRows.add(key);
    edited([[listId, EVERY_ROW]]);
  });
  on(`change:_reporder:${section.replace("repeating_", "")}`, () => edited([[listId, EVERY_ROW]]));
}

export function watchEdits() {
  on("sheet:opened", () => enqueue(openCharacter));
  for (const [name, field] of Object.entries(RULES.attributes)) {
    if (!field.formula) on(`change:${name}`, () => edited(reaching(halves(RULES.attributes, name), EVERY_ROW)));
  }
  Object.entries(RULES.lists).forEach(([listId, list]) => watchList(listId, list));
}
