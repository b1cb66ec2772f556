// Sends messages to Roll20's chat, which is also where dice are rolled.
import { SHEET } from "./sheet.js";

// Keeps text from being read as a macro, a roll or markup (R27).
export const asText = (text) => text.replace(/\r/g, "").replace(/[&<>{}[\]|,#@%*`]/g, (c) => `&#${c.charCodeAt(0)};`);

export const translated = (text) => (SHEET.keys && SHEET.keys.has(text) && getTranslationByKey(SHEET.keys.get(text))) || text;

export function send(text, then) {
  startRoll(text, ({ rollId, results }) => {
    finishRoll(rollId, {});
    then(results || {});
  });
}

// Chat does not show a message that starts with "!" (W47).
export const roll = (handful, then) => send(`! {{dice=[[${handful}]]}}`, (results) => then(results.dice.dice));
