import { sectionName } from "../names.js";
import { MOD_SEAT } from "../seats.js";
import { Thread } from "./activity.js";

const WRITES = ["setAttrs", "removeRepeatingRow", "setSectionOrder"];

/** The page's end of the sheet workers. Each seat has one, which serves every character (W6). */
export class WorkerHost {
  /** Set to an array to have the workers' calls logged in it. */
  calls = null;
  #threads = new Map();

  constructor(game, rolls, activity, jquery) {
    this.game = game;
    this.rolls = rolls;
    this.activity = activity;
    this.jquery = jquery;
    game.on("events", (seat, character, events) =>
      this.#threadOf(seat).send({ type: "events", character: character.id, events }),
    );
    game.on("time", () => this.#threads.forEach((thread) => thread.send({ type: "time" })));
    game.on("player", (seat) => game.seats.has(seat.id) || this.#stop(seat));
  }

  /** Only the present seat's worker starts now. The others wait for their first event. */
  restart() {
    for (const seat of [...this.#threads.keys()]) this.#stop(seat);
    this.#threadOf(this.game.seat);
  }

  #stop(seat) {
    this.#threads.get(seat)?.stop();
    this.#threads.delete(seat);
    this.jquery.forget(seat);
  }

  #threadOf(seat) {
    if (this.#threads.has(seat)) return this.#threads.get(seat);
    const thread = new Thread("The sheet worker", "worker/worker.js", this.activity, (message) => {
      if (message.type === "problem") this.game.report(message.kind, message.message);
      else if (message.type === "jquery") this.jquery.run(seat, message, (event) => thread.send(event));
      else this.activity.track(thread, () => this.#answer(seat, thread, message));
    });
    const { workers, translations } = this.game.sheet;
    thread.send({ type: "scripts", scripts: workers, translations: translations.strings });
    this.#threads.set(seat, thread);
    return thread;
  }

  async #answer(seat, thread, { id, name, parameters, character: characterId, row }) {
    this.calls?.push({ function: name, arguments: parameters });
    const { reply_delay: delay, foreign_writes_saved: savesForeign } = this.game.options;
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
    if (!thread.running) return;
    const character = this.game.characters.get(characterId);
    // The worker cannot tell that such a write was lost (X8).
    const isLost = !savesForeign && WRITES.includes(name) && seat !== MOD_SEAT && !seat.controls(character);
    // A function that is not modelled only calls back.
    const value = isLost ? undefined : await this.#functions[name]?.({ character, row, seat }, ...parameters);
    // A cancelled or failed roll gives null, and never calls back (W47).
    if (id && value !== null) thread.send({ type: "reply", id, value });
  }

  #functions = {
    getAttrs: ({ character, row }, names) => names.map((name) => this.game.read(character, inRow(name, row))),
    setAttrs: ({ character, row, seat }, values, options) => {
      const entries = Object.entries(values ?? {}).map(([name, value]) => [
        inRow(name, row),
        this.#storable(name, value),
      ]);
      const silent = options.silent === true;
      this.game.write(character, Object.fromEntries(entries), { sourceType: "sheetworker", silent, seat });
    },
    getSectionIDs: ({ character }, section) => character.sectionIds(sectionName(section)),
    removeRepeatingRow: ({ character, seat }, row) => {
      if (typeof row !== "string")
        this.game.report("unverified", "removeRepeatingRow takes a row's name as text, and may refuse anything else (W34).");
      const [, section, id] = String(row).split("_");
      if (id) this.game.removeRow(character, sectionName(section), id, { sourceType: "sheetworker", seat });
      else if (typeof row === "string") this.game.report("row", `removeRepeatingRow was given "${row}", which names no row (W34).`);
    },
    setSectionOrder: ({ character, seat }, section, ids) =>
      this.game.reorder(character, `repeating_${section}`, ids, { sourceType: "sheetworker", seat }),
    startRoll: ({ character, seat }, text) => {
      if (seat !== MOD_SEAT) return this.rolls.start(text, { character, seat });
      this.game.report("mod", "A sheet worker that a Mod set off cannot call startRoll (M18).");
      return null;
    },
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
