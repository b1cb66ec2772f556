// Replaces the character with one that was exported or saved, upgrading it on the way.
import { plainObject, toText } from "../fields.js";
import { fieldsOf } from "../graph.js";
import { withLines } from "../notices.js";
import { openCharacter } from "../opening.js";
import { editableFields, marksName } from "../record.js";
import { RULES } from "../rules.js";
import { exportText, mapValues, objectOf, unseal, withCharacter } from "./exporting.js";
import { format1History, historyAfter, isFromNewerRules, isSameSystem, namesOf, sourcesOf, storedHistory } from "./history.js";
import { writeWhole } from "./journal.js";
import { faultNotes, upgraded } from "./upgrade.js";

const DAMAGED = "That text is damaged.";
const isMapping = (value) => value && typeof value === "object" && !Array.isArray(value);
const formerIn = (scope) => (plainObject(RULES.formerNames)[scope] || "").split(" ").filter(Boolean);
const todaysList = (name) => Object.keys(RULES.lists).find((id) => namesOf(id, RULES.lists[id]).includes(name));

// Its message is for the player.
class Unfit extends Error {}

function demand(holds, reason) {
  if (!holds) throw new Unfit(reason);
}

function parse(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Unfit("That is not a whole exported character. A character file must be saved as .json to be pasted here.");
  }
}

function historyOf({ system = "", version = "", migrated, systems }) {
  const isRecord = (record) => isMapping(record) && Array.isArray(record.migrations);
  demand(Array.isArray(migrated || []) && Array.isArray(systems || []) && (systems || []).every(isRecord), DAMAGED);
  const history = format1History(String(system), String(version), (migrated || []).map(String));
  // Only a character that lists its migrations can be trusted to lack one.
  history.sawDefaults = history.wasPlayed && Boolean(migrated) && !systems;
  if (systems) history.systems = systems.map((record) => Object.assign(record, { migrations: record.migrations.map(String) })).concat(history.systems);
  return Object.assign(history, { isExact: Boolean(systems) });
}

// One record of the file as a snapshot has it. `implied` has what it showed and did not store.
function rowOf(values, listId, implied, history, where) {
  demand(isMapping(values), `${where} must hold names and values.`);
  const today = listId && todaysList(listId);
  const fields = plainObject(listId && !today ? {} : fieldsOf(today));
  const [texts, standings] = [new Map(), plainObject()];
  for (const [name, value] of Object.entries(Object.assign({}, implied, values))) {
    const isKnown = (fields[name] && !fields[name].isInput) || formerIn(listId).includes(name);
    demand(isKnown || !Object.keys(values).includes(name), `This sheet has no "${name}" in ${where}.`);
    if (value === null || !isKnown || (fields[name] && fields[name].formula)) continue;
    demand(typeof value !== "object", `"${name}" in ${where} must be one value.`);
    texts.set(name, typeof value === "number" ? String(value) : toText(value));
    standings[name] = "E";
  }
  return { texts, standings: Object.assign(standings, history.fields[listId]), where, isNew: true };
}

function snapshotOf(data, history) {
  const { attributes = {}, lists = {}, filled = {}, defaults = {}, followed = {} } = data;
  demand([lists, filled, defaults, followed].every(isMapping) && Object.values(filled).every(isMapping), DAMAGED);
  const implied = (listId) =>
    objectOf(Object.entries(defaults).filter(([key]) => key.replace(/\.?[^.]*$/, "") === listId).map(([key, value]) => [key.split(".").pop(), value]));
  const follows = (name) => editableFields("").some(([id, field]) => field.follow && namesOf(id, field).includes(name));
  const shown = objectOf(Object.entries(followed).filter(([name]) => !follows(name)));
  const { texts, standings } = rowOf(attributes, "", Object.assign(shown, implied("")), history, "the attributes");
  texts.set("rp_filled", JSON.stringify(mapValues(filled, (offered) => Object.entries(offered))));
  const stored = new Map();
  const wanted = Object.keys(RULES.lists).map((listId) => [listId, ...sourcesOf(history, listId)]);
  [].concat(...wanted, (RULES.migrations || []).map((each) => each.from)).forEach((listId) => stored.set(listId, []));
  for (const [listId, held] of Object.entries(lists)) {
    const rows = typeof held === "string" && held.startsWith("sealed:") ? unseal(held.slice(7)) : held;
    demand(listId && (todaysList(listId) || formerIn(listId).length || formerIn("").includes(listId)), `This sheet has no list "${listId}".`);
    demand(Array.isArray(rows), `"${listId}" must hold rows.`);
    stored.set(listId, rows.map((row, index) => rowOf(row, listId, implied(listId), history, `row ${index + 1} of ${listId}`)));
  }
  return { attributes: texts, standings, lists: stored };
}

// Another game's export may share a name or two with ours. One of ours under an earlier title has most of them.
function checkKinship(data, history) {
  const names = Object.keys(Object.assign({}, data.defaults, data.attributes));
  const rows = Object.values(data.lists || {}).filter((each) => each.length);
  demand(names.length || rows.length, "That text holds no character: its attributes and lists are empty.");
  const own = editableFields("").filter(([, field]) => !field.follow);
  const shared = own.filter(([id, field]) => namesOf(id, field).some((name) => names.includes(name)));
  const isKin = history.systems.some((record) => RULES.systems.some((system) => !system.isLibrary && isSameSystem(record, system)));
  demand(isKin || 2 * shared.length > own.length, `That character is from another game, ${data.system}.`);
}

function checkValues(character, data) {
  for (const record of character.records().filter((each) => each.before)) {
    for (const [name, field] of editableFields(record.listId)) {
      const text = record.entered.has(name) ? "" : record.stored(name);
      const mayStay = data.as_typed || (field.table && (RULES.retired || []).some((each) => each.endsWith(`.${text}`)));
      const isRead = !text || !text.trim() || (field.type.check || field.type.read)(text, field) !== undefined;
      demand(isRead || mayStay, `"${name}" in ${record.where || "the attributes"} cannot be "${text}".`);
    }
  }
}

function imported(host, text) {
  const data = parse(text);
  demand(isMapping(data) && (data.attributes || data.lists), "That text holds no attributes and no lists.");
  const history = historyOf(data);
  demand(!isFromNewerRules(history), `That character is from version ${data.version}, which is newer than this sheet.`);
  const snapshot = snapshotOf(data, history);
  checkKinship(data, history);
  const { character, notes } = upgraded(host, snapshot, history);
  checkValues(character, data);
  return { character, notes: notes.concat(faultNotes(character)) };
}

// Every field is written, so that nothing of the previous character shows through.
function changesFor(character, previous) {
  const { top } = character;
  for (const [name, field] of editableFields("")) {
    if (top.entry(name) === undefined && name !== "character_name") top.enter(name, undefined);
    if (field.flag) top.writes[field.flag] = "";
  }
  if (!top.get("character_name")) top.enter("character_name", previous.get("character_name"));
  const kept = Array.from(top.texts).filter(([name]) => name === "rp_filled" || name === marksName("") || (top.fields[name] && top.stored(name) !== undefined));
  top.writes = Object.assign(objectOf(kept), top.writes);
  character.removed = previous.records().slice(1).map(({ listId, id }) => ({ listId, id }));
  return character.changes(true);
}

export function importCharacter(host) {
  withCharacter(host, "Import", (previous, report, done) => {
    const text = (previous.top.stored("rp_transfer") || "").trim();
    // A second press finds the box emptied by the first, whose report stands.
    if (!text) return /^Imported/.test(previous.top.stored("rp_report")) ? done() : report("Paste an exported character into the box first.");
    let found;
    try {
      found = imported(host, text);
    } catch (error) {
      return report(`Nothing was imported. ${error instanceof Unfit ? error.message : DAMAGED}`);
    }
    const changes = changesFor(found.character, previous);
    const words = withLines(`Imported ${found.character.get("character_name") || "the character"}.`, found.notes);
    // Importing the same text again must not lose the character that it replaced the first time.
    const [before, after] = [previous, found.character].map((each) => JSON.stringify(parse(exportText(each)), (key, value) => (key === "systems" ? 0 : value)));
    if (before !== after) changes.attributes.rp_replaced = exportText(previous);
    Object.assign(changes.attributes, { rp_transfer: "", rp_report: words, rp_undo: "" });
    return writeWhole(host, changes, historyAfter(storedHistory(previous.top.texts)), () => openCharacter(host, done));
  });
}

export function offerReplaced(host) {
  withCharacter(host, "Bring back", ({ top }, report) =>
    report("The box holds the character that the last import replaced. Press Import to bring it back.", { rp_transfer: top.stored("rp_replaced") || "" })
  );
}
