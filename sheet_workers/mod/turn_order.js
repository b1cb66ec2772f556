// Roll20's turn tracker, which is JSON or blank (M15).

function turnsIn(text) {
  try {
    return JSON.parse(text).filter((turn) => turn && turn.id !== undefined);
  } catch (error) {
    return [];
  }
}

const turnsNow = () => turnsIn(Campaign().get("turnorder"));
const storeTurns = (turns) => Campaign().set("turnorder", JSON.stringify(turns));

export const tokenInTurn = () => turnsNow().slice(0, 1).map(({ id }) => getObj("graphic", id))[0];

export function setTurn(token, value) {
  const turns = turnsNow();
  const own = turns.find(({ id }) => id === token.id);
  storeTurns(own ? turns.map((turn) => (turn === own ? Object.assign(own, { pr: value }) : turn)) : turns.concat({ id: token.id, pr: value, custom: "", _pageid: token.get("_pageid") }));
}

export const sortTurns = () => storeTurns(turnsNow().sort((a, b) => (Number(b.pr) || 0) - (Number(a.pr) || 0)));

// Any edit raises the event. Only the tracker's own button moves the first entry to the end.
export function tokenThatEnded(before, now) {
  const [earlier, later] = [before, now].map((text) => turnsIn(text).map(({ id }) => id));
  const hasMovedOn = earlier.length > 1 && earlier[0] !== later[0] && earlier.slice(1).concat(earlier[0]).join() === later.join();
  return hasMovedOn ? getObj("graphic", earlier[0]) : undefined;
}
