// The cards: the last press's in view, and the log behind it. They are drawn by the sheet's own roll template.

import { renderTemplate } from "../../tabletop/page/chat/templates.js";
import { byId, element, listen } from "../../tabletop/page/dom.js";
import { Emitter } from "../../tabletop/page/emitter.js";
import { pickSeveral } from "./questions.js";

const MOST_KEPT = 100;
const BUTTON_LINK = /\[([^\]]*)\]\((~[\w|-]+)\)/g;
const EMPHASIS = ["", "<em>$</em>", "<strong>$</strong>", "<strong><em>$</em></strong>"];

/** The rules have made entities of the text's own stars and brackets, so those that are left are markup. */
const fieldHtml = (text) =>
  text
    .replace(/[<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`)
    .replace(/(\*{1,3})([^*]+)\1/g, (_, stars, words) => EMPHASIS[stars.length].split("$").join(words))
    .replace(BUTTON_LINK, '<a href="$2" role="button">$1</a>');

/** Emits `posted` with each card and its element. */
export class CardLog extends Emitter {
  /** Whether the next card belongs with the last: it came of the same press, or of one of its buttons. */
  #isJoined = false;
  #isDark = false;

  constructor(play) {
    super();
    this.play = play;
    this.list = byId("log");
    this.list.addEventListener("click", (event) => {
      const link = event.target.closest("a[href^='~']");
      if (!link) return;
      event.preventDefault();
      this.#isJoined = link.closest("li") === this.list.lastElementChild;
      this.follow(link.getAttribute("href"), link.textContent);
    });
    play.view.root.addEventListener("click", () => (this.#isJoined = false), true);
    listen("open-log", "click", () => this.#show(document.body.dataset.cards === "all" ? "none" : "all"));
    listen("close-cards", "click", () => this.#show("none"));
  }

  load() {
    for (const card of this.#kept()) this.#draw(card);
    this.#show("none");
  }

  /** A card has its `fields`, and `isWhispered`. */
  post(card) {
    const kept = { ...card, isJoined: this.#isJoined };
    this.#isJoined = true;
    this.play.store.remember("log", [...this.#kept(), kept].slice(-MOST_KEPT));
    const drawn = this.#draw(kept);
    this.#show("last");
    drawn.scrollIntoView({ block: "nearest" });
    this.emit("posted", card, drawn);
  }

  /** Presses a card's button, for the character that it names or for those whom the player picks. */
  follow(address, title) {
    const { game, roster } = this.play;
    const [whom, name, , originalRollId] = address.slice(1).split("|");
    const press = (characters) => characters.forEach((each) => game.click(each, name, { originalRollId }));
    const named = roster.inPlay.filter(({ id }) => id === whom);
    if (whom === "selected") pickSeveral(roster, title, press);
    else if (named.length) press(named);
    else roster.say("That character has been deleted.");
  }

  setDark(isDark) {
    this.#isDark = isDark;
    for (const card of this.list.querySelectorAll(".sheet-rolltemplate-rulepress")) {
      card.classList.toggle("sheet-rolltemplate-darkmode", isDark);
    }
  }

  #kept() {
    const cards = this.play.store.recall("log");
    return Array.isArray(cards) ? cards.filter((card) => Array.isArray(card?.fields)) : [];
  }

  #draw({ fields, isWhispered, isJoined }) {
    const message = { fields: new Map(fields), rolls: [], computed: new Map() };
    const innerHTML = renderTemplate(this.play.built.card, message, { text: fieldHtml });
    const card = element("div", { className: "sheet-rolltemplate-rulepress", innerHTML });
    card.classList.toggle("sheet-rolltemplate-darkmode", this.#isDark);
    card.classList.toggle("whispered", isWhispered);
    // Whoever holds the device may be a player, so the GM's secrets wait for a tap.
    const drawn = message.fields.has("secret") ? element("details", {}, element("summary", {}, "GM only"), card) : card;
    if (!isJoined || !this.list.lastElementChild) this.list.append(element("li"));
    this.list.lastElementChild.append(drawn);
    if (this.list.children.length > MOST_KEPT) this.list.firstElementChild.remove();
    this.play.book?.linkNames(card);
    return drawn;
  }

  /** On a phone: "none", the "last" press's, or "all" in place of the sheet. */
  #show(which) {
    document.body.dataset.cards = which;
    byId("open-log").ariaPressed = which === "all";
    if (which !== "last") this.list.scrollTop = this.list.scrollHeight;
  }
}
