// Exports the character as JSON in the shape that `rulepress calc` reads.
import { Character } from "../character.js";
import { plainObject, readJson, toText } from "../fields.js";
import { changesOf } from "../host.js";
import { openCharacter } from "../opening.js";
import { requestFor, wholePlan } from "../plan.js";
import { enqueue } from "../queue.js";
import { editableFields } from "../record.js";
import { RULES } from "../rules.js";
import { HISTORY_NAMES, storedHistory } from "./history.js";

export const objectOf = (pairs) => plainObject(...pairs.map(([key, value]) => ({ [key]: value })));
export const mapValues = (object, change) => objectOf(Object.keys(object).map((key) => [key, change(object[key], key)]));

function plainValue(record, name) {
  const value = record.get(name);
  const text = record.fault(name) ? record.entry(name) : toText(value);
  // A decimal that JSON's numbers would spoil goes as text.
  return record.fields[name].type.numeric && String(Number(text)) === text ? Number(text) : typeof value === "boolean" ? value : text;
}

function valuesOf(record, isFollowing) {
  const fields = editableFields(record.listId).filter(([name, field]) => Boolean(field.follow && record.entry(name) === undefined) === isFollowing);
  return objectOf(fields.map(([name]) => [name, plainValue(record, name)]));
}

// JSON as four hex digits a letter. It keeps a secret from the eye, and loses nothing.
const seal = (rows) => JSON.stringify(rows).replace(/[^]/g, (letter) => letter.charCodeAt(0).toString(16).padStart(4, "0"));
export const unseal = (text) => JSON.parse(text.replace(/.{4}/g, (digits) => String.fromCharCode(parseInt(digits, 16))));

function rowsOf(character, listId) {
  const rows = character.rows(listId).map((row) => valuesOf(row, false));
  return RULES.lists[listId].secret && rows.length ? `sealed:${seal(rows)}` : rows;
}

export function exportText(character) {
  const { top } = character;
  const { systems } = storedHistory(top.texts);
  const isUnreadable = (record) => editableFields(record.listId).some(([name]) => record.fault(name) === "unreadable");
  const data = {
    system: RULES.name,
    version: RULES.version,
    attributes: valuesOf(top, false),
    lists: mapValues(RULES.lists, (_, listId) => rowsOf(character, listId)),
    filled: wholePlan().fills.length ? mapValues(readJson(top.stored("rp_filled")), objectOf) : undefined,
    followed: valuesOf(top, true),
    as_typed: character.records().some(isUnreadable) || undefined,
    systems,
  };
  return JSON.stringify(data, null, 1);
}

// `use` is given the whole character, opened, and a function that reports beside the buttons and ends the job.
export function withCharacter(host, label, use) {
  const request = requestFor(wholePlan(), "", [...HISTORY_NAMES, "rp_transfer", "rp_replaced", "rp_report"]);
  const job = (done) => {
    const report = (words, more) => host.write(changesOf(Object.assign({ rp_report: words }, more)), done);
    const load = () => host.read(request, (snapshot) => use(new Character(host, wholePlan(), snapshot), report, done));
    openCharacter(host, (isOurs) => (isOurs ? load() : report("Nothing was done, since this character is from a newer sheet.")));
  };
  enqueue(host, job, label);
}

export function exportCharacter(host) {
  withCharacter(host, "Export", (character, report) => report("Exported. Copy all of the box.", { rp_transfer: exportText(character) }));
}
