// The page's end of the table that the server keeps. The tab that opened last holds it.

import { Emitter } from "../../emitter.js";
import { newId } from "../../names.js";

/** The browser may refuse its storage, or have no room. It is only a spare, so that is no fault. */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** Emits `lost` when another tab takes the table, and `trouble` with what keeps it from being saved, or "". */
export class TableStore extends Emitter {
  #tab = newId();
  #holds = false;
  #isSaving = false;
  /** Saves go one at a time, so that an older one cannot land last. */
  #waiting = null;
  /** The tab whose table this one started from. */
  #writer;
  /** The JSON that the server is known to have. */
  #saved;
  #trouble = "";

  constructor(game) {
    super();
    this.game = game;
    this.spareKey = `rulepress unsaved table ${game}`;
  }

  /** Gives the kept table, or null for a new game. */
  async take() {
    const answer = await this.#ask({ take: true });
    if (!answer) throw new Error("Another game is being previewed here now.");
    this.#holds = true;
    this.#writer = answer.writer;
    // A spare counts only if nobody has saved since it was put by.
    const spare = attempt(() => JSON.parse(localStorage.getItem(this.spareKey)));
    return spare?.follows?.includes(answer.writer) ? spare.table : answer.table;
  }

  /** With no change to send, this still finds out whether the table has been taken. */
  async save(table) {
    this.#waiting = table;
    if (this.#isSaving) return;
    this.#isSaving = true;
    while (this.#holds && this.#waiting) await this.#send(this.#waiting);
    this.#isSaving = false;
  }

  async #send(table) {
    this.#waiting = null;
    const text = JSON.stringify(table);
    const isNews = text !== this.#saved;
    try {
      this.#holds = Boolean(await this.#ask(isNews ? { table } : {}));
      if (!this.#holds) return this.emit("lost");
      this.#saved = text;
      if (isNews) attempt(() => localStorage.removeItem(this.spareKey));
    } catch {
      this.putBy(table);
    }
  }

  /** For a page that is closing, or whose server has stopped: the next page at this address takes it up. */
  putBy(table) {
    if (!this.#holds || JSON.stringify(table) === this.#saved) return;
    const spare = JSON.stringify({ follows: [this.#writer, this.#tab], table });
    attempt(() => localStorage.setItem(this.spareKey, spare));
  }

  async #ask(request) {
    const body = JSON.stringify({ game: this.game, tab: this.#tab, ...request });
    const response = await fetch("table.json", { method: "POST", body });
    const answer = response.ok ? await response.json() : null;
    const trouble = response.ok ? (answer?.trouble ?? "") : `Changes are not being saved. ${response.statusText}.`;
    if (trouble !== this.#trouble) this.emit("trouble", (this.#trouble = trouble));
    if (!response.ok) throw new Error(trouble);
    return answer;
  }
}
