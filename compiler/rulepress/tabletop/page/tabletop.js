import { fetchFiles } from "./builds.js";
import { Chat } from "./chat/chat.js";
import { MacroExpander } from "./chat/macros.js";
import { Queries } from "./chat/queries.js";
import { Rolls } from "./chat/rolls.js";
import { Targets } from "./chat/targets.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { ModHost } from "./mod/host.js";
import { SheetJquery } from "./sheet/jquery.js";
import { readSheet } from "./sheet/source.js";
import { SheetView } from "./sheet/view.js";
import { Tokens } from "./tokens.js";
import { Tracker } from "./tracker.js";
import { Activity } from "./worker/activity.js";
import { WorkerHost } from "./worker/host.js";

export const SHEET_FILES = ["sheet.html", "sheet.css", "sheet.json", "translation.json", "mod.js"];

/** Creates and connects the page's parts. The panels and the Python driver both use it. */
export class Tabletop {
  /** Owns the macros under way, which a new build does not wait for. */
  #sending = null;

  constructor() {
    this.game = new Game();
    this.tokens = new Tokens(this.game);
    this.tracker = new Tracker(this.tokens);
    this.activity = new Activity(this.game);
    this.targets = new Targets(this.game, this.tokens);
    this.queries = new Queries(this.game);
    this.chat = new Chat(byId("messages"), this.game, this.sendMacro);
    const expander = new MacroExpander(this.game, this.tokens, this.targets, this.tracker, this.queries.ask);
    this.rolls = new Rolls(this.game, expander, this.tokens, this.tracker, this.chat);
    this.view = new SheetView(byId("sheet").contentDocument, this.game, this.sendMacro);
    this.host = new WorkerHost(this.game, this.rolls, this.activity, new SheetJquery(this.view.root, this.game));
    this.mod = new ModHost(this);
  }

  sendMacro = (text, context) =>
    this.activity.track(this.#sending, () => this.rolls.send(text, { ...context, seat: this.game.seat }));

  /** Installs the files that the server holds now. Characters are kept, so this also reloads a sheet. */
  async load() {
    this.install(await fetchFiles("built", SHEET_FILES));
  }

  install(files) {
    const [html, css, manifest, translation] = SHEET_FILES.map((name) => files[name]?.text ?? "");
    const { game } = this;
    game.clearProblems();
    game.sheet = readSheet({ html, css, manifest, translation }, game.report);
    byId("template-style").textContent = game.sheet.chatCss;
    this.view.install(game.sheet);
    this.restartWorkers();
    this.mod.install(files["mod.js"]?.text ?? null);
    if (game.opened) game.open(game.opened);
  }

  /** Drops whatever the sheet had under way, with the questions that it was asking. */
  restartWorkers() {
    byId("query").close("");
    while (this.targets.waiting.length) this.targets.answer(null);
    this.rolls.forgetUnfinished();
    this.activity.forget(this.#sending);
    this.#sending = { title: "The sheet worker" };
    this.host.restart();
  }

  /** Whether a query or a pick is waiting for a person. */
  get isAsking() {
    return byId("query").open || this.targets.waiting.length > 0;
  }

  get isDark() {
    return byId("dark").checked;
  }

  setDark(dark) {
    byId("dark").checked = dark;
    this.view.setDark(dark);
    this.chat.setDark(dark);
  }

  /** Null follows the room that there is. */
  setWidth(pixels) {
    byId("fit").checked = pixels === null;
    byId("sheet").style.width = pixels === null ? "min(900px, 100%)" : `${pixels}px`;
    if (pixels !== null) this.showWidth(pixels);
  }

  showWidth(pixels) {
    byId("width").value = pixels;
    byId("width-shown").textContent = `${pixels} px`;
  }
}
