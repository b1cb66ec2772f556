import { Chat } from "./chat/chat.js";
import { MacroExpander } from "./chat/macros.js";
import { Queries } from "./chat/queries.js";
import { Rolls } from "./chat/rolls.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { readSheet } from "./sheet/source.js";
import { SheetView } from "./sheet/view.js";
import { Tokens } from "./tokens.js";
import { WorkerHost } from "./worker/host.js";

export const SHEET_FILES = ["sheet.html", "sheet.css", "sheet.json", "translation.json"];

/** Creates and connects the page's parts. The panels and the Python driver both use it. */
export class Tabletop {
  constructor() {
    this.game = new Game();
    this.tokens = new Tokens(this.game);
    this.queries = new Queries(this.game);
    this.chat = new Chat(byId("messages"), this.game, this.sendMacro);
    const expander = new MacroExpander(this.game, this.tokens, this.queries.ask);
    this.rolls = new Rolls(this.game, expander, this.tokens, this.chat);
    this.host = new WorkerHost(this.game, this.rolls);
    this.view = new SheetView(byId("sheet"), this.game, this.sendMacro);
  }

  sendMacro = (text, context) => this.host.track(() => this.rolls.send(text, context));

  /** Installs the files that the server holds now. Characters are kept, so this also reloads a sheet. */
  async load() {
    const names = await (await fetch("built.json")).json();
    const read = async (name) => (names.includes(name) ? (await fetch(`built/${name}`)).text() : "");
    const [html, css, manifest, translation] = await Promise.all(SHEET_FILES.map(read));
    const { game } = this;
    this.rolls.forgetUnfinished();
    game.clearProblems();
    game.sheet = readSheet({ html, css, manifest, translation }, game.report);
    byId("template-style").textContent = game.sheet.chatCss;
    this.view.install(game.sheet);
    this.host.start(game.sheet.workers, game.sheet.translations.strings);
    if (game.opened) game.open(game.opened);
  }

  rename(name) {
    this.game.write(this.game.opened, { character_name: name });
  }

  get isDark() {
    return byId("dark").checked;
  }

  setDark(dark) {
    byId("dark").checked = dark;
    this.view.setDark(dark);
    this.chat.setDark(dark);
  }

  setWidth(pixels) {
    byId("width").value = pixels;
    byId("width-shown").textContent = `${pixels} px`;
    byId("sheet").style.width = `${pixels}px`;
  }
}
