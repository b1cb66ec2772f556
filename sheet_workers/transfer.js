// Exports the character as JSON in the shape that `rulepress calc` reads, and imports it again.
import { Character } from "./character.js";
import { TEXT, readJson, toText } from "./fields.js";
import { isNewer, openCharacter } from "./opening.js";
import { wholePlan } from "./plan.js";
import { enqueue } from "./queue.js";
import { RULES } from "./rules.js";
import { ORDER, deleteRow, marksName, newRowId, read, sectionIds, write } from "./storage.js";

const isMapping = (value) => value && typeof value === "object" && !Array.isArray(value);
const own = (object, key) => Object.keys(object).includes(key) && object[key];
const editable = (fields) => Object.entries(fields).filter(([, field]) => !field.formula);
const objectOf = (pairs) => Object.assign({}, ...pairs.map(([key, value]) => ({ [key]: value })));
const mapValues = (object, change) => objectOf(Object.keys(object).map((key) => [key, change(object[key])]));
const formerNames = (scope) => (own(RULES.formerNames, scope) || "").split(" ").filter(Boolean);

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

function exportText({ top, lists, stored }) {
  const data = {
    system: RULES.name,
    version: RULES.version,
    migrated: (stored.get("rp_migrated") || "").split(",").filter(Boolean),
    attributes: entriesOf(top),
    lists: {},
  };
  for (const listId in RULES.lists) data.lists[listId] = lists.get(listId).map(entriesOf);
  if (RULES.hasFills) data.filled = mapValues(readJson(stored.get("rp_filled")), objectOf);
  return JSON.stringify(data, null, 1);
}

function demand(holds, reason) {
  if (!holds) throw new Error(reason);
}

// Writes every editable field, so that nothing of the previous character shows through.
// Former names pass as they are, for the migrations to read.
function importRecord(writes, values, listId, prefix, fields, where) {
  demand(isMapping(values), `${where} must hold names and values.`);
  const texts = {};
  if (RULES.formerNames && !listId) formerNames("").forEach((name) => (texts[name] = ""));
  for (const [name, value] of Object.entries(values)) {
    let field = own(fields, name);
    const what = `"${name}" in ${where}`;
    if (RULES.formerNames && !field.formula && formerNames(listId).includes(name)) field = { type: TEXT };
    demand(field, `This sheet has no ${what}.`);
    if (field.formula || value === null) continue;
    demand(typeof value !== "object", `${what} must be one value.`);
    const text = (texts[name] = toText(value));
    demand(!text || (field.type.check || field.type.read)(text, field) !== undefined, `${what} cannot be "${text}".`);
  }
  if (RULES.hasFollowers) {
    const edited = editable(fields).filter(([name, field]) => field.follow && name in texts);
    texts[marksName(listId)] = JSON.stringify(objectOf(edited.map(([name]) => [name, null])));
  }
  for (const [name, field] of editable(fields)) writes[prefix + name] = field.follow ? "" : toText(field.default);
  for (const name in texts) writes[prefix + name] = texts[name];
}

function parse(text) {
  demand(text, "Paste an exported character into the box first.");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error("That is not a whole exported character. A character file must be saved as .json to be pasted here.");
  }
}

function importWrites(data) {
  demand(isMapping(data) && (data.attributes || data.lists), "That text holds no attributes and no lists.");
  const { system, version, attributes = {}, lists = {}, migrated = [] } = data;
  demand(!isNewer(system, version), `That character is from version ${version}, which is newer than this sheet.`);
  demand(isMapping(lists) && Array.isArray(migrated), "That text is damaged.");
  const writes = { rp_version: String(version || ""), rp_system: String(system || ""), rp_migrated: migrated.join(), rp_undo: "" };
  // Only a character that lists its migrations can be trusted to lack one.
  if (RULES.migrate && !data.migrated && system === RULES.name) writes.rp_system = "";
  if (RULES.hasFills) {
    const { filled = {} } = data;
    demand(isMapping(filled) && Object.values(filled).every(isMapping), "That text is damaged.");
    writes.rp_filled = JSON.stringify(mapValues(filled, Object.entries));
  }
  importRecord(writes, attributes, "", "", RULES.attributes, "the attributes");
  if (!writes.character_name) delete writes.character_name;
  for (const [listId, rows] of Object.entries(lists)) {
    let list = own(RULES.lists, listId);
    if (RULES.formerNames && !list && listId && formerNames(listId).length) {
      list = { section: `repeating_${listId.replace(/_/g, "")}`, fields: {} };
    }
    demand(list, `This sheet has no list "${listId}".`);
    demand(Array.isArray(rows), `"${listId}" must hold rows.`);
    rows.forEach((row, index) => {
      const prefix = `${list.section}_${newRowId()}_`;
      importRecord(writes, row, listId, prefix, list.fields, `row ${index + 1} of ${listId}`);
      writes[prefix + ORDER] = index + 1;
      writes[`${prefix}rp_row_open`] = "0";
    });
  }
  return writes;
}

function importCharacter(character, done) {
  let writes;
  try {
    writes = importWrites(parse((character.stored.get("rp_transfer") || "").trim()));
  } catch (error) {
    return write({ rp_notice: `Nothing was imported. ${error.message}` }, done);
  }
  writes.rp_transfer = exportText(character);
  writes.rp_notice = "Imported. The box now holds the character that was here before, in case you want it back.";
  const replace = (rowIds) =>
    write(writes, () => {
      rowIds.forEach((ids, section) => ids.forEach((id) => deleteRow(section, id)));
      openCharacter(done);
    });
  if (RULES.migrate) {
    const sections = Object.values(RULES.lists).concat(RULES.changes).map((each) => each.section);
    return sectionIds(sections.filter(Boolean), replace);
  }
  return replace(character.rowIds);
}

function withCharacter(use) {
  const names = ["rp_transfer", "rp_migrated", "rp_filled"];
  enqueue((done) =>
    openCharacter((isOurs) => (isOurs ? read(wholePlan(), "", names, (snapshot) => use(new Character(snapshot), done)) : done()))
  );
}

export function watchTransfers() {
  on("clicked:rp-export", () => withCharacter((character, done) => write({ rp_transfer: exportText(character) }, done)));
  on("clicked:rp-import", () => withCharacter(importCharacter));
  on("clicked:rp-dismiss", () => write({ rp_notice: "" }, () => {}));
}
