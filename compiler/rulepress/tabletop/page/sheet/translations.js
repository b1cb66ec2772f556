// translation.json, and the markup that refers to it (P8-P11).

const ATTRIBUTES = ["title", "placeholder", "aria-label", "alt", "label"];

export class Translations {
  /** key -> text. An empty entry counts as missing (W36). */
  strings = new Map();
  #reported = new Set();

  constructor(strings, report) {
    this.report = report;
    for (const [key, text] of Object.entries(strings))
      if (text && typeof text === "string") this.strings.set(key, text);
  }

  /** For roll text, where every use of a missing key is a problem. */
  inRoll(key) {
    this.#reported.delete(key);
    return this.text(key);
  }

  text(key) {
    if (this.strings.has(key)) return this.strings.get(key);
    if (!this.#reported.has(key)) this.report("translation", `There is no translation for "${key}" (P10).`);
    this.#reported.add(key);
    return `[${key}]`;
  }

  /** A translation may hold markup, so the fragment must be sanitised afterwards. */
  apply(fragment) {
    for (const node of fragment.querySelectorAll("[data-i18n]")) {
      const slots = node.dataset.i18nVars?.split("|") ?? [];
      node.innerHTML = this.text(node.dataset.i18n).replace(
        /\{\{(\d+)\}\}/g,
        (slot, index) => slots[index] ?? slot,
      );
    }
    for (const name of ATTRIBUTES) {
      for (const node of fragment.querySelectorAll(`[data-i18n-${name}]`))
        node.setAttribute(name, this.text(node.getAttribute(`data-i18n-${name}`)));
    }
    for (const list of fragment.querySelectorAll("[data-i18n-list]")) this.#reorder(list);
  }

  /** The items trade places, and whatever lies between them stays. */
  #reorder(list) {
    const order = this.text(list.dataset.i18nList)
      .split(",")
      .map((key) => key.trim());
    const rank = (item) => order.indexOf(item.dataset.i18nListItem);
    const items = [...list.querySelectorAll("[data-i18n-list-item]")].filter((item) => rank(item) >= 0);
    const sorted = items.toSorted((a, b) => rank(a) - rank(b)).map((item) => item.cloneNode(true));
    items.forEach((item, place) => item.replaceWith(sorted[place]));
  }
}
