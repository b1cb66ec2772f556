// Runs in the Web Worker: the globals that Roll20 gives a sheet's script (W3-W5).

import { newId } from "../names.js";
import { describeError, post, serve } from "./environment.js";

const handlers = new Map();
const callbacks = new Map();
let lastRequest = 0;
let activeCharacter = false;
let activeRow = false;
let strings = new Map();

const report = (kind, message) => post({ type: "problem", kind, message });
const reportError = (error) => report("worker", describeError(error));

/** Sends a call to the page. Without an active character, Roll20 drops it and never calls back (W38). */
function request(name, parameters, callback, { keepsRow = true, staysActive = false } = {}) {
  if (!activeCharacter) {
    report("no-character", `${name} was called with no active character, and did nothing (W38, W39).`);
    return;
  }
  const id = typeof callback === "function" ? ++lastRequest : null;
  if (id) callbacks.set(id, { callback, character: activeCharacter, row: keepsRow && activeRow, staysActive });
  post({ type: "call", id, name, parameters, character: activeCharacter, row: activeRow });
}

function runAs(character, row, action, staysActive = false) {
  activeCharacter = character;
  activeRow = row || false;
  try {
    action();
  } catch (error) {
    reportError(error);
  }
  if (!staysActive) activeCharacter = false;
}

const unmodelled = (name) => () => report("unmodelled", `The tabletop does not model ${name}.`);

const sheetGlobals = {
  window: self,
  on(events, handler) {
    for (const name of events.toLowerCase().split(" "))
      handlers.set(name, [...(handlers.get(name) ?? []), handler]);
  },
  getAttrs(names, callback) {
    const asked = [...names];
    request("getAttrs", [asked], (values) => {
      const found = {};
      asked.forEach((name, index) => {
        if (values[index] !== undefined) found[name] = values[index];
      });
      callback(found);
    });
  },
  setAttrs(values, options, callback) {
    if (typeof options === "function") request("setAttrs", [values, {}], options);
    else request("setAttrs", [values, options ?? {}], callback);
  },
  getSectionIDs: (section, callback) => request("getSectionIDs", [section], callback),
  removeRepeatingRow: (row) => request("removeRepeatingRow", [row]),
  // Whether Roll20 calls back is unverified (W35), so nothing may wait for it.
  setSectionOrder: (section, ids) => request("setSectionOrder", [section, ids]),
  startRoll(text, callback) {
    if (callback) return request("startRoll", [text], callback, { keepsRow: false });
    return new Promise((resolve) =>
      request("startRoll", [text], resolve, { keepsRow: false, staysActive: true }),
    );
  },
  finishRoll: (rollId, computed) => request("finishRoll", [rollId, computed ?? {}]),
  generateRowID: newId,
  generateUUID: newId,
  getActiveCharacterId: () => activeCharacter,
  getActiveRepeatingField: () => activeRow,
  getTranslationLanguage: () => "en",
  getTranslationByKey(key) {
    if (strings.has(key)) return strings.get(key);
    report("translation", `There is no translation for "${key}" (W36).`);
    return false;
  },
  log: console.log,
  setDefaultToken: unmodelled("setDefaultToken"),
  populateListOptions: unmodelled("populateListOptions"),
  forceSheetRender: unmodelled("forceSheetRender"),
  trigger: unmodelled("trigger"),
};

/** Three keys are always there, and the rest only when truthy (W18). */
function eventInfo({ sourceAttribute, sourceType, triggerName, ...rest }) {
  const present = Object.entries(rest).filter(([, value]) => value);
  return { sourceAttribute, sourceType, triggerName, ...Object.fromEntries(present) };
}

const receivers = {
  // An indirect eval runs the code as a plain, sloppy-mode script.
  scripts({ scripts, translations }) {
    strings = translations;
    scripts.forEach((script, index) => {
      try {
        (0, eval)(`${script}\n//# sourceURL=worker-block-${index + 1}`);
      } catch (error) {
        if (error?.name !== "SyntaxError") reportError(error);
        else report("worker", `Worker block ${index + 1} stopped at a SyntaxError: ${error.message} (W3).`);
      }
    });
  },
  events({ character, events }) {
    for (const { names, row, info } of events) {
      for (const name of names) {
        runAs(character, row, () => handlers.get(name)?.forEach((handler) => handler(eventInfo(info))));
      }
    }
  },
  reply({ id, value }) {
    const { callback, character, row, staysActive } = callbacks.get(id);
    callbacks.delete(id);
    runAs(character, row, () => callback(value), staysActive);
  },
};

Object.assign(self, sheetGlobals);
serve((message) => receivers[message.type](message), reportError);
