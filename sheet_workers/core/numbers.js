// Exact arithmetic. A whole number that a double can hold is a plain number; any other is { n, d }.

/* global BigInt */
// BigInt is only ever called by name, so an engine that predates it still parses and runs this.
const wide = typeof BigInt === "function" ? BigInt : Number;
const isPlain = (x) => typeof x === "number";
const top = (x) => (isPlain(x) ? wide(x) : x.n);
const bottom = (x) => (isPlain(x) ? wide(1) : x.d);
const powerOfTen = (places) => wide("1" + "0".repeat(places));
const isWhole = Number.isSafeInteger;

function gcd(a, b) {
  while (b) [a, b] = [b, a % b];
  return a < 0 ? -a : a;
}

function ratio(n, d) {
  if (!d) return 0;
  const common = d < 0 ? -gcd(n, d) : gcd(n, d);
  const exact = { n: n / common, d: d / common };
  return Number(exact.d) === 1 && isWhole(Number(exact.n)) ? Number(exact.n) : exact;
}

const bothWhole = (a, b) => isPlain(a) && isPlain(b);

export function add(a, b) {
  if (bothWhole(a, b) && isWhole(a + b)) return a + b;
  return ratio(top(a) * bottom(b) + top(b) * bottom(a), bottom(a) * bottom(b));
}

export function multiply(a, b) {
  if (bothWhole(a, b) && isWhole(a * b)) return a * b;
  return ratio(top(a) * top(b), bottom(a) * bottom(b));
}

export const negate = (x) => multiply(x, -1);
export const subtract = (a, b) => add(a, negate(b));
export const divide = (a, b) => ratio(top(a) * bottom(b), bottom(a) * top(b));
export const modulo = (a, b) => (b ? subtract(a, multiply(b, floor(divide(a, b)))) : 0);
export const compare = (a, b) => (bothWhole(a, b) ? a - b : Number(top(subtract(a, b))));
export const lower = (a, b) => (compare(a, b) <= 0 ? a : b);
export const higher = (a, b) => (compare(a, b) >= 0 ? a : b);
export const clamp = (x, least, most) => higher(least, lower(x, most));
export const abs = (x) => higher(x, negate(x));
export const ceil = (x) => negate(floor(negate(x)));

export function floor(x) {
  return isPlain(x) ? x : ratio(x.n - (((x.n % x.d) + x.d) % x.d), x.d);
}

export function round(x, places) {
  if (isPlain(x)) return x;
  const scale = Number(powerOfTen(clamp(places, 0, 12)));
  return divide(floor(add(multiply(x, scale), divide(1, 2))), scale);
}

function wholeRoot(n) {
  let root = n;
  for (let next = n; next > 0; ) {
    root = next;
    next = top(floor(ratio(root * root + n, wide(2) * root)));
    if (next >= root) break;
  }
  return root;
}

// Exact where the root is rational, otherwise cut off after 12 places.
export function sqrt(x) {
  if (compare(x, 0) <= 0) return 0;
  if (wide === Number) return readNumber(Math.sqrt(top(x) / bottom(x)).toFixed(6));
  const root = ratio(wholeRoot(top(x)), wholeRoot(bottom(x)));
  if (!compare(multiply(root, root), x)) return root;
  return ratio(wholeRoot(top(floor(ratio(top(x) * powerOfTen(24), bottom(x))))), powerOfTen(12));
}

// Text that is pasted from a book has all kinds of dash.
export const withPlainMinus = (text) => text.replace(/[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/g, "-");

// Gives undefined for blank or unreadable text.
export function readNumber(text) {
  const tidy = withPlainMinus(text.trim());
  const parts = tidy.length <= 40 && /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d\d?))?$/i.exec(tidy);
  if (!parts) return undefined;
  const shift = Number(parts[4] || 0) - parts[3].length;
  return ratio(wide(parts[1] + parts[2] + parts[3]) * powerOfTen(Math.max(shift, 0)), powerOfTen(Math.max(-shift, 0)));
}

// A decimal in full; a recurring one to four places.
export function digits(x) {
  if (isPlain(x)) return String(x);
  let [places, rest] = [0, x.d];
  for (; gcd(rest, wide(10)) > 1; places++) rest /= gcd(rest, wide(10));
  if (rest > 1) return digits(round(x, 4));
  const scaled = String((top(abs(x)) * powerOfTen(places)) / x.d).padStart(places + 1, "0");
  const point = scaled.length - places;
  return (x.n < 0 ? "-" : "") + scaled.slice(0, point) + (places ? "." + scaled.slice(point) : "");
}
