import { Character } from "./character.js";
import { Emitter } from "./emitter.js";
import { isBrokenRowId, otherHalf, shortSectionName, splitRowName } from "./names.js";

export const DEFAULT_OPTIONS = {
  stringify_numbers: false,
  equal_writes_fire: false,
  list_dropped_dice: true,
  reply_delay: 0,
  roll_timeout: 5000,
  settle_timeout: 15000,
  scripted_answers: false,
};

const ORDER_PREFIX = "_reporder_";

/**
 * The characters, and the events that changing them raises.
 *
 * Emits `events` (for the worker), `opened`, `written`, `rows` and `problems`.
 */
export class Game extends Emitter {
  options = { ...DEFAULT_OPTIONS };
  characters = new Map();
  problems = [];
  /** The installed sheet, from `readSheet`. */
  sheet = null;
  opened = null;

  report = (kind, message) => {
    this.problems.push({ kind, message });
    this.emit("problems");
  };

  clearProblems() {
    this.problems = [];
    this.emit("problems");
  }

  addCharacter(stored = {}, name = null, id = null) {
    const character = new Character(name ?? `Character ${this.characters.size + 1}`);
    if (id) character.id = id;
    for (const [attribute, value] of Object.entries(stored)) character.set(attribute, value);
    this.characters.set(character.id, character);
    return character;
  }

  findCharacter(nameOrId) {
    const named = (character) => character.name.toLowerCase() === nameOrId.toLowerCase();
    return this.characters.get(nameOrId) ?? [...this.characters.values()].findLast(named);
  }

  open(character) {
    this.opened?.dropUntouchedRows();
    this.opened = character;
    this.emit("opened", character);
    this.emit("events", character, [{ names: ["sheet:opened"], info: { triggerName: "sheet:opened" } }]);
  }

  /** The stored value, else the sheet's default, else undefined (W24). */
  read(character, name) {
    const key = name.toLowerCase();
    return character.get(key) ?? this.sheet.defaultOf(key);
  }

  write(character, values, { sourceType = "player", silent = false } = {}) {
    const written = [];
    const changes = new Map();
    const sections = new Set();
    for (const [name, value] of Object.entries(values)) {
      const key = name.toLowerCase();
      if (!silent && this.#isChange(character, key, value)) changes.set(key, this.read(character, key));
      const newRow = character.set(name, value);
      if (newRow) sections.add(newRow.section);
      if (newRow && isBrokenRowId(newRow.row)) {
        this.report(
          "row",
          `${name} created a row with a lower-cased id, which Roll20 marks as broken (W33).`,
        );
      }
      if (key.startsWith(ORDER_PREFIX)) sections.add(key.slice(ORDER_PREFIX.length));
      written.push(key);
    }
    for (const section of sections) this.emit("rows", character, section);
    this.emit("written", character, written);
    if (changes.size) this.emit("events", character, this.#changeEvents(character, changes, sourceType));
  }

  addRow(character, section) {
    character.addUntouchedRow(section);
    this.emit("rows", character, section);
  }

  removeRow(character, section, id, sourceType = "player") {
    const wasStored = character.hasStoredRow(section, id);
    const removedInfo = character.removeRow(section, id);
    this.emit("rows", character, section);
    if (!wasStored) return;
    const row = `${section}_${id.toLowerCase()}`;
    const info = { sourceAttribute: row, sourceType, triggerName: `remove:${section}`, removedInfo };
    this.emit("events", character, [{ names: [`remove:${section}`], row, info }]);
  }

  reorder(character, section, ids, sourceType = "player") {
    this.write(character, { [ORDER_PREFIX + section]: ids.join(",") }, { sourceType });
  }

  /** Presses an action button, given its full name without `act_` (W15). */
  click(character, name, details = {}) {
    const key = name.toLowerCase();
    const parts = splitRowName(key);
    if (parts?.field.includes("_")) {
      this.report("html", `act_${parts.field} does nothing in a row, because of the underscore (H23).`);
      return;
    }
    const info = { ...details, sourceType: "player", triggerName: `clicked:${key}` };
    const event = parts
      ? {
          names: [`clicked:${parts.section}:${parts.field}`],
          row: rowOf(parts),
          info: { ...info, sourceAttribute: key },
        }
      : { names: [`clicked:${key}`], info };
    this.emit("events", character, [event]);
  }

  #isChange(character, key, value) {
    if (this.options.equal_writes_fire) return character.get(key) !== value;
    const previous = this.read(character, key);
    return previous === undefined || String(previous) !== String(value);
  }

  #changeEvents(character, changes, sourceType) {
    // An edit to either half of a pair raises an event for both (W11).
    for (const key of [...changes.keys()]) {
      const other = this.read(character, otherHalf(key));
      if (other !== undefined && !changes.has(otherHalf(key))) changes.set(otherHalf(key), other);
    }
    return [...changes].map(([key, previousValue]) => {
      const newValue = this.read(character, key);
      const info = { sourceAttribute: key, sourceType, triggerName: key, previousValue, newValue };
      const parts = splitRowName(key);
      return {
        names: watchedNames(key, parts).map((name) => `change:${name}`),
        row: parts && rowOf(parts),
        info,
      };
    });
  }
}

const rowOf = ({ section, row }) => `${section}_${row}`;

/** The event names that a change raises (W10, W12, W13, W16). */
function watchedNames(key, parts) {
  if (parts) return [key, `${parts.section}:${parts.field}`, parts.section, parts.field];
  if (key.startsWith(ORDER_PREFIX)) return [`_reporder:${shortSectionName(key.slice(ORDER_PREFIX.length))}`];
  return [key];
}
