// The characters: the strip that switches among them, and the dialog that makes, copies and deletes them.

import { byId, element, listen } from "../../tabletop/page/dom.js";
import { showQuestion } from "./questions.js";
import { DELETED, TURN, storedValues } from "./store.js";

const action = (words, onclick) => element("button", { type: "button", onclick }, words);

export class Roster {
  #isStale = false;

  constructor(play) {
    this.play = play;
    this.game = play.game;
    this.store = play.store;
    this.store.on("changed", () => this.#drawSoon());
    this.game.on("opened", () => this.#drawSoon());
    listen("new-character", "click", () => this.open(this.add()));
    listen("clear-turns", "click", () => this.inPlay.forEach((each) => this.#mark(each, { [TURN]: "" })));
    listen("close-message", "click", () => (byId("message").hidden = true));
  }

  /** In turn order, once anyone has rolled for it. */
  get inPlay() {
    const turn = (character) => (character.get(TURN) ? Number(character.get(TURN)) : -1e9);
    return this.store.all.filter((each) => !each.get(DELETED)).sort((a, b) => turn(b) - turn(a));
  }

  nameOf(character) {
    return character.name || "No name";
  }

  /** The name, and the first pool that its kind has. */
  summaryOf(character) {
    const { pools, kind } = this.play.built;
    const read = (name) => this.game.read(character, name);
    const [pool] = pools.find(([, kinds]) => !kinds.length || kinds.includes(read(kind))) ?? [];
    const name = element("bdi", {}, this.nameOf(character));
    return pool ? [name, element("small", { dir: "ltr" }, `${read(pool)}/${read(`${pool}_max`)}`)] : [name];
  }

  add(values = {}, id = null) {
    const character = this.game.addCharacter(values, "", id);
    this.store.keep(character);
    return character;
  }

  open(character) {
    this.game.open(character);
    this.store.remember("opened", character.id);
    byId("characters").close();
  }

  openLast() {
    const last = this.store.recall("opened");
    this.game.open(this.inPlay.find(({ id }) => id === last) ?? this.inPlay[0] ?? this.add());
  }

  /** A line above the sheet, perhaps with buttons. */
  say(words, ...buttons) {
    byId("message-words").replaceChildren(element("span", {}, words), ...buttons);
    byId("message").hidden = false;
  }

  #mark(character, values) {
    this.game.write(character, values, { silent: true });
  }

  #copy(character) {
    const stem = this.nameOf(character).replace(/ \d+$/, "");
    let number = 2;
    while (this.inPlay.some(({ name }) => name === `${stem} ${number}`)) number++;
    this.play.rules.bringUpToDate(this.add({ ...storedValues(character), character_name: `${stem} ${number}`, [TURN]: "" }));
  }

  #delete(character) {
    this.#mark(character, { [DELETED]: "1" });
    this.say(`Deleted ${this.nameOf(character)}.`, action("Undo", () => this.#restore(character)));
  }

  #restore(character) {
    byId("message").hidden = true;
    if (!this.store.all.includes(character)) return;
    this.#mark(character, { [DELETED]: "" });
    this.open(character);
  }

  #erase(character) {
    const parts = [element("p", {}, "This cannot be undone.")];
    showQuestion({ sort: "consent", title: `Erase ${this.nameOf(character)}?`, parts }, () => {
      byId("message").hidden = true;
      this.store.erase(character);
    });
  }

  #drawSoon() {
    if (this.#isStale) return;
    this.#isStale = true;
    queueMicrotask(() => {
      if (!this.inPlay.includes(this.game.opened)) this.openLast();
      this.#isStale = false;
      this.#draw();
    });
  }

  #draw() {
    const { inPlay } = this;
    const deleted = this.store.all.filter((each) => each.get(DELETED));
    this.#drawStrip(inPlay);
    byId("clear-turns").hidden = !inPlay.some((each) => each.get(TURN));
    byId("character-list").replaceChildren(
      ...inPlay.map((each) =>
        element(
          "li",
          {},
          this.#fillOpener(this.#opener(each), each),
          action("Duplicate", () => this.#copy(each)),
          action("Export", () => this.play.transfer.export(each)),
          action("Delete", () => this.#delete(each)),
        ),
      ),
    );
    byId("deleted").hidden = !deleted.length;
    byId("deleted-list").replaceChildren(
      ...deleted.map((each) =>
        element(
          "li",
          {},
          element("bdi", { className: "opener" }, this.nameOf(each)),
          action("Restore", () => this.#restore(each)),
          action("Erase", () => this.#erase(each)),
        ),
      ),
    );
    document.title = [this.game.opened.name, this.play.built.name].filter(Boolean).join(" · ");
  }

  /** A tap on it may first end an edit, which redraws it. So its buttons are kept, or that tap would be lost. */
  #drawStrip(inPlay) {
    const strip = byId("strip");
    const old = new Map([...strip.children].map((button) => [button.value, button]));
    const buttons = inPlay.map((each) => this.#fillOpener(old.get(each.id) ?? this.#opener(each), each));
    if (buttons.length !== old.size || buttons.some((button, place) => strip.children[place] !== button)) {
      strip.replaceChildren(...buttons);
    }
    strip.hidden = inPlay.length < 2;
  }

  #opener(character) {
    return element("button", { type: "button", className: "opener", value: character.id, onclick: () => this.open(character) });
  }

  #fillOpener(button, character) {
    const turn = character.get(TURN) ? [element("b", {}, character.get(TURN))] : [];
    const { out } = this.play.built;
    button.replaceChildren(...turn, ...this.summaryOf(character));
    button.ariaCurrent = character === this.game.opened;
    button.classList.toggle("out", Boolean(out) && String(character.get(out)) === "1");
    return button;
  }
}
