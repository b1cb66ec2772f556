// Underscore's functions for arrays. `isMapped` is set when `map` calls one, so that the index is not taken for a count.

import { byPlace, callback, isList, isMissing, isSpreadable, itemsOf, placesIn } from "./basics.js";

const countOf = (count, isMapped) => (isMapped ? undefined : (count ?? undefined));
const listed = (list) => (isList(list) ? itemsOf(list) : []);

export function first(list, count, isMapped) {
  if (countOf(count, isMapped) === undefined) return list?.[0];
  return isMissing(list) ? undefined : listed(list).slice(0, Math.max(0, count));
}

export function last(list, count, isMapped) {
  if (countOf(count, isMapped) === undefined) return list?.[list.length - 1];
  return isMissing(list) ? undefined : listed(list).slice(Math.max(0, list.length - count));
}

export const initial = (list, count, isMapped) =>
  listed(list).slice(0, Math.max(0, list.length - (countOf(count, isMapped) ?? 1)));
export const rest = (list, count, isMapped) => listed(list).slice(countOf(count, isMapped) ?? 1);
export const compact = (list) => itemsOf(list).filter(Boolean);

export const flatten = (list, oneLevel) =>
  listed(list).flatMap((item) => (!isSpreadable(item) ? [item] : oneLevel ? listed(item) : flatten(item)));

const joined = (lists) => flatten(lists.filter(isSpreadable), true);

export const without = (list, ...unwanted) => itemsOf(list).filter((item) => !unwanted.includes(item));
export const difference = (list, ...others) => without(list, ...joined(others));
export const union = (...lists) => uniq(joined(lists));
export const intersection = (list, ...others) =>
  uniq(list).filter((item) => others.every((other) => itemsOf(other).includes(item)));

export function uniq(list, ...options) {
  const isSorted = typeof options[0] === "boolean" && options[0];
  const keyAt = byPlace(list, ...options.slice(typeof options[0] === "boolean" ? 1 : 0));
  const seen = new Set();
  return listed(list).filter((item, index) => {
    const key = keyAt(index);
    if (seen.has(key)) return false;
    if (isSorted) seen.clear();
    return seen.add(key);
  });
}

export function unzip(lists) {
  const length = Math.max(0, ...listed(lists).map((list) => list?.length ?? 0));
  return Array.from({ length }, (item, index) => listed(lists).map((list) => list?.[index]));
}

export const zip = (...lists) => unzip(lists);

export const object = (list, values) =>
  Object.fromEntries(listed(list).map((item, index) => (values ? [item, values[index]] : [item[0], item[1]])));

export const findIndex = (list, test, context) => placesIn(listed(list)).findIndex(byPlace(list, test, context));
export const findLastIndex = (list, test, context) => placesIn(listed(list)).findLastIndex(byPlace(list, test, context));

const isSame = (a, b) => a === b || Object.is(a, b);

export function indexOf(list, item, from) {
  const start = typeof from !== "number" ? 0 : from < 0 ? listed(list).length + from : from;
  return listed(list).findIndex((each, index) => index >= start && isSame(each, item));
}

export function lastIndexOf(list, item, from) {
  const end = typeof from !== "number" ? Infinity : from < 0 ? listed(list).length + from : from;
  return listed(list).findLastIndex((each, index) => index <= end && isSame(each, item));
}

export function sortedIndex(list, item, measure, context) {
  const scoreOf = callback(measure, context);
  const index = listed(list).findIndex((each) => !(scoreOf(each) < scoreOf(item)));
  return index < 0 ? listed(list).length : index;
}

export function range(start, stop, step) {
  if (isMissing(stop)) return range(0, start || 0, step);
  const length = Math.max(0, Math.ceil((stop - start) / (step || 1)));
  let next = start;
  return Array.from({ length }, (item, index) => (index ? (next += step || 1) : next));
}

export { first as head, first as take, rest as tail, rest as drop, uniq as unique };
