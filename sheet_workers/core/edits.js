// Keeps derived values current as fields are edited and rows come and go.
import { Character } from "./character.js";
import { toText } from "./fields.js";
import { THIS_ROW, graph, reaching } from "./graph.js";
import { KIND, readPlanned } from "./kinds.js";
import { isOutdated, openCharacter } from "./opening.js";
import { everything, makePlan, newRowIn } from "./plan.js";
import { enqueue } from "./queue.js";
import { RULES } from "./rules.js";

// A number that is typed past its limit is put right at once, while the player is looking.
function holdToLimits(character, key) {
  const { listId, name, field } = graph.get(key);
  const record = listId ? character.findRow(listId, character.rowId) : character.top;
  if (record && !field.isInput && record.fault(name) === "limited") record.enter(name, toText(record.get(name)));
}

// `edit` has the keys that `changed`, and perhaps the `rowId` and the `key` of the field that was typed in.
function recalculate(host, edit, done, trustsTotals) {
  const changed = RULES.hasKinds && edit.key === KIND ? everything() : edit.changed;
  readPlanned(host, (kind) => makePlan(changed, [], trustsTotals, kind), edit.rowId, null, (plan, snapshot) => {
    const { attributes } = snapshot;
    if (isOutdated(snapshot)) return openCharacter(host, (isOurs) => (isOurs ? recalculate(host, edit, done, true) : done()), edit.key);
    const isUnreadable = (name) => !attributes.has(name) || RULES.attributes[name].kept(attributes.get(name)) === undefined;
    if ([...plan.kept].some(isUnreadable)) return recalculate(host, edit, done, false);
    const character = new Character(host, plan, snapshot, edit.rowId);
    if (plan.affected.has(edit.key)) holdToLimits(character, edit.key);
    character.fillLists();
    return character.save(done);
  });
}

const edited = (host, edit) => enqueue(host, (done) => recalculate(host, edit, done, true));

// Whatever can write a pool can write its maximum too.
const halves = (key) => (graph.get(key).field.pool ? [key, `${key}_max`] : [key]);

// A derived field that something else wrote is worked out again.
export const fieldEdited = (host, key, rowId) => edited(host, { changed: reaching(halves(key), rowId && THIS_ROW), rowId, key });
export const rowAdded = (host, listId, rowId, key) => edited(host, { changed: newRowIn(listId), rowId, key });
export const rowsChanged = (host, listId) => edited(host, { changed: reaching([listId]) });
