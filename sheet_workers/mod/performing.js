// Performs actions for creatures, and passes on what they send.
import { press } from "../core/actions/press.js";
import { namesOfTarget } from "../core/actions/targets.js";
import { Character } from "../core/character.js";
import { toText } from "../core/fields.js";
import { reaching } from "../core/graph.js";
import { readPlanned } from "../core/kinds.js";
import { makePlan } from "../core/plan.js";
import { RULES } from "../core/rules.js";
import { parcelText } from "../core/sending/parcels.js";
import { take } from "../core/sending/receiving.js";
import { STORAGE } from "../roll20/storage.js";
import { addressOf, controllers, creatureAt, creatureName, creatureOf, sharing, textsOfCreature } from "./creatures.js";
import { memory } from "./memory.js";
import { showCard, tellGm } from "./messages.js";
import { isCurrent, showOnTokens } from "./tokens.js";
import { setTurn } from "./turn_order.js";
import { actAs } from "./worker_calls.js";

const LONGEST_RELAY = 4; // as in model/system.py

// `who` is a player's id. A name in chat proves nothing (M25).
export const isGm = (who) => who === "API" || playerIsGM(who);
export const controls = (who, { character, token }) => isGm(who) || [character, token].filter(Boolean).some((each) => controllers(each).some((id) => id === who || id === "all"));

export const party = () =>
  findObjs({ _type: "character" }).filter((each) => controllers(each).some((id) => !playerIsGM(id)) && sharing(each) === "0").map((each) => creatureOf(each));

function readTarget(action, address) {
  const creature = creatureAt(address);
  if (!creature) return {};
  const texts = textsOfCreature(creature);
  const names = namesOfTarget(action).filter((name) => RULES.attributes[name]);
  // A token's derived values may be older than its sheet's, so they are worked out.
  const workOut = (plan, snapshot) => names.forEach((name) => texts.set(name, toText(new Character(STORAGE, plan, snapshot).get(name))));
  actAs(creature, () => readPlanned(STORAGE, (kind) => makePlan([], reaching(names), false, kind), "", null, workOut));
  return Object.assign(addressOf(creature), { name: creatureName(creature), texts });
}

// One command, with all that follows from it: first sent, first taken.
export class Relay {
  constructor(who) {
    Object.assign(this, { who, waiting: [], depth: 0 });
  }

  // Whether what a creature of this player's sends may reach another with no click.
  mayReach(creature) {
    return memory().trust || controls(this.who, creature);
  }

  // Gives those that are left to a button.
  forward(parcels) {
    return parcels.filter((parcel) => {
      const found = parcel.to === "party" ? party() : [creatureAt(parcel.recipient)].filter(Boolean);
      if (parcel.to === "area") showCard({ name: "", title: "Select everyone in the area", buttons: [{ label: `${parcel.label || RULES.actions[parcel.action].label} \u2192 all selected`, link: `!rulepress apply ${parcelText(parcel)}` }] });
      const isDue = found.length && this.depth < LONGEST_RELAY && (parcel.to === "sender" && this.depth ? true : found.every((each) => this.mayReach(each)));
      if (isDue) this.waiting.push(...found.map((creature) => ({ creature, parcel, depth: this.depth + 1 })));
      return !isDue && parcel.to !== "area";
    });
  }

  hostFor(token) {
    const post = (card, then) => {
      const tracked = (card.lines || []).find((line) => line.isTracked);
      if (tracked && token) setTurn(token, tracked.value);
      showCard(tracked ? Object.assign({}, card, { lines: card.lines.map((line) => Object.assign({}, line, { isTracked: false })) }) : card);
      then();
    };
    return Object.assign({}, STORAGE, {
      post,
      ask: (questions, then) => then(questions.map(({ preset }) => preset)),
      roll: (handful, then) => then(Array.from({ length: parseInt(handful, 10) }, () => randomInteger(Number(handful.split("d")[1])))),
      forward: (parcels, then) => then(this.forward(parcels)),
    });
  }

  // `token` is the one that goes in the tracker.
  act(creature, token, perform) {
    if (!isCurrent(creature)) return tellGm(`Open the sheet of ${creatureName(creature)} once, and try again. If this comes again, paste the mod.js that was built with the sheet.`);
    actAs(creature, () => perform(this.hostFor(token || creature.token), { self: addressOf(creature) }));
    return showOnTokens(creature);
  }

  press(creature, id, given, token) {
    this.act(creature, token, (host, scene) => press(host, RULES.actions[id], {}, given, scene));
  }

  take(creature, parcel) {
    const targets = parcel.to === "self" ? parcel.targets.map((each) => readTarget(RULES.actions[parcel.action], each)) : [];
    this.act(creature, null, (host, scene) => take(host, parcel, Object.assign(scene, { targets })));
  }

  finish() {
    while (this.waiting.length) {
      const { creature, parcel, depth } = this.waiting.shift();
      this.depth = depth;
      this.take(creature, parcel);
    }
    this.depth = 0;
  }
}
