// The formula language's functions on lists and tables.
import { add, clamp, compare, digits, higher, lower, multiply, subtract } from "./numbers.js";

export function same(a, b) {
  if (Array.isArray(a)) return a.length === b.length && a.every((item, index) => same(item, b[index]));
  return a === b || Boolean(a && b && a.d && a.n === b.n && a.d === b.d);
}

export const truth = (value) => Boolean(Array.isArray(value) ? value.length : value);
export const among = (item, items) => items.some((other) => same(item, other));
export function leftOut(options, offered, first) {
  const kept = new Set(offered);
  return options.map((each, place) => (kept.has(each) ? "" : `,${place + first},`)).join("");
}
export const sum = (items) => items.reduce(add, 0);
export const product = (items) => items.reduce(multiply, 1);
export const lowest = (items) => (items.length ? items.reduce(lower) : 0);
export const highest = (items) => (items.length ? items.reduce(higher) : 0);
export const nth = (items, n, blank) => (n >= 1 && n <= items.length ? items[n - 1] : blank);
export const unique = (items) => items.filter((item, index) => !among(item, items.slice(0, index)));
export const signed = (x) => (compare(x, 0) < 0 ? "" : "+") + digits(x);
export const foldText = (text) => (text.match(/[^ \t\r\n\xa0]+/g) || []).join(" ").toLowerCase();
export const inWords = (texts) => [texts.slice(0, -1).join(", "), ...texts.slice(-1)].filter(Boolean).join(" and ");
export const otherwise = (value, fallback) => (truth(value) ? value : fallback());
export const fieldOf = (row, name, blank) => (row && name ? row.get(name) : blank);
export const memberFor = (key, keys, ids) => ids[keys.indexOf(key)] || "";

export function range(first, last) {
  const length = clamp(add(subtract(last, first), 1), 0, 1000);
  return Array.from({ length }, (_, index) => add(first, index));
}

// Each row is [id, ...cells]. The first is the blank choice's.
export function table(columns, rows) {
  const byId = new Map(rows.map((row) => [row[0], row]));
  return {
    ids: rows.slice(1).map(([id]) => id),
    has: (id) => Boolean(id) && byId.has(id),
    cell: (id, column) => (byId.get(id) || rows[0])[columns.indexOf(column)],
  };
}
