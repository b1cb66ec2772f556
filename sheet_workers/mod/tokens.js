// Keeps tokens' bars and status markers in step with their creatures, both ways.
import { fieldEdited } from "../core/edits.js";
import { RULES } from "../core/rules.js";
import { STORAGE } from "../roll20/storage.js";
import { barName, controllers, creatureOf, creatureOn, isUnlinked, sharing, storeFor, textsOfCreature, tokensFor } from "./creatures.js";
import { tellGm } from "./messages.js";
import { MOD } from "./settings.js";
import { actAs } from "./worker_calls.js";

const markersIn = (text) => String(text || "").split(",").filter(Boolean);
const withoutBadge = (marker) => marker.split("@")[0];

// Only the sheet upgrades a character, since only it can tell the player what changed.
export const isCurrent = (creature) => textsOfCreature(creature).get("rp_build") === RULES.build;

export function showOnTokens(creature) {
  const { character, token } = creature;
  const texts = textsOfCreature(creature);
  const lit = Object.keys(MOD.markers).filter((name) => texts.get(name) === "1").map((name) => MOD.markers[name]);
  for (const each of token ? [token] : tokensFor(character).filter((one) => !creatureOf(character, one).token)) {
    const kept = markersIn(each.get("statusmarkers")).filter((marker) => lit.includes(withoutBadge(marker)) || !Object.values(MOD.markers).includes(withoutBadge(marker)));
    const markers = [...new Set(kept.concat(lit.filter((marker) => !kept.map(withoutBadge).includes(marker))))].join(",");
    if (markers !== each.get("statusmarkers")) each.set("statusmarkers", markers);
  }
  if (token) MOD.bars.forEach((name, place) => token.set({ [barName(place, "value")]: texts.get(name) || "", [barName(place, "max")]: texts.get(`${name}_max`) || "" }));
}

function edit(creature, values) {
  if (!creature || !isCurrent(creature) || !Object.keys(values).length) return;
  storeFor(creature, values);
  actAs(creature, () => Object.keys(values).forEach((name) => fieldEdited(STORAGE, name)));
  showOnTokens(creature);
}

// A marker that is set by hand sets its condition, and a separate token's bar sets its pool.
export function tokenChanged(token, before) {
  const [creature, values] = [creatureOn(token), {}];
  const [earlier, now] = [before.statusmarkers, token.get("statusmarkers")].map((text) => markersIn(text).map(withoutBadge));
  for (const [name, marker] of Object.entries(MOD.markers)) {
    if (!RULES.attributes[name].formula && earlier.includes(marker) !== now.includes(marker)) values[name] = now.includes(marker) ? "1" : "0";
  }
  MOD.bars.forEach((name, place) => {
    const key = barName(place, "value");
    if (creature && creature.token && String(before[key]) !== String(token.get(key))) values[name] = String(token.get(key));
  });
  edit(creature, values);
}

// A GM's character with two unlinked tokens on one page is shared, whatever its switch says.
export function adopt(character) {
  const pages = tokensFor(character).filter(isUnlinked).map((token) => token.get("_pageid"));
  const isCrowd = !controllers(character).length && new Set(pages).size < pages.length;
  if (sharing(character) !== "2" && pages.length && (isCrowd || sharing(character) === "1")) {
    storeFor(creatureOf(character), { rp_shared: "2" });
    tellGm(`Each unlinked token of ${character.get("name")} now keeps its own numbers.`);
  }
  tokensFor(character).map((token) => creatureOf(character, token)).filter(isCurrent).forEach(showOnTokens);
}
