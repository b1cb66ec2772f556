import { Emitter } from "./emitter.js";
import { commaList, newId } from "./names.js";

/** The table has one map. */
export const PAGE_ID = "-OxTabletopPage00001";

class Token {
  /** Null while it goes by its character's name. */
  ownName = null;
  /** Counts only when there is no character. */
  controllers = [];
  statusmarkers = "";
  /** `value` and `max` count only while `attribute` is empty. */
  slots = [1, 2, 3].map(() => ({ attribute: "", value: "", max: "" }));

  constructor(character, id) {
    this.character = character;
    this.id = id;
  }

  get name() {
    return this.ownName ?? this.character?.name ?? "";
  }

  get markers() {
    return commaList(this.statusmarkers);
  }

  /** A linked bar sees stored values only, never the sheet's defaults (P15). */
  get bars() {
    return this.slots.map(({ attribute, value, max }) => ({
      attribute,
      value: String(attribute ? (this.character?.get(attribute) ?? "") : value),
      max: String(attribute ? (this.character?.get(`${attribute}_max`) ?? "") : max),
    }));
  }
}

/** The tokens on the map, and each seat's selection. Emits `changed`, `removed` and `selected`. */
export class Tokens extends Emitter {
  all = new Map();
  /** character -> its tokens, oldest first. */
  #byCharacter = new Map();

  constructor(game) {
    super();
    this.game = game;
    game.on("added", (character) => this.add(character));
    game.on("removed", (character) => {
      for (const token of this.of(character)) this.remove(token);
      this.#byCharacter.delete(character);
    });
    game.on("opened", (character) => {
      const selected = this.selectedBy(game.seat);
      if (!selected.length || selected.some((token) => token.character !== character))
        this.select(this.of(character).slice(0, 1));
    });
    game.on("written", (character, keys, source) => {
      for (const token of this.of(character)) {
        const shows = ({ attribute }) => keys.includes(attribute) || keys.includes(`${attribute}_max`);
        if (keys.includes("character_name") || token.slots.some(shows)) this.emit("changed", token, source);
      }
    });
  }

  of(character) {
    return this.#byCharacter.get(character) ?? [];
  }

  get(id) {
    if (!this.all.has(id)) throw new Error(`There is no token ${id}.`);
    return this.all.get(id);
  }

  /** `properties` are as for `edit`. */
  add(character, properties = {}, id = newId()) {
    const token = new Token(null, id);
    this.#apply(token, { represents: character?.id ?? "", ...properties }, {});
    this.all.set(id, token);
    this.emit("changed", token, "player");
    return token;
  }

  remove(token, source = "player") {
    this.#represent(token, null);
    this.all.delete(token.id);
    this.emit("removed", token, source);
  }

  selectedBy(seat) {
    return seat.selected.filter((token) => this.all.has(token.id) && seat.controls(token));
  }

  /** With several selected, only the first acts (X4). */
  get selected() {
    return this.selectedBy(this.game.seat)[0] ?? null;
  }

  select(tokens) {
    for (const token of tokens) this.game.requireControl(token);
    this.game.seat.selected = [...new Set(tokens)];
    this.emit("selected");
  }

  /** Takes a graphic's properties, except that `barN_link` is an attribute's name. `how` is as for `Game.write`. */
  edit(token, properties, how = {}) {
    this.#apply(token, properties, how);
    this.emit("changed", token, how.sourceType ?? "player");
  }

  /** As `edit`, by the present seat. Text with a leading sign adjusts a bar's value. */
  enter(token, properties) {
    this.game.requireControl(token);
    const typed = Object.entries(properties).map(([name, value]) => {
      const bar = token.bars[/^bar([123])_value$/.exec(name)?.[1] - 1];
      const adjusts = bar && typeof value === "string" && /^[+-]\d+(\.\d+)?$/.test(value);
      return [name, String(adjusts ? (Number(bar.value) || 0) + Number(value) : value)];
    });
    this.edit(token, Object.fromEntries(typed));
  }

  #apply(token, properties, how) {
    const linked = {};
    for (const [name, value] of Object.entries(properties)) {
      const [, number, part] = /^bar([123])_(value|max|link)$/.exec(name) ?? [];
      const slot = token.slots[number - 1];
      if (part === "link") {
        if (value && !token.character) throw new Error("A token with no character cannot link a bar.");
        slot.attribute = value.toLowerCase();
      } else if (slot?.attribute) linked[slot.attribute + (part === "max" ? "_max" : "")] = value;
      else if (slot) slot[part] = value;
      else if (name === "name") token.ownName = String(value);
      else if (name === "statusmarkers") token.statusmarkers = String(value);
      else if (name === "controlledby") token.controllers = commaList(value);
      else if (name === "represents") this.#represent(token, value ? this.game.character(value) : null);
      else throw new Error(name.startsWith("bar") ? "A token has bars 1, 2 and 3." : `A token has no ${name}.`);
    }
    if (token.character && Object.keys(linked).length) this.game.write(token.character, linked, how);
  }

  #represent(token, character) {
    if (character === token.character) return;
    const others = this.of(token.character).filter((each) => each !== token);
    if (token.character) this.#byCharacter.set(token.character, others);
    if (character) this.#byCharacter.set(character, [...this.of(character), token]);
    else for (const slot of token.slots) slot.attribute = "";
    token.character = character;
  }
}
