// Runs in a Web Worker: the globals that Roll20 gives a Mod script (M2, M3).

import { attributeId, splitRowName } from "../names.js";
import { describeError, post, report, serve } from "../worker/environment.js";
import { die, unmodelled } from "./faults.js";
import { createObj, findObjs, getObj, isModelled, update } from "./objects.js";

const UNMODELLED = `filterObjs getAllObjs getAttrs setAttrs getSheetItem setSheetItem getSheetDefaultValue
  onSheetWorkerCompleted setDefaultTokenForCharacter sendPing spawnFx spawnFxBetweenPoints spawnFxWithDefinition
  toFront toBack playJukeboxPlaylist stopJukeboxPlaylist`.split(/\s+/);
// The server is no browser, so a Mod cannot count on these.
const BROWSER_ONLY = "self window navigator location fetch crypto performance atob btoa TextEncoder TextDecoder".split(" ");

const handlers = new Map();
let defaults;
let savedState;
let fixedDice = [];
let drawn = 0;

const raise = (name, ...details) => handlers.get(name)?.forEach((handler) => handler(...details));
const fail = (error) => post({ type: "died", message: `${describeError(error)} (M8)` });

const modGlobals = {
  ...Object.fromEntries(UNMODELLED.map((name) => [name, () => unmodelled(name)])),
  getObj,
  findObjs,
  createObj,
  log: console.log,
  Campaign: () => getObj("campaign", "root"),
  playerIsGM: (id) => id === "gm",
  on(event, handler) {
    const type = /^(?:add|change|destroy):(\w+)/.exec(event)?.[1];
    if (!["ready", "chat:message"].includes(event) && !isModelled(type)) unmodelled(`the event "${event}"`);
    handlers.set(event, [...(handlers.get(event) ?? []), handler]);
  },
  getAttrByName(character, name, half = "current") {
    if (!getObj("character", character)) return undefined;
    const stored = getObj("attribute", attributeId(character, name));
    if (stored) return stored.get(half);
    const parts = splitRowName(name);
    return defaults.get(parts?.section ?? "")?.get((parts?.field ?? name.toLowerCase()) + (half === "max" ? "_max" : ""));
  },
  randomInteger(sides) {
    if (!Number.isInteger(sides) || sides < 1) die(`randomInteger was given ${sides}.`);
    if (fixedDice.length) {
      const face = fixedDice.shift();
      drawn++;
      post({ type: "drew" });
      if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
      report("dice", `The fixed face ${face} is not on a die that shows 1 to ${sides}.`);
    }
    return 1 + Math.floor(Math.random() * sides);
  },
  sendChat(speakingAs, text, callback) {
    if (typeof speakingAs !== "string" || typeof text !== "string") die("sendChat needs a speaker and a message, as text.");
    if (callback) return unmodelled("sendChat's callback");
    const [, type, id] = /^(character|player)\|(.*)/.exec(speakingAs) ?? [];
    const speaker = type && getObj(type, id)?.get(type === "player" ? "displayname" : "name");
    post({ type: "chat", speaker: speaker ?? speakingAs, text });
  },
};

const receivers = {
  start({ script, state, records, ...rest }) {
    defaults = rest.defaults;
    self.state = JSON.parse((savedState = state));
    const existing = update(records, 0);
    new Function(...BROWSER_ONLY, `${script}\n//# sourceURL=mod.js`)();
    // An `add:` handler that does not wait for `ready` hears of everything that exists (M12).
    for (const event of existing) raise(...event);
    raise("ready");
  },
  update({ records, loud, heard }) {
    const events = update(records, heard.writes);
    if (loud) for (const event of events) raise(...event);
  },
  chat: ({ message }) => raise("chat:message", message),
};

function receive(message) {
  fixedDice = message.dice.slice(drawn - message.heard.dice);
  try {
    receivers[message.type](message);
  } catch (error) {
    fail(error);
  }
}

function saveState() {
  const json = JSON.stringify(self.state) ?? "{}";
  if (json !== savedState) post({ type: "state", json: (savedState = json) });
}

Object.assign(self, modGlobals);
serve(receive, fail, { rest: saveState });
// A Mod's own timers change `state` too.
setInterval(saveState, 1000);
