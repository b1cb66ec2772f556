// Folds the panels, so that the sheet has the room.

import { byId, listen } from "../dom.js";

const PANELS = ["tools", "chat"];
const wide = matchMedia("(width >= 1100px)");
const covering = matchMedia("(width < 700px)");
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const sectionFolds = () => [...document.querySelectorAll(".tt-fold")];
/** Messages that come this close together are one roll's. */
const TOGETHER_MS = 1500;

export class Layout {
  /** The open panels. A wide window and a narrow one each have their own choice. */
  #open = { wide: [...PANELS], narrow: [] };
  /** Null follows the system. */
  #dark = null;
  #lastMessage = -Infinity;

  constructor(tabletop) {
    this.tabletop = tabletop;
    for (const panel of PANELS) listen(`toggle-${panel}`, "click", () => this.#toggle(panel));
    for (const fold of sectionFolds()) fold.onclick = () => (fold.ariaExpanded = fold.ariaExpanded === "false");
    for (const query of [wide, systemDark]) query.addEventListener("change", () => this.#show());
    listen("dark", "change", ({ target }) => (this.#dark = target.checked));
    listen("close-peek", "click", () => this.#endPeek());
    for (const page of [document, tabletop.view.document])
      page.addEventListener("keydown", ({ key }) => key === "Escape" && this.#uncover());
    for (const part of [document.querySelector(".tt-toolbar nav"), tabletop.view.document])
      part.addEventListener("pointerdown", () => this.#uncover());
    // A card keeps clear of the button that sent it, which may be pressed again.
    tabletop.view.document.addEventListener("pointerdown", ({ clientX, view }) =>
      byId("chat").classList.toggle("tt-left", clientX > view.innerWidth / 2),
    );
    tabletop.chat.on("drawn", () => this.#peek());
    tabletop.game.on("sat", () => this.#endPeek());
    tabletop.targets.on("asking", () => this.#showPick());
    new ResizeObserver(() => tabletop.showWidth(byId("sheet").offsetWidth)).observe(byId("sheet"));
    tabletop.setWidth(null);
    this.#show();
  }

  describe() {
    return {
      open: this.#open,
      dark: this.#dark,
      width: byId("fit").checked ? null : byId("sheet").offsetWidth,
      folded: sectionFolds().flatMap((fold) => (fold.ariaExpanded === "false" ? fold.id : [])),
    };
  }

  restore({ open, dark, width, folded }) {
    this.#open = { wide: [...open.wide], narrow: [...open.narrow] };
    this.#dark = dark;
    this.tabletop.setWidth(width);
    for (const fold of sectionFolds()) fold.ariaExpanded = !folded.includes(fold.id);
    this.#show();
  }

  /** The tokens come out for as long as a target is wanted. */
  get #shown() {
    const isPicking = this.tabletop.targets.waiting.length > 0;
    if (wide.matches) return isPicking ? [...this.#open.wide, "tools"] : this.#open.wide;
    return isPicking ? ["tools"] : this.#open.narrow;
  }

  #toggle(panel) {
    const opened = this.#shown.includes(panel) ? [] : [panel];
    if (wide.matches) this.#open.wide = [...this.#open.wide.filter((each) => each !== panel), ...opened];
    else this.#open.narrow = opened;
    this.#show();
  }

  #show() {
    this.#endPeek();
    for (const panel of PANELS) {
      byId(panel).hidden = !this.#shown.includes(panel);
      byId(`toggle-${panel}`).ariaExpanded = !byId(panel).hidden;
    }
    this.tabletop.setDark(this.#dark ?? systemDark.matches);
  }

  #showPick() {
    this.#show();
    if (!this.tabletop.targets.waiting.length) return;
    byId("fold-tokens").ariaExpanded = true;
    byId("picking").closest("section").scrollIntoView({ block: "nearest" });
  }

  #peek() {
    if (!byId("chat").hidden) return;
    if (performance.now() - this.#lastMessage > TOGETHER_MS) this.#endPeek();
    this.#lastMessage = performance.now();
    byId("messages").lastChild.classList.add("tt-new");
    byId("chat").classList.add("tt-peek");
  }

  #endPeek() {
    byId("chat").classList.remove("tt-peek");
    for (const item of byId("messages").querySelectorAll(".tt-new")) item.classList.remove("tt-new");
  }

  /** Puts away whatever lies over the sheet. */
  #uncover() {
    this.#endPeek();
    if (!covering.matches || !this.#open.narrow.length) return;
    this.#open.narrow = [];
    this.#show();
  }
}
