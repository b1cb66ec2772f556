import { sectionName } from "../names.js";

/** The page's end of the one worker that serves every character (W6). Tracks whether it is idle. */
export class WorkerHost {
  /** Set to an array to have the worker's calls logged in it. */
  calls = null;
  #worker = null;
  #work = { pending: 0 };
  #waiting = [];

  constructor(game, rolls) {
    this.game = game;
    this.rolls = rolls;
    game.on("events", (character, events) => this.#send({ type: "events", character: character.id, events }));
  }

  start(scripts, translations) {
    this.#worker?.terminate();
    // A fresh counter, so that the old worker's late replies cannot disturb the new one's.
    this.#work = { pending: 0 };
    this.#worker = new Worker("worker/worker.js", { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#send({ type: "scripts", scripts, translations });
  }

  /** Resolves once every message has been handled and every call answered. */
  settle() {
    if (!this.#work.pending) return Promise.resolve();
    const limit = this.game.options.settle_timeout;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`The sheet worker is still busy after ${limit} ms.`)),
        limit,
      );
      this.#waiting.push(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  /** Keeps `settle` waiting for this task too. */
  async track(task) {
    const work = this.#work;
    work.pending++;
    try {
      await task();
    } catch (error) {
      this.game.report("worker", error.message);
    }
    this.#finish(work);
  }

  #finish(work) {
    if (--work.pending === 0 && work === this.#work) this.#waiting.splice(0).forEach((wake) => wake());
  }

  #send(message) {
    this.#work.pending++;
    this.#worker.postMessage(message);
  }

  #receive(message) {
    if (message.type === "done") this.#finish(this.#work);
    else if (message.type === "problem") this.game.report(message.kind, message.message);
    else this.track(() => this.#answer(message));
  }

  async #answer({ id, name, parameters, character, row }) {
    this.calls?.push({ function: name, arguments: parameters });
    const worker = this.#worker;
    const delay = this.game.options.reply_delay;
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
    if (worker !== this.#worker) return;
    const value = await this.#functions[name](
      { character: this.game.characters.get(character), row },
      ...parameters,
    );
    // A cancelled or failed roll gives null, and never calls back (W47).
    if (id && value !== null && worker === this.#worker) this.#send({ type: "reply", id, value });
  }

  #functions = {
    getAttrs: ({ character, row }, names) => names.map((name) => this.game.read(character, inRow(name, row))),
    setAttrs: ({ character, row }, values, options) => {
      const entries = Object.entries(values).map(([name, value]) => [
        inRow(name, row),
        this.#storable(name, value),
      ]);
      const silent = options.silent === true;
      this.game.write(character, Object.fromEntries(entries), { sourceType: "sheetworker", silent });
    },
    getSectionIDs: ({ character }, section) => character.sectionIds(sectionName(section)),
    removeRepeatingRow: ({ character }, row) => {
      const [, section, id = ""] = row.split("_");
      this.game.removeRow(character, sectionName(section), id, "sheetworker");
    },
    setSectionOrder: ({ character }, section, ids) =>
      this.game.reorder(character, `repeating_${section}`, ids, "sheetworker"),
    startRoll: ({ character }, text) => this.rolls.start(text, { character }),
    finishRoll: (context, rollId, computed) => this.rolls.finish(rollId, computed),
  };

  #storable(name, value) {
    if (typeof value === "string") return value;
    if (Number.isFinite(value) || typeof value === "boolean") {
      return this.game.options.stringify_numbers ? String(value) : value;
    }
    this.game.report("value", `setAttrs wrote ${String(value)} to ${name}.`);
    return String(value);
  }
}

/** In a row's event, `repeating_gear_weight` means that row's field (W29). */
function inRow(name, row) {
  if (!row) return name;
  const section = row.slice(0, row.lastIndexOf("_") + 1);
  const lower = name.toLowerCase();
  const isShort = lower.startsWith(section) && lower[section.length] !== "-" && !lower.startsWith(`${row}_`);
  return isShort ? `${row}_${name.slice(section.length)}` : name;
}
