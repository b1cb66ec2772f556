import { byId, element } from "../dom.js";

/** Answers roll queries: from a person through a dialog, or from a test's script. */
export class Queries {
  /** Text, `true` for the default, or null to cancel. */
  script = [];
  asked = [];
  #lastDialog = Promise.resolve();

  constructor(game) {
    this.game = game;
    byId("query-cancel").addEventListener("click", () => byId("query").close(""));
  }

  ask = (query) => {
    this.asked.push({ ...query, options: query.options.map((option) => option.text) });
    this.game.clicks++;
    if (this.game.options.scripted_answers) return this.#fromScript(query);
    this.#lastDialog = this.#lastDialog.then(() => fromDialog(query));
    return this.#lastDialog;
  };

  #fromScript({ label, options, default: preset }) {
    if (!this.script.length) {
      this.game.report("prompt", `The prompt "${label}" was not expected, and was cancelled.`);
      return null;
    }
    const answer = this.script.shift();
    if (answer === null) return null;
    if (!options.length) return answer === true ? preset : answer;
    if (answer === true) return 0;
    for (const key of ["text", "value"]) {
      const index = options.findIndex((option) => option[key] === answer);
      if (index >= 0) return index;
    }
    this.game.report("prompt", `The prompt "${label}" has no option "${answer}", and was cancelled.`);
    return null;
  }
}

function fromDialog({ label, options, default: preset }) {
  const dialog = byId("query");
  const control = options.length
    ? element("select", {}, ...options.map((option) => new Option(option.text)))
    : element("input", { type: "text", value: preset });
  byId("query-field").replaceChildren(label, control);
  dialog.returnValue = "";
  dialog.showModal();
  control.select?.();
  return new Promise((resolve) => {
    const answer = () => (options.length ? control.selectedIndex : control.value);
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? answer() : null), { once: true });
  });
}
