// The handbook, and the way to it from a rule's name on the sheet or on a card.

import { byId, element, listen } from "../../tabletop/page/dom.js";

// A tap on a name that ticks a box, unfolds a section or presses a button must go on doing that.
const NAMES = ".rp-caption, .rp-row-label, .rp-lead, h2.rp-heading, h2.rp-subheading, .sheet-rp-title";
const NAMED = `button, summary, .rp-segment, .rp-field, ${NAMES}, .rp-text, .sheet-rp-label`;
// The best sort of place comes first.
const PLACES = ["main h1, main h2, main h3, main h4, main h5", "main td:first-child", "main strong"];

const foldedName = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();

export class Book {
  /** The book's element for each name. */
  #passages = new Map();

  constructor(play) {
    this.longNames = new Map(Object.entries(play.built.longNames));
    this.frame = byId("book-frame");
    this.frame.addEventListener("load", () => {
      this.#readBook();
      this.linkNames(document.body);
    });
    // Without the base, a link within the book would load this page in its place.
    this.frame.srcdoc = play.built.book.replace("<head>", '<head><base href="about:srcdoc">');
    listen("look-up", "click", () => this.#setLookingUp(!this.#isLookingUp));
    for (const area of [play.view.root, byId("log")]) area.addEventListener("click", (event) => this.#tap(event), true);
  }

  linkNames(root) {
    for (const name of root.querySelectorAll(NAMES)) {
      const words = name.firstChild;
      if (words?.nodeType !== Node.TEXT_NODE || name.closest("label.rp-is-check, .rp-headings")) continue;
      if (!this.#passageFor(this.#namesOf(name))) continue;
      // A keyboard has Look up, and is spared a stop at every caption.
      name.prepend(element("a", { className: "rule", href: "#book", tabIndex: -1 }, words));
    }
  }

  get #isLookingUp() {
    return document.body.classList.contains("looking-up");
  }

  #setLookingUp(isOn) {
    document.body.classList.toggle("looking-up", isOn);
    byId("look-up").ariaPressed = isOn;
  }

  #readBook() {
    const book = this.frame.contentDocument;
    const note = (words, place) => this.#passages.has(foldedName(words)) || this.#passages.set(foldedName(words), place);
    for (const link of book.querySelectorAll(".rp-web-index li > a")) {
      note(link.textContent, book.getElementById(link.getAttribute("href").slice(1)));
    }
    for (const place of PLACES.flatMap((selector) => [...book.querySelectorAll(selector)])) {
      if (!place.closest(".rp-web-index")) note(place.textContent, place);
    }
    this.#passages.delete("");
    for (const link of book.querySelectorAll("a[href]:not([href^='#'])")) link.target = "_blank";
  }

  /** What a part of the sheet might be called in the book, likeliest first. A caption may be a short form. */
  #namesOf(part) {
    const field = part.closest(".rp-field");
    const caption = (part.matches(".rp-field") ? part.querySelector(".rp-caption") : part)?.firstChild?.textContent;
    const label = field?.querySelector("[aria-label]")?.ariaLabel;
    const shown = part.querySelector("select")?.selectedOptions[0]?.text ?? part.querySelector(".rp-words")?.textContent;
    const typed = part.matches(".rp-as-title") && part.querySelector("input")?.value;
    const option = part.matches(".rp-segment") && part.textContent;
    // The book may speak of "Effective Strength" under "Strength".
    const long = this.longNames.get(caption);
    return [shown, typed, option, long, label, caption, long?.split(" ").pop()].filter((name) => name?.trim?.());
  }

  #passageFor(names) {
    const spellings = names.map(foldedName).flatMap((name) => [name, `${name}s`, name.replace(/s$/, "")]);
    return spellings.map((name) => this.#passages.get(name)).find(Boolean);
  }

  #tap(event) {
    const part = this.#isLookingUp ? event.target.closest(NAMED) : event.target.closest("a.rule")?.parentElement;
    const names = part ? this.#namesOf(part) : [];
    if (!names.length) return;
    event.preventDefault();
    event.stopPropagation();
    this.#setLookingUp(false);
    byId("book").showModal();
    const passage = this.#passageFor(names);
    this.frame.contentDocument.querySelector("dialog[open]")?.close();
    if (passage) this.#goTo(passage);
    else this.#search(names[0]);
  }

  #goTo(passage) {
    passage.scrollIntoView({ block: "start", behavior: "instant" });
    const block = passage.closest("h1, h2, h3, h4, h5, tr, li, p, div");
    block.animate({ backgroundColor: ["#ffd54a99", "#ffd54a00"] }, 2500);
  }

  #search(words) {
    const book = this.frame.contentDocument;
    book.querySelector(".rp-find").click();
    Object.assign(book.querySelector("input[type=search]"), { value: words }).dispatchEvent(new Event("input"));
  }
}
