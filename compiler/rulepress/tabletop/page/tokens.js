import { Emitter } from "./emitter.js";

/** One token per character, with three bars (P15), and the turn tracker (R23). Emits `bars` and `turns`. */
export class Tokens extends Emitter {
  /** The character whose token is selected. */
  selected = null;
  turns = new Map();
  #bars = new WeakMap();

  constructor(game) {
    super();
    this.game = game;
    game.on("opened", (character) => this.select(character));
    game.on("written", (character) => character === this.selected && this.emit("bars"));
  }

  select(character) {
    this.selected = character;
    this.emit("bars");
  }

  /** A linked bar sees stored values only, never the sheet's defaults. */
  bars(character = this.#requireSelected()) {
    return this.#barsOf(character).map(({ attribute, value }) => ({
      attribute,
      value: attribute ? String(character.get(attribute) ?? "") : value,
      max: attribute ? String(character.get(`${attribute}_max`) ?? "") : "",
    }));
  }

  linkBar(index, attribute) {
    this.#bar(index).attribute = attribute.toLowerCase();
    this.emit("bars");
  }

  setBar(index, text) {
    const bar = this.#bar(index);
    const adjusts = /^[+-]\d+(\.\d+)?$/.test(text);
    const value = adjusts ? String((Number(this.bars()[index].value) || 0) + Number(text)) : text;
    if (bar.attribute) this.game.write(this.selected, { [bar.attribute]: value });
    else bar.value = value;
    this.emit("bars");
  }

  /** `operation` is "=", "+" or "-". */
  setTurn(operation, total) {
    const base = operation === "=" ? 0 : (this.turns.get(this.selected) ?? 0);
    this.turns.set(this.selected, operation === "-" ? base - total : base + total);
    this.emit("turns");
  }

  clearTurns() {
    this.turns.clear();
    this.emit("turns");
  }

  #requireSelected() {
    if (!this.selected) throw new Error("No token is selected.");
    return this.selected;
  }

  #bar(index) {
    const bar = this.#barsOf(this.#requireSelected())[index];
    if (!bar) throw new Error("A token has bars 1, 2 and 3.");
    return bar;
  }

  #barsOf(character) {
    if (!this.#bars.has(character))
      this.#bars.set(
        character,
        [1, 2, 3].map(() => ({ attribute: "", value: "" })),
      );
    return this.#bars.get(character);
  }
}
