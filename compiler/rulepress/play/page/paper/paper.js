// Printing: the open sheet as it is, or a blank sheet, cards or stat blocks laid out in #paper.

import { byId, element, listen } from "../../../tabletop/page/dom.js";
import { labelled, pickSeveral, showQuestion } from "../questions.js";
import { blankSheet } from "./blank.js";
import { cardsOf, listsOn, statBlock } from "./summaries.js";

export class Paper {
  #undo = [];

  constructor(play) {
    this.play = play;
    this.area = byId("paper");
    addEventListener("beforeprint", () => this.#prepareSheet());
    addEventListener("afterprint", () => this.#undo.splice(0).forEach((undo) => undo()));
    // A phone may go on printing after `afterprint`, so what was laid out stays until the page is used again.
    addEventListener("pointerdown", () => this.area.replaceChildren(), true);
    addEventListener("keydown", () => this.area.replaceChildren(), true);
    listen("print-sheet", "click", () => this.#print(() => this.area.replaceChildren()));
    listen("print-blank", "click", () => this.#print(() => this.layOutBlank()));
    listen("print-cards", "click", () => this.#askForList());
    listen("print-blocks", "click", () =>
      pickSeveral(play.roster, "Stat blocks", (picked) => picked.length && this.#print(() => this.#layOutBlocks(picked))),
    );
  }

  /** One sheet for each kind of character. */
  layOutBlank() {
    const { game, built } = this.play;
    const sheets = built.kinds.map((kind) => {
      const scratch = game.addCharacter(kind ? { [built.kind]: kind } : {}, "");
      const sheet = this.#showing(scratch, () => blankSheet(this.play));
      game.characters.delete(scratch.id);
      return sheet;
    });
    this.area.replaceChildren(...sheets);
  }

  #print(layOut) {
    layOut();
    byId("more").close();
    print();
  }

  /** Only the page is changed, and nothing stored. */
  #prepareSheet() {
    const { root } = this.play.view;
    const change = (node, property, value) => {
      const before = node[property];
      this.#undo.push(() => (node[property] = before));
      node[property] = value;
    };
    for (const details of root.querySelectorAll("details")) change(details, "open", true);
    for (const mode of root.querySelectorAll(".rp-mode")) change(mode, "value", "0");
    for (const box of root.querySelectorAll(".rp-unfold:not(:checked) + .rp-details textarea")) {
      const isRepeated = box.closest(".rp-row").querySelector(".rp-summary").textContent.includes(box.value);
      if (isRepeated) change(box.closest(".rp-field"), "hidden", true);
    }
    // For a browser whose text boxes cannot grow by themselves.
    for (const box of CSS.supports("field-sizing", "content") ? [] : root.querySelectorAll("textarea")) {
      change(box, "rows", box.value.split("\n").reduce((rows, line) => rows + Math.ceil(line.length / 110 || 1), 0));
    }
  }

  #showing(character, read) {
    const { game } = this.play;
    const opened = game.opened;
    game.open(character);
    const found = read();
    game.open(opened);
    return found;
  }

  #askForList() {
    const lists = listsOn(this.play.view.root);
    const choice = element("select", {}, ...lists.map((label) => new Option(label)));
    const parts = [lists.length ? labelled("Lists", choice) : "This character has no rows to print."];
    showQuestion({ sort: "list", title: "Cards", parts, confirms: lists.length > 0 }, () =>
      this.#print(() => {
        const cards = cardsOf(this.play.view.root, choice.value, this.play.game.opened.name);
        this.area.replaceChildren(element("div", { className: "deck" }, ...cards));
      }),
    );
  }

  #layOutBlocks(characters) {
    const { view, roster } = this.play;
    const blocks = characters.map((each) => this.#showing(each, () => statBlock(view.root, roster.nameOf(each))));
    this.area.replaceChildren(element("div", { className: "blocks" }, ...blocks));
  }
}
