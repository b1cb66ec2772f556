// Runs in the sheet's Web Worker: calls to the page, and whose character and row the code is working on (W38, W39).

import { post, report } from "./environment.js";
import { reportError } from "./faults.js";

const callbacks = new Map();
let lastRequest = 0;

/** `standIn` names a function whose made-up answer the running code has been given. */
export const active = { character: false, row: false, standIn: null };

/** Sends a call to the page. Without an active character, Roll20 drops it and never calls back (W38). */
export function request(name, parameters, callback, { keepsRow = true, staysActive = false } = {}) {
  const { character, row } = active;
  if (!character) {
    report("no-character", `${name} was called with no active character, and did nothing (W38, W39).`);
    return;
  }
  const id = typeof callback === "function" ? ++lastRequest : null;
  if (id) callbacks.set(id, { callback, context: { ...active, row: keepsRow && row }, staysActive });
  post({ type: "call", id, name, parameters, character, row });
}

export function receiveReply({ id, value }) {
  const { callback, context, staysActive } = callbacks.get(id);
  callbacks.delete(id);
  runAs(context, () => callback(value), staysActive);
}

export function runAs({ character, row, standIn = null }, action, staysActive = false) {
  Object.assign(active, { character, row: row || false, standIn });
  try {
    action();
  } catch (error) {
    reportError(error, active.standIn);
  }
  if (!staysActive) active.character = false;
}
