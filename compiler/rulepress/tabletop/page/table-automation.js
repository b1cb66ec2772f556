// The driver's calls for the rest of the table: tokens, seats, chat buttons, macros, turns and the Mod.

import { Automation } from "./automation.js";
import { clickOn, useVisible } from "./click-targets.js";
import { turnOf } from "./tracker.js";

export class TableAutomation extends Automation {
  tokenOf(id) {
    const [token] = this.tokens.of(this.game.character(id));
    if (!token) throw new Error(`The character ${id} has no token.`);
    return token.id;
  }

  addToken(id, name, links) {
    const properties = Object.fromEntries(links.map((link, index) => [`bar${index + 1}_link`, link ?? ""]));
    if (name !== null) properties.name = name;
    return this.tokens.add(id === null ? null : this.game.character(id), properties).id;
  }

  removeToken(id) {
    this.tokens.remove(this.tokens.get(id));
  }

  selectToken(character) {
    this.selectTokens(character === null ? [] : [this.tokenOf(character)]);
  }

  selectTokens(ids) {
    this.tokens.select(ids.map((id) => this.tokens.get(id)));
    this.game.clicks += new Set(ids).size;
  }

  editToken(id, properties) {
    this.tokens.enter(this.tokens.get(id), properties);
  }

  linkBar(index, attribute) {
    this.tokens.enter(this.#selected(), { [`bar${index + 1}_link`]: attribute });
  }

  setBar(index, text) {
    this.tokens.enter(this.#selected(), { [`bar${index + 1}_value`]: text });
  }

  bars() {
    return this.#selected().bars;
  }

  listTokens() {
    return [...this.tokens.all.values()].map(({ id, name, character, bars, markers }) => ({
      id,
      name,
      character: character?.id ?? null,
      bars,
      markers,
    }));
  }

  addPlayer(name, controls) {
    const characters = controls.map((id) => this.game.character(id));
    const { id } = this.game.addPlayer(name);
    for (const character of characters) this.game.setControllers(character, [...character.controllers, id]);
    return id;
  }

  removePlayer(id) {
    this.game.removePlayer(this.#seat(id));
  }

  sit(id) {
    this.game.sit(this.#seat(id));
  }

  chatButton(label, index, script) {
    const { chat } = this.tabletop;
    const reads = (link) =>
      link.checkVisibility({ visibilityProperty: true }) &&
      [link.textContent, link.innerText].some((text) => text.trim().replace(/\s+/g, " ") === label);
    const links = [...chat.list.children].flatMap((item) => [...item.querySelectorAll("a[href]")].find(reads) ?? []);
    if (!links.at(index)) throw new Error(`This seat's chat has ${links.length} messages with a button "${label}".`);
    const step = clickOn(links.at(index), `chat button "${label}"`);
    this.setScript(script);
    // A card that arrived between two clicks would move the button from under the second.
    chat.hold();
    return step;
  }

  addMacro(name, row) {
    const nodes = this.scope(row).buttons.get(`roll_${name.toLowerCase()}`) ?? [];
    return useVisible(nodes, `roll button "${name}"`, (node) => {
      this.game.setMacros([...this.game.seat.macros, this.view.macroOf(node)]);
      return { do: "nothing", index: this.game.seat.macros.length - 1 };
    });
  }

  async runMacro(index, script) {
    const macro = this.game.seat.macros.at(index);
    if (!macro) throw new Error(`This seat's macro bar has no macro ${index}.`);
    this.game.clicks++;
    await this.say(macro.text, script);
  }

  tracker() {
    return this.tabletop.tracker.turns;
  }

  setTurns(turns) {
    this.tabletop.tracker.set(turns.map(([id, value]) => turnOf(this.tokens.get(id), value)));
  }

  async nextTurn(script) {
    this.setScript(script);
    this.tabletop.tracker.next();
    await this.leave();
  }

  clicks(clear) {
    const { clicks } = this.game;
    if (clear) this.game.clicks = 0;
    return clicks;
  }

  passTime(seconds) {
    this.game.passTime(1000 * seconds);
  }

  setMod(wanted) {
    if (wanted && this.tabletop.mod.script === null) throw new Error("The build has no mod.js.");
    this.tabletop.mod.run(wanted);
  }

  #selected() {
    if (!this.tokens.selected) throw new Error("No token is selected.");
    return this.tokens.selected;
  }

  #seat(id) {
    if (!this.game.seats.has(id)) throw new Error(`There is no seat ${id}.`);
    return this.game.seats.get(id);
  }
}
