// Passes Roll20's events on to the core.
import { press } from "../core/actions/press.js";
import { fieldEdited, rowAdded, rowsChanged } from "../core/edits.js";
import { buildGraph, fieldsOf, graph, keyOf } from "../core/graph.js";
import { changesOf } from "../core/host.js";
import { openCharacter } from "../core/opening.js";
import { enqueue } from "../core/queue.js";
import { RULES } from "../core/rules.js";
import { exportCharacter } from "../core/upgrades/exporting.js";
import { importCharacter, offerReplaced } from "../core/upgrades/importing.js";
import { asText } from "./chat.js";
import { noteEntry } from "./entries.js";
import { search } from "./search.js";
import { SHEET } from "./sheet.js";
import { STORAGE, deletedRows, knownRows, rowKey, rowPrefix, sectionOf } from "./storage.js";

// The row's id and the field's name. Neither a section's name nor an id holds an underscore (W20).
function rowEvent(event) {
  const [, , id = "", ...name] = (event.sourceAttribute || event.triggerName || "").toLowerCase().split("_");
  return [id, name.join("_")];
}

// An edit to a pool is announced for its maximum too (W11), and once is enough.
const isMaximum = (key) => key.endsWith("_max") && graph.has(key.slice(0, -4));

// A write that is already on its way cannot be called back, so the entry is written again after it.
function keepEntry({ sourceAttribute = "", newValue = "", previousValue = "" }) {
  if (newValue === previousValue) return;
  const isCovered = noteEntry(sourceAttribute, String(newValue));
  enqueue(STORAGE, (done) => (isCovered() ? STORAGE.write(changesOf({ [sourceAttribute]: newValue }), done) : done()));
}

function watchList(listId) {
  const section = sectionOf(listId);
  on(`change:${section}`, (event) => {
    const [id, name] = rowEvent(event);
    const key = keyOf(listId, name);
    if (isMaximum(key)) return;
    // A search box is no field, and its job empties it on purpose.
    if (graph.has(key)) keepEntry(event);
    if (id && !knownRows.has(rowKey(listId, id))) rowAdded(STORAGE, listId, id, key);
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
  // A token's bar can be linked to a derived field too.
  for (const name of Object.keys(RULES.attributes).filter((each) => !each.startsWith("rp_") && !isMaximum(each))) {
    on(`change:${name}`, (event) => {
      keepEntry(event);
      fieldEdited(STORAGE, name);
    });
  }
  Object.keys(RULES.lists).forEach(watchList);
  on("clicked:rp-export", () => exportCharacter(STORAGE));
  on("clicked:rp-import", () => importCharacter(STORAGE));
  on("clicked:rp-replaced", () => offerReplaced(STORAGE));
  on("clicked:rp-dismiss", () => STORAGE.write(changesOf({ rp_notice: "" }), () => {}));
}

const eventName = (type, listId, name) => [type, listId && sectionOf(listId), name].filter(Boolean).join(":");

export function watchSearches() {
  for (const each of SHEET.searches) {
    const { listId, name, box } = each;
    on(eventName("change", listId, box), (event) => {
      const id = listId ? rowEvent(event)[0] : undefined;
      const picked = () => fieldEdited(STORAGE, keyOf(listId, name), id);
      enqueue(STORAGE, (done) => (listId && STORAGE.isGone(listId, id) ? done() : search(each, rowPrefix(listId, id), String(event.newValue || ""), picked, done)));
    });
  }
}

export function hostFor(id) {
  const { openRolls, unfolds } = SHEET.actions[id];
  const host = Object.assign({}, SHEET.talk, STORAGE);
  if (unfolds) host.write = (changes, then) => STORAGE.write(changes, then, true);
  host.rollOnCard = openRolls && host.rollOnCard.bind(null, openRolls);
  return host;
}

// It comes before watchEdits, since a macro-bar handle adds a field to the graph.
export function watchActions() {
  // A macro cannot escape the name for itself (R30).
  if (SHEET.escapesName) RULES.attributes.rp_who = { reads: ["character_name"], formula: (c) => asText(c.get("character_name")) };
  for (const [id, { buttons = [], given = {}, handles = {}, pick }] of Object.entries(SHEET.actions)) {
    const [action, host] = [RULES.actions[id], hostFor(id)];
    for (const [name, button] of Object.entries(handles)) {
      // The handle names the character by id, so it survives a rename (H24, H25).
      fieldsOf(action.list)[name] = { formula: (_, row) => `%{${getActiveCharacterId()}|${rowPrefix(row.listId, row.id).toLowerCase()}${button}}` };
    }
    // Only a real click brings the button's HTML attributes (W18).
    const rowIn = (event) => (action.list ? { id: rowEvent(event)[0], isInView: Boolean(event.htmlAttributes) } : {});
    for (const [button, answers] of buttons.map((each) => [each]).concat(Object.entries(given))) {
      on(eventName("clicked", action.list, button), (event) => press(host, action, rowIn(event), answers));
      if (pick) on(eventName("clicked", action.list, `${button}--aim`), (event) => press(host, action, rowIn(event), answers, { pick }));
    }
  }
}
