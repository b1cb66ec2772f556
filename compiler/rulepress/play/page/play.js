// The page: one game, its characters and its cards.

import { byId, listen, parseHtml } from "../../tabletop/page/dom.js";
import { Game } from "../../tabletop/page/game.js";
import { declaredIn } from "../../tabletop/page/sheet/source.js";
import { SheetView } from "../../tabletop/page/sheet/view.js";
import { Book } from "./book.js";
import { CardLog } from "./cards.js";
import { Paper } from "./paper/paper.js";
import { Roster } from "./roster.js";
import { Rules } from "./rules.js";
import { Store } from "./store.js";
import { Transfer } from "./transfer.js";

export class Play {
  /** `built` is the game as play/build.py describes it. */
  constructor(built, startRules) {
    this.built = built;
    this.game = new Game();
    this.game.sheet = { ...declaredIn(parseHtml(built.markup)), css: built.css };
    this.view = new SheetView(document, this.game, () => {});
    this.view.install(this.game.sheet);
    this.store = new Store(this.game, built.id);
    this.cards = new CardLog(this);
    this.rules = new Rules(this, startRules);
    this.transfer = new Transfer(this);
    this.roster = new Roster(this);
    this.book = new Book(this);
    this.paper = new Paper(this);

    this.store.on("trouble", (words) => {
      byId("trouble").hidden = !words;
      byId("trouble-words").textContent = words;
    });
    this.store.load();
    this.cards.load();
    this.roster.openLast();
    this.#wireControls();
  }

  setDark(isDark) {
    this.view.setDark(isDark);
    this.cards.setDark(isDark);
  }

  #wireControls() {
    for (const button of document.querySelectorAll("[data-opens]")) {
      button.addEventListener("click", () => byId(button.dataset.opens).showModal());
    }
    for (const button of document.querySelectorAll("[data-closes]")) {
      button.addEventListener("click", () => button.closest("dialog").close());
    }
    byId("real-dice").checked = Boolean(this.store.recall("real-dice"));
    listen("real-dice", "change", ({ target }) => this.store.remember("real-dice", target.checked));
    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.addEventListener("change", () => this.setDark(dark.matches));
    this.setDark(dark.matches);
    // A field commits when it is left, and closing a tab or switching apps does not leave it.
    document.addEventListener("visibilitychange", () => document.hidden && this.#commitTyping());
    addEventListener("beforeunload", (event) => {
      this.#commitTyping();
      if (this.store.hasUnsaved) event.preventDefault();
    });
    this.view.root.addEventListener("click", ({ target }) => target.matches(".repcontrol_move") && this.#moveUp(target));
  }

  #commitTyping() {
    const field = document.activeElement;
    if (field?.matches(".charsheet :is(textarea, input[type=text]):not([readonly])")) {
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  /** Dragging is hard with a finger, so a tap on a row's handle moves it up, and the first to the end. */
  #moveUp(handle) {
    const section = handle.closest(".repcontainer").dataset.groupname;
    const ids = this.game.opened.displayOrder(section);
    const place = ids.indexOf(handle.closest(".repitem").dataset.reprowid);
    const [id] = ids.splice(place, 1);
    ids.splice(place ? place - 1 : ids.length, 0, id);
    this.game.reorder(this.game.opened, section, ids);
  }
}
