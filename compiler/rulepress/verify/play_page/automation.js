// The page's half of the driver. It fills in the page's own dialogs, and types each die as a real one.

import { Automation } from "../../tabletop/page/automation.js";
import { byId, decodeEntities } from "../../tabletop/page/dom.js";
import { lookAtChat, lookAtSheet } from "../../tabletop/page/sight/looking.js";

const PLAY_TURN = "rp_play_turn";

export class PlayAutomation extends Automation {
  #script = { dice: [], answers: [], targets: [] };
  #messages = [];
  #asked = [];
  #selected = [];
  #linked = "";

  constructor(play) {
    const settle = () => this.#answerQuestions();
    super({ game: play.game, view: play.view, activity: { settle }, host: {}, chat: { release() {} } });
    this.play = play;
    byId("real-dice").checked = true;
    addEventListener("error", ({ message }) => this.game.report("page", message));
    play.store.on("trouble", (words) => words && this.game.report("storage", words));
    play.cards.on("posted", (card, drawn) => this.#note(card, drawn));
  }

  /** Each case starts with it, and the characters of earlier ones would fill the storage. */
  configure() {
    for (const character of this.play.store.all) this.play.store.erase(character);
  }

  newCharacter(stored, name) {
    const character = this.play.roster.add({ ...stored, character_name: name ?? "" });
    this.play.roster.open(character);
    this.#selected = [character.id];
    return character.id;
  }

  reopen(id) {
    super.reopen(id);
    this.#selected = [this.game.opened.id];
  }

  setScript(script) {
    this.#script = { ...script, targets: script.targets ?? [] };
  }

  /** `text` is the macro that a card's button would be in Roll20. */
  async say(text, script) {
    this.setScript(script);
    this.play.cards.follow(`~${text.slice(2, -1)}`, "");
    await this.leave();
  }

  tokenOf(id) {
    return id;
  }

  selectTokens(ids) {
    this.#selected = ids;
  }

  linkBar(_index, name) {
    this.#linked = name;
  }

  setBar(_index, text) {
    this.game.write(this.game.opened, { [this.#linked]: text });
  }

  look(sights, closely) {
    return lookAtSheet({ view: this.view, isDark: false }, sights, closely);
  }

  unseenInChat() {
    const list = byId("log");
    const drawn = [...list.querySelectorAll(".sheet-rp-card")];
    for (const card of drawn) card.classList.add("tt-content");
    for (const secret of list.querySelectorAll("details")) secret.open = true;
    const before = document.body.dataset.cards;
    document.body.dataset.cards = "all";
    const unseen = lookAtChat({ chat: { list, setDark: (isDark) => this.play.cards.setDark(isDark) }, isDark: false });
    document.body.dataset.cards = before;
    return unseen;
  }

  chat(includeHidden, clear) {
    const messages = this.#messages.filter(({ hidden }) => includeHidden || !hidden);
    if (clear) {
      this.#messages = [];
      byId("log").replaceChildren();
    }
    return messages;
  }

  prompts(clear) {
    return clear ? this.#asked.splice(0) : this.#asked;
  }

  problems(clear) {
    return clear ? this.game.reports.splice(0) : this.game.reports;
  }

  tracker() {
    const ranked = this.play.roster.inPlay.filter((each) => each.get(PLAY_TURN));
    return ranked.map((each) => ({ name: each.name, value: Number(each.get(PLAY_TURN)) }));
  }

  clear() {
    byId("clear-turns").click();
    this.chat(true, true);
    this.prompts(true);
    this.problems(true);
  }

  #addMessage(parts) {
    const blank = { speaker: "", whisper: false, hidden: false, template: "rulepress", text: "", html: "" };
    this.#messages.push({ ...blank, fields: {}, computed: {}, dice: [], expressions: [], ...parts });
  }

  #note({ fields, isWhispered }, drawn) {
    const plain = Object.fromEntries(fields.map(([name, text]) => [name, decodeEntities(text)]));
    this.#addMessage({ whisper: isWhispered, text: drawn.textContent.trim(), html: drawn.innerHTML, fields: plain });
  }

  #answerQuestions() {
    const dialog = byId("question");
    while (dialog.open) {
      const form = dialog.firstElementChild;
      const fill = { answers: this.#answer, dice: this.#typeDice, target: this.#pick, several: this.#tick }[dialog.dataset.sort];
      const button = fill.call(this, form) ?? form.querySelector(".cancel");
      if (!form.checkValidity()) this.game.report("page", `The dialog "${form.innerText}" refuses its answers.`);
      (form.checkValidity() ? button : form.querySelector(".cancel")).click();
    }
  }

  // Each of these fills a form in and gives the button that sends it, or nothing to cancel.

  #answer(form) {
    for (const label of form.querySelectorAll("label")) {
      const { control } = label;
      const options = [...(control.options ?? [])];
      this.#asked.push({ label: label.firstChild.textContent, default: control.value, options: options.map(({ text }) => text) });
      const answer = this.#script.answers.shift();
      if (answer === undefined) this.game.report("query", `Nothing answers "${label.firstChild.textContent}".`);
      if (answer === undefined || answer === null) return null;
      if (answer === true) continue;
      if (options.length) (options.find(({ text }) => text === answer) ?? options[answer]).selected = true;
      else control.value = answer;
    }
    return form.querySelector(".primary");
  }

  #typeDice(form) {
    const boxes = [...form.querySelectorAll("input, select")];
    const dice = boxes.map((box) => {
      box.value = this.#script.dice.shift() ?? 1;
      box.dispatchEvent(new Event("input"));
      return Number(box.value);
    });
    this.#addMessage({ hidden: true, dice, expressions: [form.querySelector("h2").textContent.split(" ").pop().replace("F", "3")] });
    return form.querySelector(".primary");
  }

  #pick(form) {
    const id = this.#script.targets.shift();
    return [...form.querySelectorAll("button")].find(({ value }) => id && value === id);
  }

  #tick(form) {
    for (const box of form.querySelectorAll("input")) box.checked = this.#selected.includes(box.value);
    return form.querySelector(".primary");
  }
}
