// A creature is a character, or one separate token of a shared sheet: { id, character, token }.
import { ownOf } from "./memory.js";
import { MOD } from "./settings.js";

const BARS = [1, 2, 3];
export const barName = (place, part) => `bar${place + 1}_${part}`;

export const attributesOf = (character) =>
  new Map(findObjs({ _type: "attribute", _characterid: character.id }).map((each) => [String(each.get("name")).toLowerCase(), each]));

export const controllers = (thing) => String(thing.get("controlledby") || "").split(",").filter(Boolean);
export const tokensFor = (character) => findObjs({ _type: "graphic", represents: character.id });
export const isUnlinked = (token) => BARS.every((number) => !token.get(`bar${number}_link`));

export function sharing(character) {
  const found = attributesOf(character).get("rp_shared");
  return found ? String(found.get("current")) : "0";
}

export function creatureOf(character, token) {
  const isSeparate = token && token.get("represents") === character.id && isUnlinked(token) && ["1", "2"].includes(sharing(character));
  return isSeparate ? { id: token.id, character, token } : { id: character.id, character };
}

// Undefined where there is no such character.
export function creatureAt({ character, token }) {
  const found = character && getObj("character", character);
  return found ? creatureOf(found, token && getObj("graphic", token)) : undefined;
}

export const creatureOn = (token) => token && creatureAt({ character: token.get("represents"), token: token.id });
export const addressOf = ({ character, token }) => ({ character: character.id, token: token ? token.id : "" });
export const creatureName = ({ character, token }) => String((token && token.get("name")) || character.get("name"));

// Every stored text, by its name in lower case. A bar that the GM has typed in has the last word.
export function textsOfCreature(creature) {
  const { character, token } = creature;
  const texts = new Map();
  for (const [name, attribute] of attributesOf(character)) {
    texts.set(name, String(attribute.get("current")));
    if (attribute.get("max") !== "") texts.set(`${name}_max`, String(attribute.get("max")));
  }
  if (token) {
    const { values, gone } = ownOf(token);
    Object.entries(values).forEach(([name, text]) => texts.set(name, text));
    [...texts.keys()].filter((name) => gone.some((prefix) => name.startsWith(prefix))).forEach((name) => texts.delete(name));
    MOD.bars.forEach((name, place) => String(token.get(barName(place, "value"))).trim() && texts.set(name, String(token.get(barName(place, "value")))));
  }
  return texts.set("character_name", creatureName(creature));
}

function storeOnSheet(character, values) {
  const attributes = attributesOf(character);
  // Roll20 marks a row as broken if its id loses its capitals (W33).
  const rowOfName = (name) => (/^repeating_[^_]+_[^_]+_/.exec(name) || [""])[0];
  const spelling = new Map([...attributes.values()].map((each) => rowOfName(String(each.get("name")))).map((prefix) => [prefix.toLowerCase(), prefix]));
  for (const [written, text] of Object.entries(values)) {
    const [, name, isMax] = /^(.*?)(_max)?$/.exec(written);
    const [key, prefix] = [name.toLowerCase(), rowOfName(name)];
    if (key === "character_name") character.set("name", text);
    else if (attributes.has(key)) attributes.get(key).set(isMax ? "max" : "current", text);
    else {
      const spelt = (spelling.get(prefix.toLowerCase()) || prefix) + name.slice(prefix.length);
      attributes.set(key, createObj("attribute", { _characterid: character.id, name: spelt, current: isMax ? "" : text, max: isMax ? text : "" }));
    }
  }
}

// A separate token's sheet is never written (M14). Text alone is stored, since NaN would stop every Mod (M24).
export function storeFor({ character, token }, values) {
  const usable = Object.entries(values).filter(([, value]) => typeof value === "string" || Number.isFinite(value));
  const texts = Object.assign({}, ...usable.map(([name, value]) => ({ [token ? name.toLowerCase() : name]: String(value) })));
  if (!token) return storeOnSheet(character, texts);
  Object.assign(ownOf(token).values, texts);
  return MOD.bars.forEach((name, place) => name in texts && token.set(barName(place, "value"), texts[name]));
}

export function removeRowOf({ character, token }, prefix) {
  if (token) ownOf(token).gone.push(prefix);
  else attributesOf(character).forEach((attribute, name) => name.startsWith(prefix) && attribute.remove());
}
