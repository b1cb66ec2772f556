// How each type of field reads stored text. `read` gives undefined for text that is blank or unreadable.
import { clamp, compare, digits, floor, readNumber, round, withPlainMinus } from "./numbers.js";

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

export const DICE = {
  complaint: "Not dice",
  read(text) {
    const term = "(\\d{0,3}d[1-9]\\d{0,5}(k[hl][1-9]\\d{0,2})?|\\d{1,9})";
    const tidy = withPlainMinus(text).replace(/\s/g, "").toLowerCase();
    const readable = new RegExp(`^([+-]?${term}([+-]${term}){0,9})?$`).test(tidy) && !/\d\s+\d/.test(text);
    return readable ? tidy : undefined;
  },
};

// A stored or typed text as a value, or undefined where the default applies.
export const readAs = (field, text) => (text === undefined ? text : field.type.read(text, field));

export const fit = (field, value) => (field.type.fit ? field.type.fit(value, field) : value);

export function toText(value) {
  if (typeof value === "boolean") return value ? "1" : "0";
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
