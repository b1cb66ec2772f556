// Runs in the sheet's Web Worker: `$20`, Roll20's small part of jQuery (W51). `sheet/jquery.js` does the work.

import { active, runAs } from "./calls.js";
import { post } from "./environment.js";

const listeners = [];

export function $20(selector) {
  // Unlike other calls, these need no active character: sheets add their listeners as they load.
  const send = (method, argument, listener) => {
    post({ type: "jquery", selector: String(selector), method, argument: String(argument), listener, character: active.character });
    return selection;
  };
  const selection = {
    addClass: (names) => send("addClass", names),
    removeClass: (names) => send("removeClass", names),
    toggleClass: (names) => send("toggleClass", names),
    on: (events, handler) => send("on", events, listeners.push(handler) - 1),
  };
  return selection;
}

export const receivePageEvent = ({ listener, character, event }) => runAs({ character }, () => listeners[listener](event));
