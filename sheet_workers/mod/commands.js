// What can be typed after !rulepress. Each is given the Relay, the words that follow, and the selected tokens.
import { RULES } from "../core/rules.js";
import { readParcel } from "../core/sending/parcels.js";
import { barName, creatureAt, creatureOn } from "./creatures.js";
import { memory } from "./memory.js";
import { tell } from "./messages.js";
import { controls, isGm, party } from "./performing.js";
import { MOD } from "./settings.js";
import { showOnTokens } from "./tokens.js";
import { sortTurns, tokenInTurn } from "./turn_order.js";

// Ends a command with words for whoever gave it.
export class Declined {
  constructor(reason) {
    this.reason = reason;
  }
}

function insist(holds, reason) {
  if (!holds) throw new Declined(reason);
}

function parcelIn(text) {
  const parcel = readParcel(text);
  insist(!parcel.fault, parcel.fault);
  return parcel;
}

function chosen({ who }, tokens) {
  const found = tokens.map((token) => [creatureOn(token), token]).filter(([creature]) => creature);
  insist(found.length, "Select a token that has a character first.");
  insist(found.every(([creature]) => controls(who, creature)), "Select only tokens that you control.");
  return found;
}

// A button of a shared sheet is for the selected token, or else the one whose turn it is, or else the sheet.
function takersOf({ to, recipient }, selected) {
  const isAnyone = to === "area" || to === "party";
  if (recipient.token || (!isAnyone && to !== "self")) return [creatureAt(recipient)];
  const fits = (token) => token && (!recipient.character || token.get("represents") === recipient.character);
  if (isAnyone) return selected.filter(fits).map(creatureOn);
  return [creatureOn(selected.concat(tokenInTurn()).find(fits)) || creatureAt(recipient)];
}

function apply(relay, [text], selected) {
  const parcel = parcelIn(text);
  const takers = [...new Map(takersOf(parcel, selected).filter(Boolean).map((each) => [each.id, each])).values()];
  insist(takers.length, "Select the tokens that this is for, then press the button again.");
  const sender = parcel.to !== "self" && creatureAt(parcel.sender);
  const isTrusted = memory().trust && sender && controls(relay.who, sender);
  insist(isTrusted || takers.every((each) => controls(relay.who, each)), "That is for the GM or the character's player to press.");
  takers.forEach((creature) => relay.take(creature, parcel));
}

// A sheet has posted these as buttons, which stay for whatever is not done here.
function sent(relay, texts) {
  const parcels = texts.map(parcelIn).filter(({ to }) => to !== "self");
  const isOwn = ({ sender }) => creatureAt(sender) && controls(relay.who, creatureAt(sender));
  relay.forward(parcels.filter(isOwn));
}

function callIn([name = "", ...pairs]) {
  const id = name.replace(/-/g, "_");
  const known = Object.keys(RULES.actions).filter((each) => !RULES.actions[each].list && !each.startsWith("rp_"));
  insist(known.includes(id), `Name one of these actions: ${known.join(", ")}.`);
  const inputs = Object.keys(RULES.actions[id].inputs);
  const given = pairs.map((pair) => /^([^=]*)=?(.*)$/.exec(pair).slice(1));
  insist(given.every(([each]) => inputs.includes(each)), `Write its inputs as name=value. It has: ${inputs.join(", ") || "none"}.`);
  for (const [each, text] of given) {
    const { table } = RULES.actions[id].inputs[each];
    insist(!table || !text || table.has(text), `${each} is one of: ${table && table.ids.slice(0, 40).join(", ")}.`);
  }
  return [id, given];
}

function toParty(relay, words) {
  insist(isGm(relay.who), "Only the GM can do that.");
  const [call, members] = [callIn(words), party()];
  insist(members.length, "No character is controlled by a player.");
  members.forEach((creature) => relay.press(creature, ...call));
}

function toSelected(relay, words, selected) {
  const call = callIn(words);
  chosen(relay, selected).forEach(([creature, token]) => relay.press(creature, ...call, token));
}

function initiative(relay, words, selected) {
  insist(MOD.order, "This game has no roll for the turn order.");
  toSelected(relay, [MOD.order, ...words], selected);
  if (isGm(relay.who)) sortTurns();
}

function reset(relay, words, selected) {
  for (const [creature, token] of chosen(relay, selected).filter(([each]) => each.token)) {
    delete memory().tokens[token.id];
    MOD.bars.forEach((_, place) => token.set(barName(place, "value"), ""));
    showOnTokens(creature);
  }
}

const toggle = (name, words) => (relay, [value]) => {
  insist(isGm(relay.who), "Only the GM can do that.");
  insist(value === "on" || value === "off", `Write !rulepress ${name} on, or off.`);
  memory()[name] = value === "on";
  tell(relay.who, words[Number(memory()[name])]);
};

export const COMMANDS = new Map(
  Object.entries({
    apply,
    sent,
    initiative,
    reset,
    party: toParty,
    do: toSelected,
    trust: toggle("trust", ["What players send to others waits for a click.", "What players send is applied at once."]),
    turns: toggle("turns", ["Turns are ended by hand.", "Moving the tracker on ends a turn."]),
  })
);

export const HELP = `After !rulepress, type:
initiative: rolls it for the selected tokens
do ACTION: has the selected tokens perform it
party ACTION: has every player's character perform it
reset: makes the selected unlinked tokens like their sheet again
trust on, or off: whether what players send is applied with no click
turns on, or off: whether the tracker ends turns`;
