// Underscore's functions for objects, and its tests of type.

import { flatten } from "./arrays.js";
import { byPlace, hasTag, holdsAll, isObjectLike, isSpreadable, matching, ownKeys } from "./basics.js";

export const keys = (value) => ownKeys(value);
export const values = (value) => keys(value).map((key) => value[key]);
export const pairs = (value) => keys(value).map((key) => [key, value[key]]);
export const invert = (value) => Object.fromEntries(pairs(value).map((pair) => pair.reverse()));
export const findKey = (value, test, context) => keys(value).find(byPlace(value, test, context));
export const has = (value, key) => Object.hasOwn(value ?? {}, key);

export function allKeys(value) {
  const found = [];
  if (isObjectLike(value)) for (const key in value) found.push(key);
  return found;
}

export const functions = (value) =>
  allKeys(value)
    .filter((key) => isFunction(value[key]))
    .sort();

export function mapObject(value, change, context) {
  const changedAt = byPlace(value, change, context);
  return Object.fromEntries(keys(value).map((key) => [key, changedAt(key)]));
}

const copying = (keysOf, keepsOld) => (target, ...sources) => {
  if (!isObjectLike(target)) return target;
  for (const source of sources) {
    for (const key of keysOf(source)) if (!keepsOld || target[key] === undefined) target[key] = source[key];
  }
  return target;
};

export const extend = copying(allKeys, false);
export const extendOwn = copying(keys, false);
export const defaults = copying(allKeys, true);
export const create = (parent, own) => extendOwn(isObjectLike(parent) ? Object.create(parent) : {}, own);
export const clone = (value) => (isArray(value) ? [...value] : isObjectLike(value) ? extend({}, value) : value);

const only = (value, names) => Object.fromEntries(names.map((key) => [key, value[key]]));

export function pick(value, ...wanted) {
  if (isFunction(wanted[0])) return only(value, allKeys(value).filter(byPlace(value, ...wanted)));
  return only(value, flatten(wanted).filter((key) => key in Object(value ?? Object.create(null))));
}

export function omit(value, ...unwanted) {
  const dropped = pick(value, ...unwanted);
  return only(value, allKeys(value).filter((key) => !has(dropped, key)));
}

export function tap(value, inspect) {
  inspect(value);
  return value;
}

export const property = (key) => (value) => value?.[key];
export const propertyOf = (value) => (key) => value?.[key];
export const matcher = (wanted) => matching(wanted);
export const isMatch = (value, wanted) => holdsAll(value, wanted);
export const isEqual = (a, b) => areEqual(a, b, []);

/** `open` holds the pairs being compared, so that a cycle ends. */
function areEqual(a, b, open) {
  if (Object.is(a, b)) return true;
  if (Object.prototype.toString.call(a) !== Object.prototype.toString.call(b)) return false;
  if (isRegExp(a)) return String(a) === String(b);
  if ([isString, isNumber, isBoolean, isDate].some((test) => test(a))) return Object.is(a.valueOf(), b.valueOf());
  if (typeof a !== "object") return false;
  const [classA, classB] = [a, b].map((each) => Object.getPrototypeOf(each)?.constructor);
  if (classA && classB && classA !== classB) return false;
  const earlier = open.find(([each]) => each === a);
  if (earlier) return earlier[1] === b;
  const same = (key) => areEqual(a[key], b[key], [...open, [a, b]]);
  if (isArray(a)) return a.length === b.length && [...a.keys()].every(same);
  return keys(a).length === keys(b).length && keys(a).every((key) => has(b, key) && same(key));
}

export const isEmpty = (value) => (isSpreadable(value) || isString(value) ? value : keys(value)).length === 0;
export const isArray = (value) => Array.isArray(value);
export const isObject = (value) => isObjectLike(value);
export const isFunction = (value) => typeof value === "function";
export const isElement = (value) => value?.nodeType === 1;
export const isNull = (value) => value === null;
export const isUndefined = (value) => value === undefined;
export const isArguments = hasTag("Arguments");
export const isString = hasTag("String");
export const isNumber = hasTag("Number");
export const isBoolean = hasTag("Boolean");
export const isDate = hasTag("Date");
export const isRegExp = hasTag("RegExp");
export const isError = hasTag("Error");
export const isNaN = (value) => isNumber(value) && Number.isNaN(Number(value));
/** Text that holds a number counts. */
export const isFinite = (value) => Number.isFinite(Number(value)) && !Number.isNaN(parseFloat(value));

export { functions as methods, extendOwn as assign, matcher as matches };
