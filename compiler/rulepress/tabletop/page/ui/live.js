// Listens for the server's builds, and loads whatever has changed.

import { fetchFiles } from "../builds.js";
import { byId } from "../dom.js";
import { SHEET_FILES } from "../tabletop.js";
import { showFaults } from "./faults.js";
import { Install } from "./install.js";
import { Keeper, setTableUsable } from "./keeping/keeper.js";
import { leaveField, placeInSheet, returnToSheet } from "./keeping/place.js";
import { Layout } from "./layout.js";
import { offerWayBack } from "./newer.js";
import { notify } from "./notices.js";
import { Views } from "./views.js";

/** How long a new build waits for a worker that is busy, and may be stuck. */
const PATIENCE_MS = 2000;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const versionOf = (read) => SHEET_FILES.map(read).join();

export class Live {
  #status = null;
  #systems = [];
  #events = null;
  #started = false;
  #queue = Promise.resolve();

  constructor(tabletop, bin) {
    this.tabletop = tabletop;
    this.views = new Views();
    this.install = new Install();
    this.keeper = new Keeper(tabletop, { layout: new Layout(tabletop), views: this.views, install: this.install, bin });
    setTableUsable(false);
    offerWayBack(tabletop, bin, () => this.#systems);
    document.addEventListener("visibilitychange", () => this.#listen());
    this.#listen();
  }

  /** A browser allows six connections to one server, so a hidden tab gives its own up. */
  #listen() {
    this.#events?.close();
    if (document.hidden) return;
    this.#events = new EventSource("events");
    this.#events.addEventListener("message", ({ data }) => this.#hear(JSON.parse(data)));
    this.#events.addEventListener("error", () => {
      this.keeper.connected = false;
      this.#say("The preview has stopped");
    });
  }

  #hear(status) {
    // Another game is now served on this port, and it has a table of its own.
    if (this.#status && this.#status.game !== status.game) return location.reload();
    this.#status = { problems: [], built: ["sheet"], fresh: ["sheet"], systems: [], ...status };
    this.keeper.connected = true;
    if (status.title) document.title = `${status.title} \u2013 Rulepress tabletop`;
    showFaults(this.#status);
    if (this.#started) this.#showViews();
    this.#say("Building\u2026");
    this.#queue = this.#queue.then(() => this.#catchUp()).catch((error) => this.#say(error.message));
  }

  #showViews() {
    this.views.update(this.#status);
    this.install.update(this.#status);
  }

  #say(words) {
    byId("build-state").textContent = this.keeper.connected ? words : "The preview has stopped";
  }

  get #isBehind() {
    const { versions, built, building } = this.#status;
    // A preview that has just been started again has no sheet yet, and the old one is better than none.
    if (!built.includes("sheet") && building && this.#started) return false;
    return versionOf((name) => versions[name]) !== this.keeper.build;
  }

  async #catchUp() {
    if (this.#isBehind) await this.#loadSheet();
    if (!this.#started) {
      await this.keeper.start(this.#status.game);
      this.#started = true;
      this.#showViews();
    }
    // Until the worker has opened the character, the sheet may show the last build's numbers.
    await this.#letWorkerEnd();
    if (!this.#status.building && !this.#isBehind) this.#say("Watching for saves");
  }

  async #loadSheet() {
    const { tabletop } = this;
    let files;
    do {
      if (this.#started) await this.#letRollsEnd();
      files = await fetchFiles("built", SHEET_FILES);
    } while (tabletop.isAsking);
    leaveField(tabletop.view.document);
    const place = placeInSheet(tabletop.view);
    this.#systems = this.#status.systems;
    tabletop.install(files);
    this.keeper.build = versionOf((name) => files[name]?.version);
    returnToSheet(tabletop.view, place);
  }

  /** A roll belongs to the worker that began it, and may be waiting for a person's answer. */
  async #letRollsEnd() {
    const { tabletop } = this;
    do {
      if (tabletop.isAsking) notify("waiting", "Your save will load once this roll is answered or cancelled.");
      while (tabletop.isAsking) await pause(50);
      notify("waiting", "");
      await this.#letWorkerEnd();
    } while (tabletop.isAsking);
  }

  #letWorkerEnd() {
    return Promise.race([this.tabletop.activity.settle().catch(() => {}), pause(PATIENCE_MS)]);
  }
}
