// Passes Roll20's events on. An error that left a handler would stop every Mod in the game (M8).
import { buildGraph, isFor } from "../core/graph.js";
import { KIND } from "../core/kinds.js";
import { RULES } from "../core/rules.js";
import { COMMANDS, Declined, HELP } from "./commands.js";
import { creatureAt, creatureOn, textsOfCreature } from "./creatures.js";
import { memory } from "./memory.js";
import { tell, tellGm } from "./messages.js";
import { Relay } from "./performing.js";
import { MOD } from "./settings.js";
import { adopt, isCurrent, showOnTokens, tokenChanged } from "./tokens.js";
import { tokenThatEnded } from "./turn_order.js";

const guarded = (handler) => (...details) => {
  try {
    handler(...details);
  } catch (error) {
    log(`Rulepress: ${(error && error.stack) || error}`);
    try {
      tellGm("Something went wrong, and may be half done. The Mod console has the details.");
    } catch (another) {
      log(`Rulepress: ${another}`);
    }
  }
};

function heard({ type, content, playerid, selected }) {
  const [start, name, ...words] = String(content).trim().split(/\s+/);
  if (type !== "api" || start !== "!rulepress") return;
  const relay = new Relay(playerid);
  try {
    if (!COMMANDS.has(name)) throw new Declined(HELP);
    COMMANDS.get(name)(relay, words, (selected || []).map(({ _id }) => getObj("graphic", _id)).filter(Boolean));
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    tell(playerid, error.reason);
  }
  relay.finish();
}

function trackerMoved(campaign, before) {
  const creature = MOD.endTurn && memory().turns && creatureOn(tokenThatEnded(before.turnorder, campaign.get("turnorder")));
  const texts = creature && textsOfCreature(creature);
  if (!creature || texts.get(MOD.out) === "1" || !isFor(RULES.actions[MOD.endTurn], texts.get(KIND))) return;
  const relay = new Relay("API");
  relay.press(creature, MOD.endTurn, []);
  relay.finish();
}

function attributeChanged(attribute) {
  const name = String(attribute.get("name")).toLowerCase();
  const creature = (name === "rp_build" || Object.keys(MOD.markers).includes(name)) && creatureAt({ character: attribute.get("_characterid") });
  if (creature && name === "rp_build") adopt(creature.character);
  else if (creature && isCurrent(creature)) showOnTokens(creature);
}

function tokenAdded(token) {
  const creature = creatureOn(token);
  if (creature) adopt(creature.character);
}

export function startMod() {
  buildGraph();
  on("ready", guarded(() => {
    // Before `ready`, every object that exists raises `add:` (M12).
    on("chat:message", guarded(heard));
    on("change:campaign:turnorder", guarded(trackerMoved));
    on("change:attribute", guarded(attributeChanged));
    on("add:attribute", guarded(attributeChanged));
    on("add:graphic", guarded(tokenAdded));
    on("change:graphic:represents", guarded(tokenAdded));
    on("change:graphic", guarded(tokenChanged));
    on("destroy:graphic", guarded(({ id }) => delete memory().tokens[id]));
    findObjs({ _type: "character" }).forEach(guarded(adopt));
    log(`Rulepress: ${RULES.name} ${RULES.version} is ready. Type !rulepress for its commands.`);
  }));
}
