// Exports the character as JSON in the shape that `rulepress calc` reads, and imports it again.
import { Character } from "./character.js";
import { TEXT, readJson, toText } from "./fields.js";
import { changesOf } from "./host.js";
import { isNewer, openCharacter } from "./opening.js";
import { requestFor, wholePlan } from "./plan.js";
import { enqueue } from "./queue.js";
import { marksName } from "./record.js";
import { RULES } from "./rules.js";

const isMapping = (value) => value && typeof value === "object" && !Array.isArray(value);
const own = (object, key) => Object.keys(object).includes(key) && object[key];
const editable = (fields) => Object.entries(fields).filter(([, field]) => !field.formula);
const objectOf = (pairs) => Object.assign({}, ...pairs.map(([key, value]) => ({ [key]: value })));
const mapValues = (object, change) => objectOf(Object.keys(object).map((key) => [key, change(object[key])]));
const formerNames = (scope) => (own(RULES.formerNames || {}, scope) || "").split(" ").filter(Boolean);

function entriesOf(record) {
  const entries = {};
  for (const [name, field] of editable(record.fields)) {
    if (field.follow && record.entry(name) === undefined) continue;
    const value = record.get(name);
    const text = toText(value);
    // A decimal that JSON's numbers would spoil goes as text.
    entries[name] = !value.d ? value : String(Number(text)) === text ? Number(text) : text;
  }
  return entries;
}

function exportText({ top, lists }) {
  const data = {
    system: RULES.name,
    version: RULES.version,
    migrated: (top.stored("rp_migrated") || "").split(",").filter(Boolean),
    attributes: entriesOf(top),
    lists: {},
  };
  for (const listId in RULES.lists) data.lists[listId] = lists.get(listId).map(entriesOf);
  if (wholePlan().fills.length) data.filled = mapValues(readJson(top.stored("rp_filled")), objectOf);
  return JSON.stringify(data, null, 1);
}

function demand(holds, reason) {
  if (!holds) throw new Error(reason);
}

// Writes every editable field, so that nothing of the previous character shows through.
// Former names pass as they are, for the migrations to read.
function importedTexts(values, listId, fields, where) {
  demand(isMapping(values), `${where} must hold names and values.`);
  const texts = {};
  if (!listId) formerNames("").forEach((name) => (texts[name] = ""));
  for (const [name, value] of Object.entries(values)) {
    let field = own(fields, name);
    const what = `"${name}" in ${where}`;
    if (!field.formula && formerNames(listId).includes(name)) field = { type: TEXT };
    demand(field, `This sheet has no ${what}.`);
    if (field.formula || value === null) continue;
    demand(typeof value !== "object", `${what} must be one value.`);
    const text = (texts[name] = toText(value));
    demand(!text || (field.type.check || field.type.read)(text, field) !== undefined, `${what} cannot be "${text}".`);
  }
  const edited = editable(fields).filter(([name, field]) => field.follow && name in texts);
  if (editable(fields).some(([, field]) => field.follow)) texts[marksName(listId)] = JSON.stringify(objectOf(edited.map(([name]) => [name, null])));
  return Object.assign(objectOf(editable(fields).map(([name, field]) => [name, field.follow ? "" : toText(field.default)])), texts);
}

function parse(text) {
  demand(text, "Paste an exported character into the box first.");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error("That is not a whole exported character. A character file must be saved as .json to be pasted here.");
  }
}

function importChanges(host, data) {
  demand(isMapping(data) && (data.attributes || data.lists), "That text holds no attributes and no lists.");
  const { system, version, attributes = {}, lists = {}, migrated = [] } = data;
  demand(!isNewer(system, version), `That character is from version ${version}, which is newer than this sheet.`);
  demand(isMapping(lists) && Array.isArray(migrated), "That text is damaged.");
  const writes = { rp_version: String(version || ""), rp_system: String(system || ""), rp_migrated: migrated.join(), rp_undo: "" };
  // Only a character that lists its migrations can be trusted to lack one.
  if (RULES.migrate && !data.migrated && system === RULES.name) writes.rp_system = "";
  if (wholePlan().fills.length) {
    const { filled = {} } = data;
    demand(isMapping(filled) && Object.values(filled).every(isMapping), "That text is damaged.");
    writes.rp_filled = JSON.stringify(mapValues(filled, Object.entries));
  }
  const changes = changesOf(Object.assign(writes, importedTexts(attributes, "", RULES.attributes, "the attributes")));
  if (!writes.character_name) delete writes.character_name;
  for (const [listId, rows] of Object.entries(lists)) {
    const list = own(RULES.lists, listId) || (listId && formerNames(listId).length && { fields: {} });
    demand(list, `This sheet has no list "${listId}".`);
    demand(Array.isArray(rows), `"${listId}" must hold rows.`);
    rows.forEach((row, index) => {
      const values = importedTexts(row, listId, list.fields, `row ${index + 1} of ${listId}`);
      changes.rows.push({ listId, id: host.newRowId(listId), values, isNew: true });
    });
  }
  return changes;
}

function withCharacter(host, use) {
  const request = requestFor(wholePlan(), "", ["rp_transfer", "rp_migrated"]);
  (RULES.changes || []).filter((change) => change.from).forEach((change) => request.list(change.from));
  const load = (done) => host.read(request, (snapshot) => use(new Character(host, wholePlan(), snapshot), done, snapshot));
  enqueue(host, (done) => openCharacter(host, (isOurs) => (isOurs ? load(done) : done())));
}

export function exportCharacter(host) {
  withCharacter(host, (character, done) => host.write(changesOf({ rp_transfer: exportText(character) }), done));
}

export function importCharacter(host) {
  withCharacter(host, (character, done, snapshot) => {
    let changes;
    try {
      changes = importChanges(host, parse((character.top.stored("rp_transfer") || "").trim()));
    } catch (error) {
      return host.write(changesOf({ rp_notice: `Nothing was imported. ${error.message}` }), done);
    }
    changes.attributes.rp_transfer = exportText(character);
    changes.attributes.rp_notice = "Imported. The box now holds the character that was here before, in case you want it back.";
    snapshot.lists.forEach((rows, listId) => changes.removed.push(...rows.map(({ id }) => ({ listId, id }))));
    return host.write(changes, () => openCharacter(host, done));
  });
}
