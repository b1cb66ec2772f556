// The `_` that Roll20 gives to workers and Mods (W4): our own version of Underscore 1.8's interface.

import * as arrays from "./arrays.js";
import * as collections from "./collections.js";
import * as functions from "./functions.js";
import * as objects from "./objects.js";
import * as utilities from "./utilities.js";

/** `_(list)` offers every function as a method. */
export function _(value) {
  if (value instanceof _) return value;
  return Object.assign(Object.create(_.prototype), { _wrapped: value });
}

const chain = (value) => Object.assign(_(value), { _chain: true });

function addMethod(name, action) {
  _.prototype[name] = function (...given) {
    const outcome = action(this._wrapped, ...given);
    return this._chain ? chain(outcome) : outcome;
  };
}

function mixin(added) {
  for (const name of objects.functions(added)) {
    _[name] = added[name];
    addMethod(name, added[name].bind(_));
  }
}

/** `_` among the arguments leaves a gap for a later one. */
const partial = (action, ...early) =>
  function (...late) {
    return action.call(this, ...early.map((given) => (given === _ ? late.shift() : given)), ...late);
  };

function template(text, settings) {
  const { escape, interpolate, evaluate, variable } = { ..._.templateSettings, ...settings };
  const tags = new RegExp([escape, interpolate, evaluate].map((tag) => tag?.source ?? "(?!)()").join("|"), "g");
  let code = "";
  let position = 0;
  const printUpTo = (end) => (code += `print(${JSON.stringify(text.slice(position, end))});\n`);
  for (const { 0: tag, 1: escaped, 2: shown, 3: statement, index } of text.matchAll(tags)) {
    printUpTo(index);
    code += `${statement ?? (escaped ? `print(_.escape(${escaped}));` : `print(${shown});`)}\n`;
    position = index + tag.length;
  }
  printUpTo(text.length);
  const render = new Function(variable ?? "obj", "_", "print", variable ? code : `with (obj ?? {}) {${code}}`);
  return function (data) {
    const printed = [];
    render.call(this, data, _, (...pieces) => printed.push(...pieces));
    return printed.join("");
  };
}

mixin({ ...collections, ...arrays, ...functions, ...objects, ...utilities, chain, mixin, partial, template });
_.noConflict = () => _;
_.VERSION = "1.8.3";
_.templateSettings = { escape: /<%-([^]+?)%>/, interpolate: /<%=([^]+?)%>/, evaluate: /<%([^]+?)%>/ };

for (const name of ["concat", "join", "slice"]) addMethod(name, (list, ...given) => [][name].apply(list, given));
for (const name of ["pop", "push", "reverse", "shift", "sort", "splice", "unshift"])
  addMethod(name, (list, ...given) => objects.tap(list, () => [][name].apply(list, given)));
for (const name of ["value", "valueOf", "toJSON"]) {
  _.prototype[name] = function () {
    return this._wrapped;
  };
}
_.prototype.toString = function () {
  return String(this._wrapped);
};
