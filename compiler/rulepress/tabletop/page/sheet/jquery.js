// The page's end of `$20`: the classes that a worker sets, and the listeners that it adds (W51).

import { htmlAttributesOf } from "./view.js";

const HEARD_AS = { click: ["click"], change: ["change"], mouseenter: ["mouseover"], mouseleave: ["mouseout"], hover: ["mouseover", "mouseout"] };
const TYPES = { mouseover: "mouseenter", mouseout: "mouseleave" };
const COPIED = ["altKey", "ctrlKey", "metaKey", "shiftKey", "pageX", "pageY"];

export class SheetJquery {
  /** seat -> [{selector, types, tell}] */
  #listeners = new WeakMap();
  /** seat -> node -> class -> whether the worker left it on */
  #classes = new WeakMap();
  /** The same, for how the nodes on screen were before. */
  #originals = new Map();

  constructor(root, game) {
    this.root = root;
    this.game = game;
    // In the capturing phase, since a click may remove its own row.
    for (const type of new Set(Object.values(HEARD_AS).flat())) root.addEventListener(type, (event) => this.#hear(event), true);
    game.on("sat", () => this.#showSeat());
    // Roll20 draws the sheet afresh at each opening.
    game.on("opened", () => {
      this.#classes.delete(game.seat);
      this.#showSeat();
    });
  }

  /** For a worker that has stopped. */
  forget(seat) {
    this.#listeners.delete(seat);
  }

  /** `tell(message)` sends to the worker that called. */
  run(seat, { selector, method, argument, listener, character }, tell) {
    if (!selector) return;
    if (!isSelector(selector)) {
      this.game.report("unmodelled", `The tabletop's $20 takes only CSS selectors, not "${selector}".`);
      return;
    }
    const words = argument.split(/\s+/).filter(Boolean);
    if (method === "on") this.#listen(seat, selector, words, (rest) => tell({ type: "pageEvent", listener, ...rest }));
    else if (seat === this.game.seat && (!character || character === seat.opened?.id)) this.#restyle(selector, method, words);
  }

  #listen(seat, selector, events, tell) {
    for (const event of events.filter((name) => !Object.hasOwn(HEARD_AS, name)))
      this.game.report("unmodelled", `The tabletop's $20 does not raise "${event}".`);
    const types = events.flatMap((name) => HEARD_AS[name] ?? []);
    this.#listeners.set(seat, [...(this.#listeners.get(seat) ?? []), { selector, types, tell }]);
  }

  #restyle(selector, method, names) {
    const { seat } = this.game;
    if (!this.#classes.has(seat)) this.#classes.set(seat, new Map());
    for (const node of this.root.parentElement.querySelectorAll(selector)) {
      for (const name of names) {
        const isOn = method === "toggleClass" ? !node.classList.contains(name) : method === "addClass";
        classesOf(this.#classes.get(seat), node).set(name, isOn);
        this.#set(node, name, isOn);
      }
    }
  }

  #set(node, name, isOn) {
    const original = classesOf(this.#originals, node);
    if (!original.has(name)) original.set(name, node.classList.contains(name));
    node.classList.toggle(name, isOn);
  }

  /** One DOM serves every seat and character. */
  #showSeat() {
    forEachClass(this.#originals, (node, name, isOn) => node.classList.toggle(name, isOn));
    this.#originals.clear();
    forEachClass(this.#classes.get(this.game.seat) ?? [], (...change) => this.#set(...change));
  }

  #hear(event) {
    for (const { selector, types, tell } of this.#listeners.get(this.game.seat) ?? []) {
      const node = types.includes(event.type) && event.target.closest(selector);
      // A move between a node's own children neither enters nor leaves it.
      if (!node || node.contains(event.relatedTarget ?? null)) continue;
      const details = Object.fromEntries(COPIED.map((key) => [key, event[key]]));
      const about = { type: TYPES[event.type] ?? event.type, tagName: node.tagName, htmlAttributes: htmlAttributesOf(node) };
      tell({ character: this.game.opened.id, event: { ...details, ...about } });
    }
  }
}

function isSelector(text) {
  try {
    document.createDocumentFragment().querySelector(text);
    return true;
  } catch {
    return false;
  }
}

function classesOf(table, node) {
  if (!table.has(node)) table.set(node, new Map());
  return table.get(node);
}

function forEachClass(table, action) {
  for (const [node, classes] of table) for (const [name, isOn] of classes) action(node, name, isOn);
}
