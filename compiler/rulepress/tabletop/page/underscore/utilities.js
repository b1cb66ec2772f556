// The rest of Underscore's functions.

import { callback, isMissing } from "./basics.js";

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;", "`": "&#x60;" };
const CHARACTERS = Object.fromEntries(Object.entries(ENTITIES).map((pair) => pair.reverse()));
let lastId = 0;

export const identity = (value) => value;
export const constant = (value) => () => value;
export const noop = () => {};
export const now = () => Date.now();
export const uniqueId = (prefix) => `${prefix || ""}${++lastId}`;
export const iteratee = (given, context) => callback(given, context);

export const times = (count, action, context) => Array.from({ length: count }, (item, index) => action.call(context, index));

/** Both ends are included. */
export function random(lowest, highest) {
  if (isMissing(highest)) return random(0, lowest ?? NaN);
  return lowest + Math.floor(Math.random() * (highest - lowest + 1));
}

const replacing = (table) => (text) =>
  String(text ?? "").replace(new RegExp(Object.keys(table).join("|"), "g"), (found) => table[found]);

export const escape = replacing(ENTITIES);
export const unescape = replacing(CHARACTERS);

export function result(owner, key, fallback) {
  const value = owner?.[key] === undefined ? fallback : owner[key];
  return typeof value === "function" ? value.call(owner) : value;
}
