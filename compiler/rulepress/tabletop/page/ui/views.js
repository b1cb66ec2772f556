// Switches the main area between the sheet, the book and the steps for installing them.

import { byId } from "../dom.js";

const all = (selector) => document.querySelectorAll(selector);

async function built(name) {
  const response = await fetch(`built/${name}`);
  if (!response.ok) throw new Error(`${name} has not been built.`);
  return response.text();
}

export class Views {
  #versions = {};
  #bookShown;

  constructor() {
    window.addEventListener("hashchange", () => this.#show());
    for (const button of all("[data-copy]")) button.addEventListener("click", () => copy(button.dataset.copy));
    // Following a link to another site would make the frame cross-origin, and so impossible to update.
    byId("book").contentDocument.addEventListener("click", (event) => {
      const link = event.target.closest("a[href]:not([href^='#'])");
      if (!link) return;
      event.preventDefault();
      if (/^(https?|mailto):/.test(link.href)) window.open(link.href, "_blank", "noopener");
    });
  }

  async update({ versions, building }) {
    this.#versions = versions;
    byId("handbook").hidden = !versions["handbook.html"];
    for (const node of all("[data-needs]")) node.hidden = !versions[node.dataset.needs];
    for (const button of all("[data-copy]")) button.disabled = Boolean(building);
    if (building) byId("copied").textContent = "";
    await this.#show();
  }

  async #show() {
    const version = this.#versions["handbook.html"];
    const view = { "#show-book": version && "book", "#show-install": "install" }[location.hash] || "sheet";
    document.body.dataset.view = view;
    for (const link of all(".tt-toolbar nav a")) link.ariaCurrent = String(link.hash === `#show-${view}`);
    // Laying out a long book would slow the sheet, so it waits until it is looked at.
    if (view !== "book" || version === this.#bookShown) return;
    showBook(await built("handbook.html"));
    this.#bookShown = version;
  }
}

function showBook(html) {
  const page = byId("book").contentDocument;
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const top = page.scrollingElement.scrollTop;
  replaceChanged(page.head, fresh.head);
  replaceChanged(page.body, fresh.body);
  page.scrollingElement.scrollTo({ top, behavior: "instant" });
}

/** Unchanged nodes stay, so that fonts do not reload and scrolled parts keep their place. */
function replaceChanged(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  const [theirs, ours] = [[...fresh.childNodes], [...shown.childNodes]];
  const isAlike = ours.length === theirs.length && shown.cloneNode().isEqualNode(fresh.cloneNode());
  if (isAlike) ours.forEach((child, index) => replaceChanged(child, theirs[index]));
  else shown.replaceWith(fresh);
}

async function copy(name) {
  try {
    // Safari allows the write only during the click, so it gets a promise of the text.
    const text = built(name).then((content) => new Blob([content], { type: "text/plain" }));
    await navigator.clipboard.write([new window.ClipboardItem({ "text/plain": text })]);
    byId("copied").textContent = `Copied ${name}.`;
  } catch (error) {
    byId("copied").textContent = `Could not copy ${name}: ${error.message} \`rulepress build\` writes it to a file.`;
  }
}
