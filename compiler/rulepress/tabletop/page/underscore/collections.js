// Underscore's functions for lists and objects alike. Null and undefined are empty.

import { byPlace, callback, isList, isMissing, itemsOf, matching, placesIn } from "./basics.js";
import { random } from "./utilities.js";

export function each(collection, visit, context) {
  for (const place of placesIn(collection)) visit.call(context, collection[place], place, collection);
  return collection;
}

export const map = (collection, change, context) => placesIn(collection).map(byPlace(collection, change, context));

function fold(places, collection, combine, ...rest) {
  let total = rest.length ? rest[0] : collection?.[places.shift()];
  for (const place of places) total = combine.call(rest[1], total, collection[place], place, collection);
  return total;
}

export const reduce = (collection, ...rest) => fold(placesIn(collection), collection, ...rest);
export const reduceRight = (collection, ...rest) => fold(placesIn(collection).reverse(), collection, ...rest);

export function find(collection, test, context) {
  const place = placesIn(collection).find(byPlace(collection, test, context));
  return place === undefined ? undefined : collection[place];
}

export function partition(collection, test, context) {
  const [passed, failed] = [[], []];
  const passes = byPlace(collection, test, context);
  for (const place of placesIn(collection)) {
    const item = collection[place];
    (passes(place) ? passed : failed).push(item);
  }
  return [passed, failed];
}

export const filter = (collection, test, context) => partition(collection, test, context)[0];
export const reject = (collection, test, context) => partition(collection, test, context)[1];
export const where = (collection, wanted) => filter(collection, matching(wanted));
export const findWhere = (collection, wanted) => find(collection, matching(wanted));
export const every = (collection, test, context) => placesIn(collection).every(byPlace(collection, test, context));
export const some = (collection, test, context) => placesIn(collection).some(byPlace(collection, test, context));
export const pluck = (collection, key) => itemsOf(collection).map((item) => item?.[key]);
export const size = (collection) => placesIn(collection).length;
export const toArray = (collection) => itemsOf(collection);

export const contains = (collection, item, from, isMapped) =>
  itemsOf(collection).includes(item, typeof from === "number" && !isMapped ? from : 0);

export const invoke = (collection, method, ...given) =>
  itemsOf(collection).map((item) => (typeof method === "function" ? method : item[method])?.apply(item, given));

/** With nothing to compare, the result is the infinity that everything beats. */
const extreme = (worst, beats) => (collection, measure, context) => {
  const scoreAt = byPlace(collection, measure, context);
  let best = { item: worst, score: worst };
  for (const place of placesIn(collection)) {
    const score = scoreAt(place);
    if (beats(score, best.score) || (score === worst && best.item === worst)) best = { item: collection[place], score };
  }
  return best.item;
};

export const max = extreme(-Infinity, (a, b) => a > b);
export const min = extreme(Infinity, (a, b) => a < b);

export function sortBy(collection, measure, context) {
  const scoreAt = byPlace(collection, measure, context);
  // Items with no score go last.
  const order = (a, b) => (a === undefined) - (b === undefined) || (a > b) - (a < b);
  return placesIn(collection)
    .map((place) => ({ item: collection[place], score: scoreAt(place) }))
    .sort((a, b) => order(a.score, b.score))
    .map(({ item }) => item);
}

const grouping = (add) => (collection, keyOf, context) => {
  const keyFor = callback(keyOf, context);
  const groups = {};
  each(collection, (item, place) => {
    const key = keyFor(item, place, collection);
    groups[key] = add(Object.hasOwn(groups, key) ? groups[key] : undefined, item);
  });
  return groups;
};

export const groupBy = grouping((group = [], item) => [...group, item]);
export const countBy = grouping((count = 0) => count + 1);
export const indexBy = grouping((earlier, item) => item);

export function shuffle(collection) {
  const left = itemsOf(collection);
  return Array.from({ length: left.length }, () => left.splice(random(left.length - 1), 1)[0]);
}

export function sample(collection, count, isMapped) {
  if (!isMissing(count) && !isMapped) return shuffle(collection).slice(0, Math.max(0, count));
  const items = isList(collection) ? collection : itemsOf(collection);
  return items[random(items.length - 1)];
}

export { each as forEach, map as collect, find as detect, filter as select, every as all, some as any };
export { reduce as inject, reduce as foldl, reduceRight as foldr, contains as includes, contains as include };
