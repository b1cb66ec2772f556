// Text substitution in macros: abilities, attributes, targets and queries (R19-R22, X13-X16).

import { decodeEntities } from "../dom.js";
import { splitRowName } from "../names.js";
import { MOD_SEAT } from "../seats.js";
import { MacroError } from "./dice.js";

const MAX_DEPTH = 99;
const MOST_CALLS = 20_000;
const CALL = /([%@])\{([^}]*)\}/g;
const QUERY = /\?\{([^}]*)\}/;
const NO_ERROR = "&{noerror}";

class Cancelled extends Error {}

export class MacroExpander {
  /** `ask({label, default, options})` resolves to the typed text, an option's index, or null to cancel. */
  constructor(game, tokens, targets, tracker, ask) {
    this.game = game;
    this.tokens = tokens;
    this.targets = targets;
    this.tracker = tracker;
    this.ask = ask;
  }

  /**
   * Context is {seat, character, rowPrefix, originalRollId}, all but the seat optional.
   * Gives {text, targeted}, or null if a pick or a query was cancelled.
   */
  async expand(text, context) {
    const run = { seat: context.seat, calls: 0, picked: new Map(), quiet: false };
    let expanded;
    try {
      expanded = await this.#expandCalls(text, context, 0, run);
    } catch (error) {
      if (error instanceof Cancelled) return null;
      throw error;
    }
    if (run.seat === MOD_SEAT && QUERY.test(expanded)) throw new MacroError("macro", "Nobody can answer a Mod's query.");
    const answered = await this.#answerQueries(expanded.replaceAll(NO_ERROR, ""));
    if (answered === null) return null;
    const translated = answered.replace(/\^\{([^}]*)\}/g, (call, key) => this.game.sheet.translations.inRoll(key));
    return { text: translated, targeted: run.picked.size > 0 };
  }

  async #expandCalls(text, context, depth, run) {
    run.quiet ||= text.includes(NO_ERROR);
    let expanded = "";
    let position = 0;
    for (const { 0: call, 1: sigil, 2: inside, index } of text.matchAll(CALL)) {
      if (depth >= MAX_DEPTH) throw new MacroError("macro", `${call} refers to itself (R19).`);
      if (++run.calls > MOST_CALLS) throw new MacroError("macro", `At ${call}, the macro has made ${MOST_CALLS} calls.`);
      const [replacement, inner] = await (sigil === "@"
        ? this.#attribute(call, inside, context, run)
        : this.#ability(call, inside, context, run));
      expanded += text.slice(position, index) + (await this.#expandCalls(replacement, inner, depth + 1, run));
      position = index + call.length;
    }
    return expanded + text.slice(position);
  }

  async #attribute(call, inside, context, run) {
    const parts = inside.split("|");
    if (parts.length === 2 && parts[0] === "tracker") return [this.#turn(call, parts[1], run), context];
    // In `@{target|hp|max}`, "hp" is the label (X14).
    const shortest = parts[0] === "target" && !this.targets.usesSelection ? 4 : 2;
    const wantsMax = parts.length >= shortest && parts.at(-1) === "max";
    if (wantsMax) parts.pop();
    const { character, token } = await this.#owner(call, parts, context, run);
    const name = resolveRowIndex(parts.at(-1).toLowerCase(), character);
    const outer = parts.length > 1 ? { character } : context;
    // What a row's field holds is read in that row, whoever asked for it (H27).
    const inner = { ...outer, rowPrefix: rowPrefixOf(name) ?? outer.rowPrefix };
    const bar = /^bar([123])$/.exec(name);
    if (token && bar) return [token.bars[bar[1] - 1][wantsMax ? "max" : "value"], inner];
    if (token && name === "token_name") return [token.name, inner];
    if (token && name === "token_id") return [token.id, inner];

    if (character && name === "character_avatar") {
      this.game.report("unmodelled", `The tabletop does not model avatars, so ${call} is blank.`);
      return ["", inner];
    }

    const value = character ? this.#read(character, [(inner.rowPrefix ?? "") + name, name], wantsMax) : undefined;
    if (value !== undefined && name.endsWith("_max"))
      this.game.report("unverified", `Roll20 may not find ${call}, whose usual form ends in |max (H11).`);
    if (value !== undefined) return [String(value), inner];
    // X15
    if (run.quiet) return [`${(character ?? token)?.name ?? parts[0]}|${parts.at(-1)}`, inner];
    if (!character) throw noCharacter(call, token);
    throw new MacroError("attribute", `No attribute was found for ${call} (R21).`);
  }

  /** The first of these attributes that exists. A stored one has a maximum, if only a blank one (W11). */
  #read(character, names, wantsMax) {
    for (const name of names) {
      const value = this.game.read(character, wantsMax ? `${name}_max` : name);
      if (value !== undefined) return value;
      if (character.get(name.toLowerCase()) !== undefined) return "";
    }
    return undefined;
  }

  /** R31 */
  #turn(call, name, run) {
    const turn = this.tracker.turns.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (turn) return String(turn.value);
    if (run.quiet) return `tracker|${name}`;
    throw new MacroError("token", `${call} needs a turn of that name in the tracker (R31).`);
  }

  async #ability(call, inside, context, run) {
    const [address, ...payload] = inside.split("||");
    const parts = address.split("|");
    const { character, token } = await this.#owner(call, parts, context, run);
    if (!character) throw noCharacter(call, token);
    const name = resolveRowIndex(parts.at(-1).toLowerCase(), character);
    // Which one Roll20 runs when a roll and an action share a name is unknown, so neither runs.
    const macro = this.game.sheet.rollButton(name);
    if (macro !== undefined && this.game.sheet.actionButton(name)) {
      throw new MacroError("unverified", `${call} names both a roll button and an action button (H21).`);
    }
    if (macro !== undefined)
      return [macro, { character, rowPrefix: rowPrefixOf(name) }];
    if (!this.game.sheet.actionButton(name))
      throw new MacroError("macro", `No ability was found for ${call} (H21).`);
    if (run.seat === MOD_SEAT) throw new MacroError("macro", `A Mod cannot press the action button ${call} (M18).`);
    const originalRollId = payload.length ? payload.join("||") : context.originalRollId;
    this.game.click(character, name, { originalRollId }, run.seat);
    return ["", context];
  }

  /** The character and the token that a call is about. Either may be missing. */
  async #owner(call, parts, context, run) {
    if (parts.length === 1) return { character: context.character };
    if (parts[0] !== "selected" && parts[0] !== "target") {
      const character = this.game.findCharacter(parts[0]);
      return { character, token: this.tokens.of(character)[0] };
    }
    let [token] = this.tokens.selectedBy(run.seat);
    if (parts[0] === "target" && run.seat !== MOD_SEAT) {
      // One pick serves every call with the same label (X13).
      const label = parts.length > 2 ? parts[1] : "target";
      if (!run.picked.has(label))
        run.picked.set(label, this.targets.usesSelection ? token : await this.targets.pick(decodeEntities(label)));
      token = run.picked.get(label);
      if (token === null) throw new Cancelled();
    }
    if (!token) throw new MacroError("token", `${call} needs a selected token (R21).`);
    return { character: token.character, token };
  }

  async #answerQueries(macro) {
    const answers = new Map();
    let text = macro;
    for (let match, asked = 0; (match = QUERY.exec(text)); asked++) {
      if (asked > MAX_DEPTH * 10) throw new MacroError("macro", "The queries never end.");
      const [label, ...choices] = match[1].split("|");
      if (!answers.has(label)) answers.set(label, await this.#answer(label, choices));
      if (answers.get(label) === null) return null;
      text = text.slice(0, match.index) + answers.get(label) + text.slice(match.index + match[0].length);
    }
    return text;
  }

  async #answer(rawLabel, choices) {
    const label = decodeEntities(rawLabel);
    if (choices.length < 2)
      return this.ask({ label, default: decodeEntities(choices[0] ?? ""), options: [] });
    // Entities lose one level in the chosen option, which is how queries nest (R28).
    const options = choices.map((choice) => {
      const [text, value = text] = choice.split(",").map((part) => decodeEntities(part.trim()));
      return { text, value };
    });
    const index = await this.ask({ label, default: options[0].text, options });
    return index === null ? null : options[index].value;
  }
}

function rowPrefixOf(name) {
  const parts = splitRowName(name);
  return parts ? `${parts.section}_${parts.row}_` : undefined;
}

const noCharacter = (call, token) =>
  token
    ? new MacroError("token", `${call} needs a token that represents a character (X16).`)
    : new MacroError("macro", `No character was found for ${call} (R20).`);

/** `repeating_gear_$0_weight` names a row by its place on the sheet (H27). */
function resolveRowIndex(name, character) {
  if (!character) return name;
  return name.replace(/^(repeating_[^_]+)_\$(\d+)_/, (whole, section, index) => {
    const id = character.displayOrder(section).filter((row) => character.hasStoredRow(section, row))[index];
    if (!id) throw new MacroError("attribute", `${section} has no row ${index} (H27).`);
    return `${section}_${id.toLowerCase()}_`;
  });
}
