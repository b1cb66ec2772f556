// Passes Roll20's events on to the core.
import { press } from "../core/actions.js";
import { fieldEdited, rowAdded, rowsChanged } from "../core/edits.js";
import { buildGraph, fieldsOf, graph, keyOf } from "../core/graph.js";
import { changesOf } from "../core/host.js";
import { openCharacter } from "../core/opening.js";
import { enqueue } from "../core/queue.js";
import { RULES } from "../core/rules.js";
import { exportCharacter, importCharacter } from "../core/transfer.js";
import { post, rollOnCard } from "./cards.js";
import { roll } from "./chat.js";
import { ask } from "./prompts.js";
import { SHEET } from "./sheet.js";
import { STORAGE, deletedRows, knownRows, rowKey, rowPrefix, sectionOf } from "./storage.js";

// The row's id and the field's name. Neither a section's name nor an id holds an underscore (W20).
function rowEvent(event) {
  const [, , id = "", ...name] = (event.sourceAttribute || "").toLowerCase().split("_");
  return [id, name.join("_")];
}

function watchList(listId) {
  const section = sectionOf(listId);
  on(`change:${section}`, (event) => {
    const [id, name] = rowEvent(event);
    const key = keyOf(listId, name);
    // An edit to a pool is announced for its maximum too (W11), and once is enough.
    if (graph.has(key) && graph.get(key).field.formula) return;
    if (id && !knownRows.has(rowKey(listId, id))) rowAdded(STORAGE, listId, id);
    else if (graph.has(key)) fieldEdited(STORAGE, key, id);
  });
  on(`remove:${section}`, (event) => {
    const [id] = rowEvent(event);
    if (id && deletedRows.has(rowKey(listId, id))) return;
    deletedRows.add(rowKey(listId, id));
    rowsChanged(STORAGE, listId);
  });
  on(`change:_reporder:${section.replace("repeating_", "")}`, () => rowsChanged(STORAGE, listId));
}

export function watchEdits() {
  buildGraph();
  on("sheet:opened", () => enqueue(STORAGE, (done) => openCharacter(STORAGE, done)));
  for (const [name, field] of Object.entries(RULES.attributes)) {
    if (!field.formula) on(`change:${name}`, () => fieldEdited(STORAGE, name));
  }
  Object.keys(RULES.lists).forEach(watchList);
  on("clicked:rp-export", () => exportCharacter(STORAGE));
  on("clicked:rp-import", () => importCharacter(STORAGE));
  on("clicked:rp-dismiss", () => STORAGE.write(changesOf({ rp_notice: "" }), () => {}));
}

// It comes before watchEdits, since a macro-bar handle adds a field to the graph.
export function watchActions() {
  for (const [id, { buttons, form = {}, macro, openRolls }] of Object.entries(SHEET.actions)) {
    const action = RULES.actions[id];
    const host = Object.assign({ ask, roll, post }, STORAGE);
    if (openRolls) host.rollOnCard = (attempt, then) => rollOnCard(openRolls, attempt, then);
    // The handle names the character by id, so it survives a rename (H24, H25).
    const call = (_, row) => `%{${getActiveCharacterId()}|${rowPrefix(row.listId, row.id).toLowerCase()}${buttons[0]}}`;
    if (macro) fieldsOf(action.list)[macro] = { formula: call };
    const events = buttons.map((button) => `clicked:${action.list ? `${sectionOf(action.list)}:` : ""}${button}`);
    on(events.join(" "), (event) => press(host, action, action.list ? rowEvent(event)[0] : "", form));
  }
}
