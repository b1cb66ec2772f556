// Which buttons a character has taken, so that none counts twice (X10).
import { readJson } from "../fields.js";

const GOOD_FOR_MS = 60 * 60 * 1000;
const MOST_REMEMBERED = 100;

// `taken` has each [nonce, time]. Whatever is no newer than `floor` may have been taken and forgotten.
function ledgerOf(character) {
  const { taken, floor } = readJson(character.top.stored("rp_applied"));
  return { taken: Array.isArray(taken) ? taken.filter(Array.isArray) : [], floor: Number(floor) || 0 };
}

export function checkUnused(run, { time, nonce }) {
  const { taken, floor } = ledgerOf(run.character);
  if (taken.some(([each]) => each === nonce)) run.refuse("That has been done already.");
  if (Math.abs(Date.now() - time) > GOOD_FOR_MS) run.refuse("That card is more than an hour old, so nothing was changed.");
  if (time <= floor) run.refuse("That card is too far back, so nothing was changed.");
}

export function ledgerWith(character, { time, nonce }) {
  const { taken, floor } = ledgerOf(character);
  const live = taken.filter(([, at]) => Date.now() - at <= GOOD_FOR_MS).concat([[nonce, time]]);
  const forgotten = live.splice(0, Math.max(0, live.length - MOST_REMEMBERED));
  return JSON.stringify({ taken: live, floor: Math.max(floor, ...forgotten.map(([, at]) => Math.min(at, Date.now()))) });
}
