// What the rest of our Underscore shares. None of it is offered to scripts.

export const isMissing = (value) => value === undefined || value === null;

export const isObjectLike = (value) => Object(value) === value;

/** Anything with a length counts as a list, strings too. */
export const isList = (value) => typeof value?.length === "number" && value.length >= 0;

export const ownKeys = (value) => (isObjectLike(value) ? Object.keys(value) : []);

/** A list's indexes, or an object's keys. */
export const placesIn = (value) =>
  isList(value) ? Array.from({ length: value.length }, (item, index) => index) : ownKeys(value);

export const itemsOf = (value) => placesIn(value).map((place) => value[place]);

export const hasTag = (tag) => (value) => Object.prototype.toString.call(value) === `[object ${tag}]`;

export const isSpreadable = (value) => Array.isArray(value) || hasTag("Arguments")(value);

export const holdsAll = (value, wanted) =>
  ownKeys(wanted).every((key) => key in Object(value ?? {}) && value[key] === wanted[key]);

export function matching(properties) {
  const wanted = isObjectLike(properties) ? { ...properties } : {};
  return (value) => holdsAll(value, wanted);
}

/** A callback may be given as a function, a property's name, the properties to match, or nothing. */
export function callback(given, context) {
  if (isMissing(given)) return (value) => value;
  if (typeof given === "function") return context === undefined ? given : given.bind(context);
  return isObjectLike(given) ? matching(given) : (value) => value?.[given];
}

/** The callback as a function of a place in `collection`. */
export function byPlace(collection, given, context) {
  const call = callback(given, context);
  return (place) => call(collection[place], place, collection);
}
