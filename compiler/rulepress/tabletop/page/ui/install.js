// The Copy buttons. They give the last build that had no error, never a part of a later one.

import { fetchFiles } from "../builds.js";
import { byId, element } from "../dom.js";

const all = (selector) => [...document.querySelectorAll(selector)];

class CopyButton {
  /** The version that was last copied, if any. */
  copied = null;
  #failure = "";
  #version;

  constructor(button) {
    this.button = button;
    this.name = button.dataset.copy;
    this.label = button.textContent;
    this.note = button.parentElement.appendChild(element("span", { className: "tt-copy-note" }));
    button.parentElement.ariaLive = "polite";
    button.addEventListener("click", () => this.#copy());
  }

  update({ finished, building }) {
    this.#version = finished[this.name];
    this.button.disabled = Boolean(building);
    this.#show();
  }

  async #copy() {
    const fetched = fetchFiles("finished", [this.name]).then((files) => files[this.name]);
    try {
      // Safari allows the write only during the click, so it gets a promise of the text.
      const blob = fetched.then(({ text }) => new Blob([text], { type: "text/plain" }));
      await Promise.all([blob, navigator.clipboard.write([new window.ClipboardItem({ "text/plain": blob })])]);
      this.copied = (await fetched).version;
      this.#failure = "";
    } catch {
      this.#failure = await fetched.then(() => "refused", () => "stopped");
    }
    this.#show();
    // A second press changes no words, yet must be seen to have worked.
    this.button.animate({ opacity: [0.3, 1] }, 400);
  }

  #show() {
    const { label, name } = this;
    const save = element("a", { href: `finished/${name}`, download: name }, `Save ${name}`);
    if (this.#failure === "refused") this.#say("no", "Could not copy", "The browser refused. ", save, " instead.");
    else if (this.#failure) this.#say("no", "Could not copy", "The preview had stopped. Start it, and press again.");
    else if (!this.copied) this.#say("", label);
    else if (this.copied === this.#version) this.#say("yes", label.replace("Copy", "Copied"));
    else this.#say("", `${label} again`, "It has changed since you copied it.");
  }

  #say(state, words, ...note) {
    if (this.button.textContent !== words) this.button.textContent = words;
    this.button.dataset.copied = state;
    this.note.replaceChildren(...note);
  }
}

export class Install {
  #buttons = all("[data-copy]").map((button) => new CopyButton(button));

  describe() {
    return Object.fromEntries(this.#buttons.map(({ name, copied }) => [name, copied]));
  }

  restore(copied) {
    for (const button of this.#buttons) button.copied = copied[button.name] ?? null;
  }

  update(status) {
    const { finished, problems, legacy } = status;
    for (const node of all("[data-needs]")) node.hidden = !finished[node.dataset.needs];
    for (const button of this.#buttons) button.update(status);
    byId("legacy-state").textContent = legacy ? "ticked" : "unticked";
    byId("install-stale").hidden = !problems.some(({ severity }) => severity === "error");
    byId("install-stale").textContent = finished["sheet.html"]
      ? "Your files have errors, so everything here is from the last save that had none."
      : "There is nothing to copy until your files are mended.";
  }
}
