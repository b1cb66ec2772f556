// Brings back everything that a person left on the page, and saves it as it changes.

import { byId } from "../../dom.js";
import { notify } from "../notices.js";
import { leaveField, placeInSheet, placeOnPage, returnToPage, returnToSheet } from "./place.js";
import { TableStore } from "./store.js";
import { describeTable, restoreTable } from "./table.js";

const SOON_MS = 50;
/** Catches what raises no event, such as the Mod's state, and notices another tab. */
const REGULAR_MS = 1000;
const GAME_EVENTS = ["character", "removed", "opened", "written", "rows", "player", "sat", "macros"];

export function setTableUsable(usable) {
  for (const id of ["tools", "chat", "sheet-view", "macro-bar"]) byId(id).inert = !usable;
}

export class Keeper {
  /** The version of the installed sheet. */
  build = null;
  /** Whether the server is there to save to. */
  connected = true;

  /** Each of `parts` has `describe` and `restore`, and is saved under its key. */
  constructor(tabletop, parts) {
    this.tabletop = tabletop;
    this.parts = Object.entries(parts);
  }

  async start(game) {
    const store = (this.store = new TableStore(game));
    store.on("trouble", (words) => notify("storage", words, { Close: null }));
    store.on("lost", () => {
      setTableUsable(false);
      for (const topic of ["bin", "newer"]) notify(topic, "");
      notify("table", "The table is now open in another tab.", { "Use it here": () => location.reload() });
    });
    const saved = await store.take();
    try {
      if (saved?.game) this.#restore(saved);
      else this.tabletop.game.open(this.tabletop.game.addCharacter());
    } catch {
      const startAfresh = () => store.save({}).then(() => location.reload());
      return notify("table", "The saved table cannot be read.", { "Erase it and start afresh": startAfresh });
    }
    setTableUsable(true);
    this.#follow();
  }

  #describe() {
    const { tabletop } = this;
    return {
      build: this.build,
      game: describeTable(tabletop),
      sheet: placeInSheet(tabletop.view),
      page: placeOnPage(),
      ...Object.fromEntries(this.parts.map(([key, part]) => [key, part.describe()])),
    };
  }

  #restore(saved) {
    restoreTable(this.tabletop, saved.game, saved.build === this.build);
    for (const [key, part] of this.parts) part.restore(saved[key]);
    returnToSheet(this.tabletop.view, saved.sheet);
    returnToPage(saved.page);
  }

  #follow() {
    const { game, tokens, tracker, chat, view } = this.tabletop;
    const save = () => (this.connected ? this.store.save(this.#describe()) : this.store.putBy(this.#describe()));
    let timer = null;
    const soon = () => {
      timer ??= setTimeout(() => {
        timer = null;
        save();
      }, SOON_MS);
    };
    for (const event of GAME_EVENTS) game.on(event, soon);
    for (const event of ["changed", "removed"]) tokens.on(event, soon);
    tracker.on("changed", soon);
    chat.on("drawn", soon);
    for (const event of ["click", "change"]) document.addEventListener(event, soon);
    setInterval(() => document.hidden || save(), REGULAR_MS);
    document.addEventListener("visibilitychange", save);
    window.addEventListener("pagehide", () => {
      [view.document, document].forEach(leaveField);
      this.store.putBy(this.#describe());
    });
    soon();
  }
}
