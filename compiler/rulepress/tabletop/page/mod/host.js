import { Emitter } from "../emitter.js";
import { commaList } from "../names.js";
import { MOD_SEAT } from "../seats.js";
import { Thread } from "../worker/activity.js";
import {
  attributeRecords,
  campaignRecord,
  characterRecord,
  chatRecord,
  goneRecord,
  graphicRecord,
  playerRecord,
} from "./records.js";

/** The page's end of the Mod sandbox: keeps its copy of the game current, and carries out its calls. Emits `status`. */
export class ModHost extends Emitter {
  /** The build's mod.js, or null. */
  script = null;
  wanted = false;
  /** The Mod's `state`, as JSON. */
  state = "{}";
  #thread = null;
  /** How many of the sandbox's writes and dice have arrived, so that it can tell which of our news is stale. */
  #heard;

  constructor({ game, tokens, tracker, chat, rolls, activity }) {
    super();
    Object.assign(this, { game, tokens, tracker, rolls, activity });
    const follow = (emitter, event, listener) => emitter.on(event, (...all) => this.running && listener(...all));
    follow(game, "character", (character, source) => this.#update(wholeCharacter(character), source));
    follow(game, "written", (character, keys, source) =>
      this.#update([characterRecord(character), ...attributeRecords(character, keys)], source),
    );
    follow(game, "player", (seat) =>
      this.#update([game.seats.has(seat.id) ? playerRecord(seat) : goneRecord(seat.id)]),
    );
    follow(game, "time", () => this.#send({ type: "time" }));
    follow(tokens, "changed", (token, source) => this.#update([graphicRecord(token)], source));
    follow(tokens, "removed", (token, source) => this.#update([goneRecord(token.id)], source));
    follow(tracker, "changed", (source) => this.#update([campaignRecord(tracker)], source));
    follow(chat, "posted", (message) => this.#send({ type: "chat", message: chatRecord(message, game) }));
  }

  get running() {
    return Boolean(this.#thread?.running);
  }

  install(script) {
    this.script = script;
    this.run(this.wanted);
  }

  /** Stops the sandbox, and starts it afresh if it is wanted. */
  run(wanted) {
    this.wanted = wanted;
    this.#thread?.stop();
    if (wanted && this.script !== null) this.#start();
    this.emit("status");
  }

  /** Tells the sandbox that the fixed dice have been replaced. */
  shareDice() {
    if (this.running) this.#update([]);
  }

  #start() {
    const { game } = this;
    this.#heard = { writes: 0, dice: 0 };
    this.#thread = new Thread("The Mod", "mod/sandbox.js", this.activity, (call) => this.#receive(call));
    const records = [
      campaignRecord(this.tracker),
      ...[...game.seats.values()].map(playerRecord),
      ...[...game.characters.values()].flatMap(wholeCharacter),
      ...[...this.tokens.all.values()].map(graphicRecord),
    ];
    this.#send({ type: "start", script: this.script, state: this.state, defaults: game.sheet.defaults, records });
  }

  /** A Mod's own writes raise no Mod events (M12), and a worker's may not (M13). */
  #update(records, source = "player") {
    const loud = source === "player" || (source === "sheetworker" && this.game.options.mod_sees_worker_writes);
    this.#send({ type: "update", records, loud });
  }

  #send(message) {
    this.#thread.send({ ...message, heard: this.#heard, dice: this.rolls.cup.fixed });
  }

  #receive(call) {
    const thread = this.#thread;
    this.activity.track(thread, async () => {
      try {
        await this.#calls[call.type](call);
      } catch (error) {
        if (thread.running) this.#die(error.message);
      }
    });
  }

  #die(reason) {
    this.game.report("mod", `The Mod sandbox stopped: ${reason}`);
    this.#thread.stop();
    this.emit("status");
  }

  #calls = {
    died: ({ message }) => this.#die(message),
    problem: ({ kind, message }) => this.game.report(kind, message),
    state: ({ json }) => (this.state = json),
    drew: () => {
      this.#heard.dice++;
      this.rolls.cup.discard();
    },
    chat: ({ speaker, text }) => this.rolls.send(text, { seat: MOD_SEAT, speaker }),
    write: ({ record, changes, withWorker }) => {
      this.#heard.writes++;
      // Only `setWithWorker` runs the sheet's worker, and then on the server (M8, M17).
      const how = { sourceType: "api", seat: MOD_SEAT, silent: !withWorker };
      this.#writers[record._type](record, changes, how);
    },
  };

  /** `changes` is null for a removal. */
  #writers = {
    attribute: ({ _characterid, name }, changes, how) => {
      const character = this.game.character(_characterid);
      if (!changes) return this.game.erase(character, name, how.sourceType);
      const halves = Object.entries(changes).map(([half, value]) => [half === "max" ? `${name}_max` : name, value]);
      this.game.write(character, Object.fromEntries(halves), how);
    },
    character: ({ _id }, { name, controlledby }, how) => {
      const character = this.game.character(_id);
      if (name !== undefined) this.game.write(character, { character_name: name }, how);
      if (controlledby !== undefined) this.game.setControllers(character, commaList(controlledby), how.sourceType);
    },
    graphic: ({ _id }, changes, how) => {
      const token = this.tokens.all.get(_id);
      if (!token) return; // a person removed it meanwhile
      if (!changes) return this.tokens.remove(token, how.sourceType);
      // A link is an attribute's id, or `sheetattr_` and its name (M14).
      const named = Object.entries(changes).map(([name, value]) => [
        name,
        name.endsWith("_link") ? String(value).replace(/^(sheetattr_|[^:]*:)/, "") : value,
      ]);
      this.tokens.edit(token, Object.fromEntries(named), how);
    },
    campaign: (record, { turnorder }, how) => this.tracker.set(JSON.parse(turnorder || "[]"), how.sourceType),
  };
}

const wholeCharacter = (character) => [
  characterRecord(character),
  ...attributeRecords(
    character,
    Object.keys(character.stored()).map((name) => name.toLowerCase()),
  ),
];
