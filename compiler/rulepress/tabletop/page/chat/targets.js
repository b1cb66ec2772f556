import { Emitter } from "../emitter.js";

/** Answers `@{target|...}`: from a person's click on a token, or from a test's script. Emits `asking`. */
export class Targets extends Emitter {
  /** Token ids, with null to cancel. With no list at all, the selected token is the target. */
  script = null;
  /** What a person has yet to answer, oldest first: {label, resolve}. */
  waiting = [];

  constructor(game, tokens) {
    super();
    this.game = game;
    this.tokens = tokens;
    game.on("sat", () => {
      while (this.waiting.length) this.answer(null);
    });
  }

  get usesSelection() {
    return this.game.options.scripted_answers && this.script === null;
  }

  /** Resolves to a token, or to null if the pick is cancelled (X16). */
  async pick(label) {
    const token = this.game.options.scripted_answers ? this.#fromScript(label) : await this.#fromPerson(label);
    if (token) this.game.clicks++;
    return token;
  }

  answer(token) {
    this.waiting.shift()?.resolve(token);
    this.emit("asking");
  }

  #fromPerson(label) {
    return new Promise((resolve) => {
      this.waiting.push({ label, resolve });
      this.emit("asking");
    });
  }

  #fromScript(label) {
    if (this.script.length) return this.tokens.all.get(this.script.shift()) ?? null;
    this.game.report("prompt", `The pick of the target "${label}" was not expected, and was cancelled.`);
    return null;
  }
}
