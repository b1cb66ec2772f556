// Runs in the Web Worker: the globals that Roll20 gives a sheet's script (W3-W5).

import { newId } from "../names.js";
import { active, receiveReply, request, runAs } from "./calls.js";
import { report, serve } from "./environment.js";
import { noteDeclarations, reportError } from "./faults.js";
import { $20, receivePageEvent } from "./jquery.js";
import { lacks, noteUnmodelledEvents, unmodelledGlobals } from "./unmodelled.js";

const handlers = new Map();
let strings = new Map();

const sheetGlobals = {
  ...unmodelledGlobals,
  window: self,
  $20,
  on(events, handler) {
    const names = events.toLowerCase().split(" ");
    for (const name of names) handlers.set(name, [...(handlers.get(name) ?? []), handler]);
    noteUnmodelledEvents(names);
  },
  getAttrs(names, callback) {
    const asked = Array.from(names, String);
    request("getAttrs", [asked], (values) => {
      const found = {};
      asked.forEach((name, index) => {
        if (values[index] !== undefined) found[name] = values[index];
      });
      callback?.(found);
    });
  },
  setAttrs(values, options, callback) {
    if (typeof options === "function") request("setAttrs", [values, {}], options);
    else request("setAttrs", [values, options?.silent === true ? { silent: true } : {}], callback);
  },
  getSectionIDs: (section, callback) => request("getSectionIDs", [section], callback),
  removeRepeatingRow: (row) => request("removeRepeatingRow", [row]),
  // Whether Roll20 calls back is unverified (W35), so nothing may wait for it.
  setSectionOrder: (section, ids) => request("setSectionOrder", [section, ids]),
  startRoll(text, callback) {
    if (typeof callback === "function") return request("startRoll", [text], callback, { keepsRow: false });
    return new Promise((resolve) =>
      request("startRoll", [text], resolve, { keepsRow: false, staysActive: true }),
    );
  },
  finishRoll: (rollId, computed) => request("finishRoll", [rollId, computed ?? {}]),
  generateRowID: newId,
  generateUUID: newId,
  getActiveCharacterId: () => active.character,
  getActiveRepeatingField: () => active.row,
  getTranslationLanguage: () => "en",
  getTranslationByKey(key) {
    if (strings.has(key)) return strings.get(key);
    report("translation", `There is no translation for "${key}" (W36).`);
    return false;
  },
  log: console.log,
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
    noteDeclarations(scripts);
    scripts.forEach((script, index) => {
      try {
        (0, eval)(`${script}\n//# sourceURL=worker-block-${index + 1}`);
      } catch (error) {
        if (error?.name !== "SyntaxError") reportError(error, active.standIn);
        else report("worker", `Worker block ${index + 1} stopped at a SyntaxError: ${error.message} (W3).`);
      }
    });
  },
  events({ character, events }) {
    for (const { names, row, info } of events) {
      for (const name of names) {
        runAs({ character, row }, () => handlers.get(name)?.forEach((handler) => handler(eventInfo(info))));
      }
    }
  },
  reply: receiveReply,
  pageEvent: receivePageEvent,
};

/** Sheets forge one of Roll20's own messages, to keep their character across a promise or a timer (W50). */
function receiveForged(message) {
  if (message?.type === "setActiveCharacter") active.character = message.data;
  else lacks("Roll20's inner workings", `the message "${message?.type}" does nothing`);
}

Object.assign(self, sheetGlobals);
serve((message) => receivers[message.type](message), (error) => reportError(error, active.standIn), { receiveForged });
