import { newId } from "../names.js";
import { MOD_SEAT } from "../seats.js";
import { DiceCup, MacroError } from "./dice.js";
import { parseMessage, rollOfField, splitLines } from "./messages.js";

const COMPUTED_FIELD_LIMIT = 10;

/** Sends macros to chat, at once or by way of startRoll and finishRoll (W40-W48). */
export class Rolls {
  cup = new DiceCup();
  /** rollId -> {messages, text, seat, timer}, for rolls that await finishRoll. */
  #open = new Map();

  constructor(game, expander, tokens, tracker, chat) {
    this.game = game;
    this.expander = expander;
    this.tokens = tokens;
    this.tracker = tracker;
    this.chat = chat;
  }

  async send(text, context) {
    for (const message of (await this.#prepare(text, context)) ?? []) this.#post(message);
  }

  async start(text, context) {
    const messages = await this.#prepare(text, context);
    if (!messages) return null;
    const rollId = newId();
    const timer = setTimeout(() => this.#expire(rollId), this.game.options.roll_timeout);
    this.#open.set(rollId, { messages, text, seat: context.seat, timer });
    const results = {};
    for (const message of messages) {
      message.rollId = rollId;
      if (!this.game.options.start_roll_has_selected) message.selected = [];
      for (const name of message.fields.keys()) {
        const roll = rollOfField(message, name);
        if (roll) results[name] = this.#result(roll);
      }
    }
    return { rollId, results };
  }

  finish(rollId, computed) {
    if (!this.#open.has(rollId)) {
      this.game.report("roll", `finishRoll was given ${rollId}, which is not a waiting roll (W43).`);
      return;
    }
    const { messages } = this.#close(rollId);
    const late = [];
    for (const [name, value] of Object.entries(computed)) {
      const message = messages.find((candidate) => rollOfField(candidate, name));
      if (!message) {
        this.game.report("roll", `The computed value "${name}" has no field with an inline roll (W44).`);
        continue;
      }
      message.computed.set(name, value);
      if ([...message.fields.keys()].indexOf(name) >= COMPUTED_FIELD_LIMIT) late.push(name);
    }
    if (late.length)
      this.game.report("unverified", `Roll20 may not compute what comes after the tenth field: ${late.join(", ")} (W46).`);
    for (const message of messages) this.#post(message);
  }

  unfinished() {
    return [...this.#open.values()].map(({ text }) => unfinishedProblem(text));
  }

  forgetUnfinished() {
    for (const rollId of [...this.#open.keys()]) this.#close(rollId);
  }

  #close(rollId) {
    const roll = this.#open.get(rollId);
    clearTimeout(roll.timer);
    this.#open.delete(rollId);
    return roll;
  }

  #expire(rollId) {
    const { text, seat } = this.#close(rollId);
    const { kind, message } = unfinishedProblem(text);
    this.game.report(kind, message);
    this.chat.notice("This roll was not finished by the sheet.", seat);
  }

  async #prepare(text, context) {
    const { seat, character } = context;
    try {
      const expanded = await this.expander.expand(String(text), context);
      if (expanded === null) return null;
      if (seat === MOD_SEAT && expanded.text.includes("@{")) throw new MacroError("macro", "An @{ is not closed.");
      // Roll20 names whoever the player speaks as, not the character whose sheet sent the message.
      const speaker = context.speaker ?? seat.name;
      // A target takes the selection out of what a Mod is told (M10).
      const selected = expanded.targeted ? [] : this.tokens.selectedBy(seat);
      const sender = { seat, speaker, character, selected };
      const messages = splitLines(expanded.text).map((line) => ({ ...parseMessage(line, this.cup), ...sender }));
      for (const message of messages) this.#checkRolls(message);
      return messages;
    } catch (error) {
      if (!(error instanceof MacroError)) throw error;
      if (seat === MOD_SEAT) throw new Error(`sendChat failed (M24). ${error.message}`, { cause: error });
      this.#refuse(error, seat);
      return null;
    }
  }

  #checkRolls({ rolls, style }) {
    const { report } = this.game;
    for (const { expression, junk, hasSidelessDice } of rolls) {
      if (junk && style !== "roll") report("dice", `Roll20 silently ignores "${junk}" in "${expression}" (R17).`);
      if (hasSidelessDice) report("unverified", "A die with no sides counted as 0, which Roll20 does not promise (R11).");
    }
  }

  #refuse({ kind, message }, seat) {
    this.game.report(kind, message);
    this.chat.notice(message, seat);
  }

  #result({ total, dice, expression }) {
    const listed = dice.filter((die) => die.kept || this.game.options.list_dropped_dice);
    // The shape of `rolls` is disputed (W42); this is the documented one.
    const rolls = [...Map.groupBy(listed, (die) => die.sides)].map(([sides, group]) => ({
      dice: group.length,
      sides,
      results: group.map((die) => die.face),
    }));
    return { result: total, dice: listed.map((die) => die.face), expression, rolls };
  }

  #post(message) {
    this.chat.post(message);
    for (const { tracker, total } of message.rolls.filter((roll) => roll.tracker)) {
      const [token] = this.tokens.selectedBy(message.seat);
      if (token) this.tracker.roll(token, tracker, total);
      else this.#refuse({ kind: "token", message: "The turn tracker needs a selected token (R23)." }, message.seat);
    }
  }
}

const unfinishedProblem = (text) => ({
  kind: "unfinished-roll",
  message: `No finishRoll for: ${text} (W43)`,
});
