// How each type of field reads stored text. `read` gives undefined for text that is blank or unreadable.
import { readDice } from "./dice/text.js";
import { clamp, compare, digits, floor, readNumber, round, withPlainMinus } from "./numbers.js";
import { RULES } from "./rules.js";

const LARGEST = 1e15 - 1;

function numberType(trim) {
  const type = {
    numeric: true,
    complaint: "Not a number",
    trim,
    fit: (x, { min = -LARGEST, max = LARGEST }) => clamp(trim(x), min, max),
    read(text, field) {
      const x = readNumber(text);
      return x === undefined ? x : type.fit(x, field);
    },
    isPastLimit: (text, field) => compare(trim(readNumber(text)), type.read(text, field)),
  };
  return type;
}

export const INTEGER = numberType(floor);
export const NUMBER = numberType((x) => round(x, 12));
export const TEXT = { read: (text) => text };

// An import must spell a flag plainly, so it has a stricter `check`.
export const BOOLEAN = {
  read: (text) => (text ? /^(1|true|on|yes)$/i.test(text) : undefined),
  check: (text) => /^(1|0|true|false)$/i.test(text) || undefined,
};

export const CHOICE = {
  complaint: "No longer offered",
  read: (text, field) =>
    field.table.has(text) || (!text && field.optional) ? text : field.renamed && field.renamed.get(text),
  fit: (id, field) => id || (field.optional ? "" : field.default),
};

export const DICE = { complaint: "Not dice", read: (text) => readDice(text, RULES.diceNames) };

export const FACES = {
  complaint: "Not faces",
  fit: (faces) => faces.map((face) => clamp(face, -999999999, 999999999)).sort((a, b) => b - a).slice(0, 999),
  read(text) {
    const faces = withPlainMinus(text).split(/[\s,]+/).filter(Boolean);
    const isReadable = faces.length <= 999 && faces.every((face) => /^[+-]?\d{1,9}$/.test(face));
    return isReadable ? FACES.fit(faces.map((face) => Number(face) || 0)) : undefined;
  },
};

// A stored or typed text as a value, or undefined where the default applies.
export const readAs = (field, text) => (text === undefined ? text : field.type.read(text, field));

export const fit = (field, value) => (field.type.fit ? field.type.fit(value, field) : value);

export function toText(value) {
  if (typeof value === "boolean") return value ? "1" : "0";
  if (Array.isArray(value)) return value.map(toText).join(", ");
  return typeof value === "string" ? value : digits(value);
}

// An object in which no name, not even "constructor", is there already.
export const plainObject = (...sources) => Object.assign(Object.create(null), ...sources);

// The sheet's own bookkeeping is JSON; damaged text counts as none.
export function readJson(text) {
  try {
    return plainObject(JSON.parse(text));
  } catch (error) {
    return plainObject();
  }
}

// FNV-1a.
export const hashOf = (text, start) => [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619) >>> 0, start);
