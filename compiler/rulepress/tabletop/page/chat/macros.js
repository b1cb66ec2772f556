// Text substitution in macros: abilities, attributes and queries (R19-R22).

import { decodeEntities } from "../dom.js";
import { MacroError } from "./dice.js";

const MAX_DEPTH = 99;
const MOST_CALLS = 20_000;
const CALL = /([%@])\{([^}]*)\}/g;
const QUERY = /\?\{([^}]*)\}/;

export class MacroExpander {
  /** `ask({label, default, options})` resolves to the typed text, an option's index, or null to cancel. */
  constructor(game, tokens, ask) {
    this.game = game;
    this.tokens = tokens;
    this.ask = ask;
  }

  /** Context is {character, rowPrefix, originalRollId}, all optional. Null if a query was cancelled. */
  async expand(text, context) {
    const answered = await this.#answerQueries(this.#expandCalls(text, context, 0, { calls: 0 }));
    return answered?.replace(/\^\{([^}]*)\}/g, (call, key) => this.game.sheet.translations.inRoll(key)) ?? null;
  }

  #expandCalls(text, context, depth, spent) {
    return text.replace(CALL, (call, sigil, inside) => {
      if (depth >= MAX_DEPTH) throw new MacroError("macro", `${call} refers to itself (R19).`);
      if (++spent.calls > MOST_CALLS) throw new MacroError("macro", `At ${call}, the macro has made ${MOST_CALLS} calls.`);
      const parts = inside.split("|");
      const [replacement, inner] =
        sigil === "@" ? this.#attribute(call, parts, context) : this.#ability(call, parts, context);
      return this.#expandCalls(replacement, inner, depth + 1, spent);
    });
  }

  #attribute(call, parts, context) {
    const wantsMax = parts.length > 1 && parts.at(-1) === "max";
    if (wantsMax) parts.pop();
    const character = this.#owner(call, parts, context);
    const name = resolveRowIndex(parts.at(-1).toLowerCase(), character);
    if (name === "token_name" && parts.length > 1) return [character.name, { character }];
    const inner = parts.length > 1 ? { character } : context;
    const bar = parts.length > 1 && /^bar([123])$/.exec(name);
    if (bar) return [this.tokens.bars(character)[bar[1] - 1][wantsMax ? "max" : "value"], inner];

    // `@{hp_max}` is not dependable on Roll20, so here it is never found (H11).
    const key = wantsMax ? `${name}_max` : name;
    const candidates = name.endsWith("_max") ? [] : [(inner.rowPrefix ?? "") + key, key];
    const value = candidates
      .map((candidate) => this.game.read(character, candidate))
      .find((found) => found !== undefined);
    if (value === undefined) throw new MacroError("attribute", `No attribute was found for ${call} (R21).`);
    return [String(value), inner];
  }

  #ability(call, parts, context) {
    const character = this.#owner(call, parts, context);
    const name = resolveRowIndex(parts.at(-1).toLowerCase(), character);
    // Which one Roll20 runs when a roll and an action share a name is unknown, so this is an error.
    const macro = this.game.sheet.rollButton(name);
    if (macro !== undefined && this.game.sheet.actionButton(name)) {
      throw new MacroError("macro", `${call} names both a roll button and an action button (H21).`);
    }
    if (macro !== undefined)
      return [macro, { character, rowPrefix: /^repeating_[^_]+_[^_]+_/.exec(name)?.[0] }];
    if (!this.game.sheet.actionButton(name))
      throw new MacroError("macro", `No ability was found for ${call} (H21).`);
    this.game.click(character, name, { originalRollId: context.originalRollId });
    return ["", context];
  }

  #owner(call, parts, context) {
    const who = parts.length > 1 ? parts[0] : null;
    if (who === "selected" || who === "target") {
      if (this.tokens.selected) return this.tokens.selected;
      throw new MacroError("token", `${call} needs a selected token (R21).`);
    }
    const character = who === null ? context.character : this.game.findCharacter(who);
    if (!character) throw new MacroError("macro", `No character was found for ${call} (R20).`);
    return character;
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

/** `repeating_gear_$0_weight` names a row by its place on the sheet (H27). */
function resolveRowIndex(name, character) {
  return name.replace(/^(repeating_[^_]+)_\$(\d+)_/, (whole, section, index) => {
    const id = character.displayOrder(section).filter((row) => character.hasStoredRow(section, row))[index];
    if (!id) throw new MacroError("attribute", `${section} has no row ${index} (H27).`);
    return `${section}_${id.toLowerCase()}_`;
  });
}
