// Runs the rules: answers their calls for stored values, and gives them the PAGE of sheet_workers/play/host.js.

import { newId } from "../../tabletop/page/names.js";
import { throwDice } from "./dice.js";
import { askQuestions, pickCharacters } from "./questions.js";
import { TURN } from "./store.js";

const SILENT = { silent: true, sourceType: "sheetworker" };

export class Rules {
  #listeners = new Map();
  #active = null;

  constructor(play, startRules) {
    this.play = play;
    this.game = play.game;
    this.game.on("events", (_seat, character, events) => {
      for (const { names, info } of events) {
        for (const listener of new Set(names.flatMap((name) => this.#listeners.get(name) ?? []))) {
          this.#actAs(character, () => listener(info));
        }
      }
    });
    startRules({ ...this.#workerCalls(), PAGE: this.#page() });
  }

  /** Upgrades a character and works everything out, whether or not it is on screen. */
  bringUpToDate(character) {
    this.game.emit("events", null, character, [{ names: ["sheet:opened"], info: {} }]);
  }

  #actAs(character, work) {
    const outer = this.#active;
    this.#active = character;
    try {
      work();
    } finally {
      this.#active = outer;
    }
  }

  /** For an answer that comes after the player has had time to think. */
  #later(then) {
    const character = this.#active;
    return (answer) => this.#actAs(character, () => then(answer));
  }

  #workerCalls() {
    const { game } = this;
    return {
      on: (name, listener) => this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]),
      getActiveCharacterId: () => this.#active.id,
      generateRowID: newId,
      getSectionIDs: (section, then) => {
        this.play.store.catchUp(this.#active);
        then(this.#active.sectionIds(section));
      },
      getAttrs: (names, then) => {
        this.play.store.catchUp(this.#active);
        then(Object.fromEntries(names.map((name) => [name, game.read(this.#active, name)])));
      },
      setAttrs: (values, _options, then) => {
        game.write(this.#active, values, SILENT);
        then();
      },
      removeRepeatingRow: (row) => {
        const [, section, id] = /^(repeating_[^_]+)_(.*)$/.exec(row);
        game.removeRow(this.#active, section, id, SILENT);
      },
    };
  }

  #page() {
    return {
      ask: (questions, then) => askQuestions(questions, this.#later(then)),
      roll: (handful, then) => throwDice(handful, this.#later(then)),
      post: (card, turn) => {
        if (turn) this.game.write(this.#active, { [TURN]: turn }, SILENT);
        this.play.cards.post(card);
      },
      pick: (count, names, then) => {
        const done = this.#later(then);
        pickCharacters(this.play.roster, count, (picked) => done(picked.map((each) => this.#asTarget(each, names))));
      },
    };
  }

  #asTarget(character, names) {
    this.bringUpToDate(character);
    const texts = new Map(names.map((name) => [name, String(this.game.read(character, name) ?? "")]));
    return { character: character.id, token: "", name: this.play.roster.nameOf(character), texts };
  }
}
