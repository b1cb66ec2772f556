// The table as a Mod sees it: plain records of Roll20's objects, and its chat messages.

import { attributeId } from "../names.js";
import { recipientsOf } from "../seats.js";
import { PAGE_ID } from "../tokens.js";

export const campaignRecord = ({ entries }) => ({
  _type: "campaign",
  _id: "root",
  turnorder: entries.length ? JSON.stringify(entries) : "",
  playerpageid: PAGE_ID,
});

export const playerRecord = ({ id, name }) => ({ _type: "player", _id: id, _displayname: name, _online: true });

export const characterRecord = ({ id, name, controllers }) => ({
  _type: "character",
  _id: id,
  name,
  controlledby: controllers.join(),
});

export const goneRecord = (id) => ({ _id: id, gone: true });

const isStored = (character, name) => (character.get(name) ?? character.get(`${name}_max`)) !== undefined;

/** `hp` and `hp_max` are one object, and a never-stored attribute has none (M8). */
export function attributeRecords(character, keys) {
  const names = new Set(keys.map((key) => key.replace(/_max$/, "")));
  for (const name of ["character_name", "character_id"]) names.delete(name);
  return [...names].map((name) => {
    const id = attributeId(character.id, name);
    if (!isStored(character, name)) return goneRecord(id);
    return {
      _type: "attribute",
      _id: id,
      _characterid: character.id,
      name: character.spelling(name),
      current: character.get(name) ?? "",
      max: character.get(`${name}_max`) ?? "",
    };
  });
}

export function graphicRecord(token) {
  const { character } = token;
  const record = {
    _type: "graphic",
    _subtype: "token",
    _id: token.id,
    _pageid: PAGE_ID,
    layer: "objects",
    represents: character?.id ?? "",
    name: token.name,
    controlledby: token.controllers.join(),
    statusmarkers: token.statusmarkers,
  };
  token.bars.forEach(({ attribute, value, max }, index) => {
    const bar = `bar${index + 1}`;
    record[`${bar}_value`] = attribute ? value : token.slots[index].value;
    record[`${bar}_max`] = attribute ? max : token.slots[index].max;
    // M14
    record[`${bar}_link`] =
      attribute && (isStored(character, attribute) ? attributeId(character.id, attribute) : `sheetattr_${attribute}`);
  });
  return record;
}

/** What `chat:message` is given (M4, M10). Computed values are not in it (M11). */
export function chatRecord(message, game) {
  const { seat, whisperTo, style, rolls } = message;
  const record = {
    type: message.hidden ? "api" : whisperTo === null ? style || "general" : "whisper",
    content: message.text.replace(/&\{template:[^}]*\}/g, ""),
    playerid: seat.id,
    who: seat.isGm ? `${message.speaker} (GM)` : message.speaker,
  };
  if (style === "roll") {
    const { expression, results } = inlineRoll(rolls.at(-1));
    const type = whisperTo === null ? "rollresult" : "gmrollresult";
    return { ...record, type, content: JSON.stringify(results), origRoll: expression };
  }
  if (rolls.length) record.inlinerolls = rolls.map(inlineRoll);
  if (message.template !== null) record.rolltemplate = message.template;
  if (whisperTo !== null) {
    record.target = recipientsOf(whisperTo, game).map(({ id }) => id).join();
    record.target_name = whisperTo;
  }
  if (message.hidden && message.selected.length)
    record.selected = message.selected.map(({ id }) => ({ _id: id, _type: "graphic" }));
  return record;
}

function inlineRoll({ expression, total, dice }) {
  const rolls = [...Map.groupBy(dice, (die) => die.sides)].map(([sides, group]) => ({
    type: "R",
    dice: group.length,
    sides,
    results: group.map(({ face, kept }) => (kept ? { v: face } : { v: face, d: true })),
  }));
  return { expression, results: { total, resultType: "sum", rolls } };
}
