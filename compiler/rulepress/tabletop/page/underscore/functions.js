// Underscore's functions for functions. Whatever runs from a timer has no active character (W39).

export const bind = (action, context, ...given) => action.bind(context, ...given);
export const delay = (action, wait, ...given) => setTimeout(() => action(...given), wait);
export const defer = (action, ...given) => delay(action, 1, ...given);

export function bindAll(owner, ...names) {
  for (const name of names) owner[name] = owner[name].bind(owner);
  return owner;
}

export const wrap = (action, wrapper) =>
  function (...given) {
    return wrapper.call(this, action, ...given);
  };

export const negate = (test) =>
  function (...given) {
    return !test.apply(this, given);
  };

export const compose = (...actions) =>
  function (...given) {
    return actions.reduceRight((results, action) => [action.apply(this, results)], given)[0];
  };

export function memoize(action, keyOf) {
  function remembering(...given) {
    const key = String(keyOf ? keyOf.apply(this, given) : given[0]);
    if (!Object.hasOwn(remembering.cache, key)) remembering.cache[key] = action.apply(this, given);
    return remembering.cache[key];
  }
  return Object.assign(remembering, { cache: {} });
}

export function after(count, action) {
  let calls = 0;
  return function (...given) {
    return ++calls >= count ? action.apply(this, given) : undefined;
  };
}

export function before(count, action) {
  let calls = 0;
  let result;
  return function (...given) {
    if (++calls < count) result = action.apply(this, given);
    return result;
  };
}

export const once = (action) => before(2, action);

export function debounce(action, wait, atStart) {
  let timer = null;
  let result;
  return function (...given) {
    const wasQuiet = timer === null;
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = null;
      if (!atStart) result = action.apply(this, given);
    }, wait);
    if (atStart && wasQuiet) result = action.apply(this, given);
    return result;
  };
}

export function throttle(action, wait, options) {
  let resting = false;
  let due = null;
  let result;
  const rest = () => {
    resting = true;
    setTimeout(() => {
      const call = due;
      [resting, due] = [false, null];
      if (call && options?.trailing !== false) run(call);
    }, wait);
  };
  const run = (call) => {
    rest();
    result = call();
  };
  return function (...given) {
    const call = () => action.apply(this, given);
    if (resting || options?.leading === false) due = call;
    if (!resting && due) rest();
    else if (!resting) run(call);
    return result;
  };
}
