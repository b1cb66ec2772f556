// Exports the character as JSON in the shape that `rulepress calc` reads, and imports it again.
import { Character, deleteRow, newRowId, read } from "./character.js";
import { readJson, toText } from "./fields.js";
import { sectionIds } from "./migrations.js";
import { isNewer, openCharacter, wholePlan, writeSilently } from "./opening.js";
import { enqueue } from "./queue.js";
import { marksName } from "./record.js";
import { RULES } from "./rules.js";

const BOOKKEEPING = ["rp_transfer", "rp_migrated", "rp_filled"];
const editable = (fields) => Object.keys(fields).filter((name) => !fields[name].formula);
const isMapping = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
const objectOf = (pairs) => Object.assign({}, ...pairs.map(([key, value]) => ({ [key]: value })));
const mapValues = (object, change) => objectOf(Object.keys(object).map((key) => [key, change(object[key], key)]));

function entriesOf(record) {
  const plain = (value) => (typeof value !== "object" ? value : String(Number(toText(value))) === toText(value) ? Number(toText(value)) : toText(value));
  const entries = editable(record.fields).map((name) => [name, record.fields[name].follow ? record.entry(name) : record.get(name)]);
  return objectOf(entries.filter(([, value]) => value !== undefined).map(([name, value]) => [name, plain(value)]));
}

function exportText(character) {
  const { stored } = character;
  const data = {
    system: RULES.name,
    version: RULES.version,
    migrated: (stored.get("rp_migrated") || "").split(",").filter(Boolean),
    attributes: entriesOf(character.top),
    lists: mapValues(RULES.lists, (_, listId) => character.rows(listId).map(entriesOf)),
    filled: mapValues(readJson(stored.get("rp_filled")), objectOf),
  };
  return JSON.stringify(data, null, 1);
}

// Thrown, with the reason, by anything wrong in the pasted text.
class BadImport extends Error {}

function demand(holds, reason) {
  if (!holds) throw new BadImport(reason);
}

// One record's values as stored text. Former names pass as they are, for the migrations to read.
function importRecord(values, fields, former, where) {
  demand(isMapping(values), `${where} must hold names and values.`);
  const texts = {};
  for (const [name, value] of Object.entries(values)) {
    const field = Object.keys(fields).includes(name) && fields[name];
    demand(field || former.includes(name), `This sheet has no "${name}" in ${where}.`);
    if (field.formula || value === null) continue;
    demand(typeof value !== "object", `"${name}" in ${where} must be one value.`);
    const text = typeof value === "boolean" ? toText(value) : String(value);
    const isFlag = typeof field.default === "boolean";
    const readable = () => (isFlag ? /^(1|0|true|false)$/i.test(text) : field.type.read(text, field) !== undefined);
    demand(!text || former.includes(name) || readable(), `"${name}" in ${where} cannot be "${text}".`);
    texts[name] = text;
  }
  return texts;
}

// Every editable field is written, so that nothing of the previous character shows through.
function storedForm(texts, fields, prefix, marks) {
  const blanks = editable(fields).map((name) => [name, fields[name].follow ? "" : toText(fields[name].default)]);
  const edited = editable(fields).filter((name) => fields[name].follow && name in texts);
  const all = Object.assign(objectOf(blanks), texts, { [marks]: JSON.stringify(objectOf(edited.map((name) => [name, null]))) });
  return objectOf(Object.entries(all).map(([name, text]) => [prefix + name, text]));
}

function parse(text) {
  demand(text.trim(), "Paste an exported character into the box first.");
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new BadImport("That is not a whole exported character. A character file must be saved as .json to be pasted here.");
  }
}

function importWrites(text) {
  const data = parse(text);
  demand(isMapping(data) && (data.attributes || data.lists), "That text holds no attributes and no lists.");
  demand(!isNewer(data.system, data.version), `That character is from version ${data.version}, which is newer than this sheet.`);
  const { attributes = {}, lists = {}, filled = {}, migrated = [] } = data;
  demand(isMapping(lists) && isMapping(filled) && Object.values(filled).every(isMapping) && Array.isArray(migrated), "That text is damaged.");
  const former = (scope) => (new Map(Object.entries(RULES.formerNames || {})).get(scope) || "").split(" ").filter(Boolean);
  const top = Object.assign(objectOf(former("").map((name) => [name, ""])), importRecord(attributes, RULES.attributes, former(""), "the attributes"));
  const writes = storedForm(top, RULES.attributes, "", marksName(""));
  if (!top.character_name) delete writes.character_name;
  for (const [listId, rows] of Object.entries(lists)) {
    const isCurrent = Object.keys(RULES.lists).includes(listId);
    demand(isCurrent || former(listId).length, `This sheet has no list "${listId}".`);
    demand(Array.isArray(rows), `"${listId}" must hold rows.`);
    const fields = isCurrent ? RULES.lists[listId].fields : {};
    rows.forEach((row, index) => {
      const texts = importRecord(row, fields, former(listId), `row ${index + 1} of ${listId}`);
      const prefix = `repeating_${listId.replace(/_/g, "")}_${newRowId()}_`;
      Object.assign(writes, storedForm(Object.assign(texts, { rp_row_order: index + 1, rp_row_open: "0" }), fields, prefix, marksName(listId)));
    });
  }
  const bookkeeping = { rp_filled: JSON.stringify(mapValues(filled, Object.entries)), rp_migrated: migrated.join(","), rp_undo: "" };
  return Object.assign(writes, bookkeeping, { rp_version: String(data.version || ""), rp_system: RULES.name });
}

function importCharacter(character, done) {
  let writes;
  try {
    writes = importWrites(character.stored.get("rp_transfer") || "");
  } catch (error) {
    if (!(error instanceof BadImport)) throw error;
    return writeSilently({ rp_notice: `Nothing was imported. ${error.message}` }, done);
  }
  writes.rp_transfer = exportText(character);
  writes.rp_notice = "Imported. The box now holds the character that was here before, in case you want it back.";
  const sections = Object.values(RULES.lists).concat(RULES.changes || []).map((each) => each.section);
  return sectionIds(sections, (ids) =>
    writeSilently(writes, () => {
      ids.forEach((rows, section) => rows.forEach((id) => deleteRow(section, id)));
      openCharacter(done);
    })
  );
}

export function watchTransfers() {
  const withCharacter = (use) =>
    enqueue((done) =>
      openCharacter((isOurs) => (isOurs ? read(wholePlan(), "", BOOKKEEPING, (snapshot) => use(new Character(snapshot), done)) : done()))
    );
  on("clicked:rp-export", () => withCharacter((character, done) => writeSilently({ rp_transfer: exportText(character) }, done)));
  on("clicked:rp-import", () => withCharacter(importCharacter));
  on("clicked:rp-dismiss", () => setAttrs({ rp_notice: "" }, { silent: true }));
}
