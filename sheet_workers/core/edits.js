// Keeps derived values current as fields are edited and rows come and go.
import { Character } from "./character.js";
import { THIS_ROW, graph, reaching } from "./graph.js";
import { isOutdated, openCharacter } from "./opening.js";
import { makePlan, newRowIn, requestFor } from "./plan.js";
import { enqueue } from "./queue.js";
import { RULES } from "./rules.js";

function recalculate(host, changed, rowId, done, isEdit) {
  const plan = makePlan(changed, [], isEdit);
  host.read(requestFor(plan, rowId, ["rp_version"]), (snapshot) => {
    if (isOutdated(snapshot)) return openCharacter(host, done);
    const isUnreadable = (name) => !snapshot.attributes.has(name) || RULES.attributes[name].kept(snapshot.attributes.get(name)) === undefined;
    if ([...plan.kept].some(isUnreadable)) return recalculate(host, changed, rowId, done, false);
    const character = new Character(host, plan, snapshot, rowId);
    character.fillLists();
    return character.save(done);
  });
}

const edited = (host, changed, rowId) => enqueue(host, (done) => recalculate(host, changed, rowId, done, true));

// Whatever can write a pool can write its maximum too.
const halves = (key) => (graph.get(key).field.pool ? [key, `${key}_max`] : [key]);

export const fieldEdited = (host, key, rowId) => edited(host, reaching(halves(key), rowId && THIS_ROW), rowId);
export const rowAdded = (host, listId, rowId) => edited(host, newRowIn(listId), rowId);
export const rowsChanged = (host, listId) => edited(host, reaching([listId]));
