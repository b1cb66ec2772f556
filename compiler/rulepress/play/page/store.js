// Keeps the characters in the browser's storage, one entry each, and in step with the page's other tabs.

import { Emitter } from "../../tabletop/page/emitter.js";
import { splitRowName } from "../../tabletop/page/names.js";

// The page's own facts are stored among a character's values, so that they merge like the rest.
export const MADE = "rp_play_made";
export const DELETED = "rp_play_deleted";
export const TURN = "rp_play_turn";

const REFUSED = "This browser does not let the page save. Back up your characters before you close it.";
const FULL = "The browser’s storage is full, so changes are not being saved. Back up your characters now.";
const UNREADABLE = "A saved character could not be read. It has been left as it is.";

export const storedValues = (character) => ({ ...character.stored(), character_name: character.name });

export const isStoredValues = (values) =>
  values?.constructor === Object &&
  Object.values(values).every((value) => ["string", "number", "boolean"].includes(typeof value));

function jsonOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Emits `changed` when the characters do, and `trouble` with what keeps them from being saved, or "". */
export class Store extends Emitter {
  /** For each kept character, its entry's text when it was last read or written. */
  #seen = new Map();
  #unsaved = new Set();
  #trouble = "";
  #isMerging = false;

  constructor(game, gameId) {
    super();
    this.game = game;
    this.prefix = `rulepress/${gameId}/`;
    game.on("written", (character) => this.#seen.has(character) && !this.#isMerging && this.#save(character));
    addEventListener("storage", ({ key }) => this.#heardOf(key));
  }

  get all() {
    return [...this.#seen.keys()].sort((a, b) => a.get(MADE) - b.get(MADE));
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  load() {
    let keys = [];
    try {
      keys = Object.keys(localStorage);
    } catch {
      this.#warn(REFUSED);
    }
    for (const key of keys) this.#heardOf(key);
  }

  /** Starts to keep a character of the game's. */
  keep(character) {
    character.set(MADE, Math.max(Date.now(), ...this.all.map((each) => each.get(MADE) + 1 || 0)));
    this.#seen.set(character, null);
    this.#save(character);
  }

  erase(character) {
    this.#drop(character);
    this.#attempt(() => localStorage.removeItem(this.#keyOf(character)));
    for (const each of [...this.#unsaved]) this.#save(each);
  }

  /** For what is only a convenience, and may be lost. */
  recall(name) {
    return jsonOrNull(this.#attempt(() => localStorage.getItem(this.prefix + name)));
  }

  remember(name, value) {
    this.#attempt(() => localStorage.setItem(this.prefix + name, JSON.stringify(value)));
  }

  /** Takes in what another tab has changed, except in a field that this one has changed too. */
  catchUp(character) {
    if (!this.#seen.has(character)) return;
    const text = this.#attempt(() => localStorage.getItem(this.#keyOf(character)));
    const theirs = text && text !== this.#seen.get(character) && jsonOrNull(text);
    if (!isStoredValues(theirs)) return;
    const base = jsonOrNull(this.#seen.get(character)) ?? {};
    const isNews = ([name, value]) => value !== base[name] && character.get(name.toLowerCase()) === base[name];
    this.#seen.set(character, text);
    this.#isMerging = true;
    for (const name of Object.keys(base)) {
      const parts = !(name in theirs) && splitRowName(name);
      if (!parts || !character.hasStoredRow(parts.section, parts.row)) continue;
      character.removeRow(parts.section, parts.row);
      this.game.emit("rows", character, parts.section);
    }
    this.game.write(character, Object.fromEntries(Object.entries(theirs).filter(isNews)), { silent: true });
    this.#isMerging = false;
    this.emit("changed");
  }

  #keyOf(character) {
    return `${this.prefix}character/${character.id}`;
  }

  #heardOf(key) {
    const start = `${this.prefix}character/`;
    if (!key?.startsWith(start)) return;
    const [id, text] = [key.slice(start.length), localStorage.getItem(key)];
    const known = this.game.characters.get(id);
    if (text === null) return known && this.#drop(known);
    if (known) return this.catchUp(known);
    if (!isStoredValues(jsonOrNull(text))) return this.#warn(UNREADABLE);
    this.#seen.set(this.game.addCharacter(JSON.parse(text), "", id), text);
    this.emit("changed");
  }

  #drop(character) {
    for (const holder of [this.#seen, this.#unsaved]) holder.delete(character);
    this.game.characters.delete(character.id);
    if (!this.hasUnsaved && this.#trouble === FULL) this.#warn("");
    this.emit("changed");
  }

  #save(character) {
    this.catchUp(character);
    const text = JSON.stringify(storedValues(character));
    try {
      if (text !== this.#seen.get(character)) this.#put(this.#keyOf(character), text);
      this.#seen.set(character, text);
      if (this.#unsaved.delete(character) && !this.hasUnsaved) this.#warn("");
    } catch (error) {
      this.#unsaved.add(character);
      this.#warn(error.name === "QuotaExceededError" ? FULL : REFUSED);
    }
    this.emit("changed");
  }

  /** The log of cards gives way to a character. */
  #put(key, text) {
    try {
      localStorage.setItem(key, text);
    } catch {
      localStorage.removeItem(`${this.prefix}log`);
      localStorage.setItem(key, text);
    }
  }

  #attempt(use) {
    try {
      return use();
    } catch {
      return null;
    }
  }

  #warn(words) {
    if (words !== this.#trouble) this.emit("trouble", (this.#trouble = words));
  }
}
