// Resets and deletes characters, and keeps what they held so that it can be brought back.

import { byId, element, listen } from "../../dom.js";
import { notify } from "../notices.js";
import { describeCharacter, describeToken, restoreCharacter, restoreToken } from "./table.js";

const MOST_KEPT = 20;

export class Bin {
  /** Newest first: {fate, time, character, tokens, turns}. */
  #entries = [];
  /** Characters that nobody has edited since a reset, and so are not worth keeping. */
  #blank = new WeakSet();

  constructor(tabletop) {
    this.tabletop = tabletop;
    this.game = tabletop.game;
    this.game.on("written", (character, keys, source) => source === "sheetworker" || this.#blank.delete(character));
    // The second half of a double click would take the next character too.
    listen("reset-character", "click", ({ detail }) => detail < 2 && this.reset(this.game.opened));
    listen("delete-character", "click", ({ detail }) => detail < 2 && this.#delete(this.game.opened));
  }

  describe() {
    return this.#entries;
  }

  restore(entries) {
    this.#entries = entries;
    const listed = entries.map((entry) => {
      const { name } = entry.character;
      const when = new Date(entry.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const onclick = ({ detail }) => detail < 2 && this.#bringBack(entry);
      const button = element("button", { type: "button", ariaLabel: `Restore ${name}`, onclick }, "Restore");
      return element("li", {}, element("span", {}, name, element("small", {}, `${entry.fate} ${when}`)), button);
    });
    byId("bin").replaceChildren(...listed);
    byId("bin-fold").hidden = !entries.length;
  }

  /** Its name, tokens, players and macros stay. */
  reset(character) {
    this.#offerUndo(this.#keep(character, "Reset"));
    this.#refill(character, {});
    this.#blank.add(character);
    this.#carryOn(character);
  }

  #delete(character) {
    this.#offerUndo(this.#keep(character, "Deleted"));
    this.tabletop.restartWorkers();
    this.game.removeCharacter(character);
    this.#carryOn(null);
  }

  #keep(character, fate) {
    const tokens = this.tabletop.tokens.of(character).map(describeToken);
    const turns = this.tabletop.tracker.entries.filter((turn) => tokens.some(({ id }) => id === turn.id));
    const entry = structuredClone({ fate, time: Date.now(), character: describeCharacter(character), tokens, turns });
    this.restore([entry, ...this.#entries].slice(0, MOST_KEPT));
    return entry;
  }

  #offerUndo(entry) {
    notify("bin", `${entry.fate} ${entry.character.name}.`, { Undo: () => this.#bringBack(entry), Close: null });
  }

  #bringBack(entry) {
    const { tabletop, game } = this;
    notify("bin", "");
    this.restore(this.#entries.filter((each) => each !== entry));
    let character = game.characters.get(entry.character.id);
    if (character) {
      if (!this.#blank.delete(character)) this.#keep(character, "Replaced");
      this.#refill(character, entry.character.stored);
    } else {
      character = restoreCharacter(tabletop, entry.character);
      const tokens = entry.tokens.filter(({ id }) => !tabletop.tokens.all.has(id));
      for (const token of structuredClone(tokens)) restoreToken(tabletop, token);
      const turns = entry.turns.filter((turn) => tokens.some(({ id }) => id === turn.id));
      tabletop.tracker.set([...tabletop.tracker.entries, ...turns]);
    }
    this.#carryOn(character);
  }

  #refill(character, stored) {
    this.tabletop.restartWorkers();
    const old = Object.keys(character.stored()).map((name) => name.toLowerCase());
    for (const key of old) character.erase(key);
    for (const [name, value] of Object.entries(stored)) character.set(name, value);
    for (const token of this.tabletop.tokens.of(character)) this.tabletop.tokens.emit("changed", token, "api");
  }

  /** The Mod has its own copy of the game, which a restart brings up to date. */
  #carryOn(character) {
    const { mod, game } = this.tabletop;
    mod.run(mod.wanted);
    if (character && game.seat.controls(character)) game.open(character);
  }
}
