// Lines above the sheet, for what a person must know or may want to undo. Each topic has at most one.

import { byId, element } from "../dom.js";

const shown = new Map();

/** `actions` maps a button's label to what it does. Empty words take the topic's line away. */
export function notify(topic, words, actions = {}) {
  shown.get(topic)?.remove();
  if (!words) return;
  const buttons = Object.entries(actions).map(([label, act]) => {
    const onclick = () => {
      notify(topic, "");
      act?.();
    };
    return element("button", { type: "button", onclick }, label);
  });
  shown.set(topic, byId("notices").appendChild(element("p", {}, element("span", {}, words), ...buttons)));
}
