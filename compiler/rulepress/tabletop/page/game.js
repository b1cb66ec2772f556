import { Character } from "./character.js";
import { Emitter } from "./emitter.js";
import { isBrokenRowId, newId, otherHalf, shortSectionName, splitRowName } from "./names.js";
import { Seat } from "./seats.js";

export const DEFAULT_OPTIONS = {
  stringify_numbers: false,
  equal_writes_fire: false,
  list_dropped_dice: true,
  mod_sees_worker_writes: true,
  start_roll_has_selected: true,
  foreign_writes_saved: true,
  reply_delay: 0,
  roll_timeout: 5000,
  settle_timeout: 15000,
  scripted_answers: false,
};

const ORDER_PREFIX = "_reporder_";
/** Reports of what the tabletop lacks, and of what Roll20 may or may not allow. Neither is the sheet's fault. */
const GAP_KINDS = ["unmodelled", "unverified"];

/**
 * The characters and seats, and the events that changing them raises.
 *
 * Emits `events` (for one seat's worker), `character`, `added`, `removed`, `opened`, `written`, `rows`, `player`, `sat`,
 * `macros`, `time` and `problems`.
 */
export class Game extends Emitter {
  options = { ...DEFAULT_OPTIONS };
  characters = new Map();
  /** Problems and gaps, oldest first. */
  reports = [];
  /** The installed sheet, from `readSheet`. */
  sheet = null;
  gm = new Seat("gm", "GM");
  seats = new Map([["gm", this.gm]]);
  /** The seat that the page shows. */
  seat = this.gm;
  /** How often a person has clicked, or would have. */
  clicks = 0;
  /** Milliseconds by which the workers' clocks are ahead. */
  timePassed = 0;

  get opened() {
    return this.seat.opened;
  }

  get problems() {
    return this.reports.filter(({ kind }) => !GAP_KINDS.includes(kind));
  }

  get gaps() {
    return this.reports.filter(({ kind }) => GAP_KINDS.includes(kind));
  }

  report = (kind, message) => {
    this.reports.push({ kind, message });
    this.emit("problems");
  };

  clearProblems() {
    this.reports = [];
    this.emit("problems");
  }

  addCharacter(stored = {}, name = null, id = null) {
    const character = new Character(name ?? `Character ${this.characters.size + 1}`);
    if (id) character.id = id;
    for (const [attribute, value] of Object.entries(stored)) character.set(attribute, value);
    if (!this.seat.isGm) character.controllers = [this.seat.id];
    this.characters.set(character.id, character);
    this.emit("character", character);
    this.emit("added", character);
    return character;
  }

  removeCharacter(character) {
    this.characters.delete(character.id);
    for (const seat of this.seats.values()) if (seat.opened === character) seat.opened = null;
    this.emit("removed", character);
    this.sit(this.seat);
  }

  character(id) {
    if (!this.characters.has(id)) throw new Error(`There is no character ${id}.`);
    return this.characters.get(id);
  }

  addPlayer(name, id = newId()) {
    const seat = new Seat(id, name);
    this.seats.set(id, seat);
    this.emit("player", seat);
    return seat;
  }

  removePlayer(seat) {
    if (seat.isGm) throw new Error("The GM cannot leave.");
    if (seat === this.seat) this.sit(this.gm);
    this.seats.delete(seat.id);
    for (const character of this.characters.values()) {
      const others = character.controllers.filter((id) => id !== seat.id);
      if (others.length < character.controllers.length) this.setControllers(character, others);
    }
    this.emit("player", seat);
  }

  /** A seat that has not seen this build opens its sheet again, or at first the first one it controls. */
  sit(seat) {
    this.seat = seat;
    this.emit("sat");
    if (seat.opened && seat.build === this.sheet) return;
    const character = seat.opened ?? [...this.characters.values()].find((each) => seat.controls(each));
    if (character) this.open(character);
  }

  setControllers(character, ids, source = "player") {
    character.controllers = ids;
    this.emit("character", character, source);
    for (const seat of this.seats.values()) {
      if (seat.opened !== character || seat.controls(character)) continue;
      seat.opened = null;
      if (seat === this.seat) this.emit("sat");
    }
  }

  requireControl(thing) {
    if (!this.seat.controls(thing)) throw new Error(`${this.seat.name} does not control ${thing.name}.`);
  }

  setMacros(macros) {
    this.seat.macros = macros;
    this.emit("macros");
  }

  passTime(milliseconds) {
    this.timePassed += milliseconds;
    this.emit("time");
  }

  findCharacter(nameOrId) {
    const named = (character) => character.name.toLowerCase() === nameOrId.toLowerCase();
    return this.characters.get(nameOrId) ?? [...this.characters.values()].findLast(named);
  }

  open(character) {
    this.requireControl(character);
    this.opened?.dropUntouchedRows();
    Object.assign(this.seat, { opened: character, build: this.sheet });
    this.emit("opened", character);
    this.emit("events", this.seat, character, [{ names: ["sheet:opened"], info: { triggerName: "sheet:opened" } }]);
  }

  /** The stored value, else the sheet's default, else undefined (W24). */
  read(character, name) {
    const key = name.toLowerCase();
    return character.get(key) ?? this.sheet.defaultOf(key);
  }

  /** Change events go to the worker of the seat that wrote (W6). */
  write(character, values, { sourceType = "player", silent = false, seat = this.seat } = {}) {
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
    this.emit("written", character, written, sourceType);
    if (changes.size) this.emit("events", seat, character, this.#changeEvents(character, changes, sourceType));
  }

  /** Removes an attribute, as only a Mod can. */
  erase(character, name, source) {
    const key = name.toLowerCase();
    character.erase(key);
    const section = key.startsWith(ORDER_PREFIX) ? key.slice(ORDER_PREFIX.length) : splitRowName(key)?.section;
    if (section) this.emit("rows", character, section);
    this.emit("written", character, [key, `${key}_max`], source);
  }

  addRow(character, section) {
    character.addUntouchedRow(section);
    this.emit("rows", character, section);
  }

  removeRow(character, section, id, { sourceType = "player", seat = this.seat } = {}) {
    const wasStored = character.hasStoredRow(section, id);
    const removedInfo = character.removeRow(section, id);
    this.emit("rows", character, section);
    if (!wasStored) return;
    this.emit("written", character, Object.keys(removedInfo), sourceType);
    const row = `${section}_${id.toLowerCase()}`;
    const info = { sourceAttribute: row, sourceType, triggerName: `remove:${section}`, removedInfo };
    this.emit("events", seat, character, [{ names: [`remove:${section}`], row, info }]);
  }

  reorder(character, section, ids, how = {}) {
    this.write(character, { [ORDER_PREFIX + section]: ids.join(",") }, how);
  }

  /** Presses an action button, given its full name without `act_` (W15). */
  click(character, name, details = {}, seat = this.seat) {
    const key = name.toLowerCase();
    const parts = splitRowName(key);
    if (parts?.field.includes("_"))
      this.report("unverified", `On Roll20, the underscore may stop act_${parts.field} in a row (H23).`);
    const info = { ...details, sourceType: "player", triggerName: `clicked:${key}` };
    const event = parts
      ? {
          names: [`clicked:${parts.section}:${parts.field}`],
          row: rowOf(parts),
          info: { ...info, sourceAttribute: key },
        }
      : { names: [`clicked:${key}`], info };
    this.emit("events", seat, character, [event]);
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
