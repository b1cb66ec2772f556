// Switches the main area between the sheet, the book and the steps for installing them.

import { fetchFiles } from "../builds.js";
import { byId } from "../dom.js";

const BOOK = "handbook.html";

export class Views {
  #bookBuilt;
  #bookShown;
  /** Where the book is to be scrolled once it is laid out, or null if it has been. */
  #place = null;
  #queue = Promise.resolve();

  constructor() {
    window.addEventListener("hashchange", () => this.#show());
    // Following a link to another site would make the frame cross-origin, and so impossible to update.
    byId("book").contentDocument.addEventListener("click", (event) => {
      const link = event.target.closest("a[href]:not([href^='#'])");
      if (!link) return;
      event.preventDefault();
      if (/^(https?|mailto):/.test(link.href)) window.open(link.href, "_blank", "noopener");
    });
  }

  describe() {
    return this.#place ?? { top: bookScroller().scrollTop, start: textStart() };
  }

  restore({ top, start }) {
    this.#place = { top, start };
  }

  update({ versions }) {
    this.#bookBuilt = versions[BOOK];
    byId("handbook").hidden = !this.#bookBuilt;
    this.#show();
  }

  #show() {
    const view = { "#show-book": this.#bookBuilt && "book", "#show-install": "install" }[location.hash] || "sheet";
    document.body.dataset.view = view;
    for (const link of document.querySelectorAll(".tt-toolbar nav a"))
      link.ariaCurrent = String(link.hash === `#show-${view}`);
    // Laying out a long book would slow the sheet, so it waits until it is looked at.
    // If the server has stopped, its next status brings another try.
    if (view === "book") this.#queue = this.#queue.then(() => this.#loadBook()).catch(console.warn);
  }

  async #loadBook() {
    if (this.#bookShown === this.#bookBuilt) return;
    const book = (await fetchFiles("built", [BOOK]))[BOOK];
    const page = byId("book").contentDocument;
    const fresh = new DOMParser().parseFromString(book.text, "text/html");
    const { top, start } = this.describe();
    replaceChanged(page.head, fresh.head);
    replaceChanged(page.body, fresh.body);
    for (const name of ["lang", "dir"]) page.documentElement[name] = fresh.documentElement[name];
    this.#bookShown = book.version;
    this.#place = null;
    // The cover's height follows the window's, so a place in the text is counted from where that starts.
    const shift = top && top >= start ? textStart() - start : 0;
    bookScroller().scrollTo({ top: top + shift, behavior: "instant" });
  }
}

const bookScroller = () => byId("book").contentDocument.scrollingElement;
const textStart = () => byId("book").contentDocument.querySelector("main")?.offsetTop ?? 0;

/** Unchanged nodes stay, so that fonts do not reload and scrolled parts keep their place. */
function replaceChanged(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  const [theirs, ours] = [[...fresh.childNodes], [...shown.childNodes]];
  const isAlike = ours.length === theirs.length && shown.cloneNode().isEqualNode(fresh.cloneNode());
  if (isAlike) ours.forEach((child, index) => replaceChanged(child, theirs[index]));
  else shown.replaceWith(fresh);
}
