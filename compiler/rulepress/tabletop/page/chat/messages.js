// Turns expanded macro text into messages: lines, commands, inline rolls and template fields.

import { MacroError, rollFormula } from "./dice.js";

/** Where an inline roll stood. Typing `$[[0]]` shows the same roll again (R18). */
export const ROLL_MARKER = /\$\[\[(\d+)\]\]/g;
const FIELD = /\{\{([\s\S]*?)\}\}/g;
const TRACKER_FLAG = /&\{tracker(?::([+-]))?\}/;
const UNMODELLED_COMMANDS = ["as", "emas", "ooc", "o", "fx", "talktomyself", "sr", "ssr"];

/** Each line is a message, except that a field may span lines (R25). */
export function splitLines(text) {
  return (text.match(/(?:\{\{[\s\S]*?\}\}|[^\n])+/g) ?? []).filter((line) => line.trim());
}

export function parseMessage(line, cup) {
  const message = {
    hidden: line.startsWith("!"),
    whisperTo: null,
    style: "",
    rolls: [],
    fields: new Map(),
    computed: new Map(),
  };
  const text = rollInline(applyCommand(line, message), message.rolls, cup);
  message.template = /&\{template:([^}]*)\}/.exec(text)?.[1] ?? null;
  message.text = text;
  for (const [, field] of text.matchAll(FIELD)) {
    const [name, ...value] = field.split("=");
    message.fields.set(name, value.join("="));
  }
  return message;
}

/** The first inline roll in a field, if it has one. */
export function rollOfField(message, name) {
  const [marker] = (message.fields.get(name) ?? "").matchAll(ROLL_MARKER);
  return marker && message.rolls[marker[1]];
}

function applyCommand(line, message) {
  const [, command, rest] = /^\/(\w+)\s*([\s\S]*)/.exec(line) ?? [];
  if (!command) return line;
  if (command === "w") {
    const [, recipient, text] = /^("[^"]*"|\S*)\s*([\s\S]*)/.exec(rest);
    message.whisperTo = recipient.replaceAll('"', "");
    return text;
  }
  if (["roll", "r", "gmroll", "gr"].includes(command)) {
    if (command.startsWith("g")) message.whisperTo = "gm";
    message.style = "roll";
    return `[[${rest} ]]`;
  }
  if (UNMODELLED_COMMANDS.includes(command))
    throw new MacroError("unmodelled", `The tabletop does not model the command /${command}.`);
  if (!["em", "me", "desc"].includes(command))
    throw new MacroError("macro", `Unrecognised command /${command} (R24).`);
  message.style = command === "desc" ? "desc" : "emote";
  return rest;
}

/** Rolls every `[[...]]`, innermost first, and leaves a marker in its place. */
function rollInline(text, rolls, cup) {
  const open = [];
  let current = "";
  for (let rest = text; rest;) {
    // Inside a roll, a label is passed over whole, so that it may end right at the close (R17).
    const pattern = open.length
      ? /^(\[\[|\]\]|\[[^\]]*\]|[^[\]]+|[[\]])/
      : /^(\$\[\[\d+\]\]|\[\[|[^[$]+|[[$])/;
    const [piece] = pattern.exec(rest);
    rest = rest.slice(piece.length);
    if (piece === "[[") {
      open.push(current);
      current = "";
    } else if (piece === "]]" && open.length) {
      const flag = TRACKER_FLAG.exec(current);
      const roll = rollFormula(current.replace(TRACKER_FLAG, "").trim(), cup);
      rolls.push({ ...roll, tracker: flag && (flag[1] ?? "=") });
      current = open.pop() + (open.length ? roll.total : `$[[${rolls.length - 1}]]`);
    } else {
      current += piece;
    }
  }
  if (open.length) throw new MacroError("dice", `An inline roll is not closed: [[${current.slice(0, 60)}`);
  return current;
}
