// The game as plain data, and back: characters, tokens, seats, turns, chat and the Mod's state.

const MESSAGES_KEPT = 100;
const PROBLEMS_KEPT = 100;

export function describeCharacter(character) {
  const { id, name, controllers } = character;
  return { id, name, controllers, stored: character.stored() };
}

export const describeToken = (token) => ({ ...token, character: token.character?.id });

/** It comes with no token. */
export function restoreCharacter({ game, tokens }, { stored, name, id, controllers }) {
  const character = game.addCharacter(stored, name, id);
  game.setControllers(character, controllers);
  for (const token of tokens.of(character)) tokens.remove(token);
  return character;
}

export function restoreToken({ game, tokens }, { id, character, ...rest }) {
  Object.assign(tokens.add(game.characters.get(character), {}, id), rest);
}

export function describeTable({ game, tokens, tracker, chat, mod }) {
  return {
    characters: [...game.characters.values()].map(describeCharacter),
    tokens: [...tokens.all.values()].map(describeToken),
    seats: [...game.seats.values()].map((seat) => {
      const { id, name, macros, opened } = seat;
      return { id, name, macros, opened: opened?.id, selected: tokens.selectedBy(seat).map((token) => token.id) };
    }),
    seat: game.seat.id,
    turns: tracker.entries,
    chat: chat.describe(MESSAGES_KEPT),
    problems: [game.gaps, game.problems].flatMap((reports) => reports.slice(-PROBLEMS_KEPT)),
    mod: { wanted: mod.wanted, state: mod.state },
  };
}

/** Problems are a build's own, so those of another are dropped. */
export function restoreTable(tabletop, saved, isSameBuild) {
  const { game, tokens, tracker, chat, mod } = tabletop;
  const tokensOf = (ids) => ids.map((id) => tokens.get(id));
  for (const character of saved.characters) restoreCharacter(tabletop, character);
  for (const token of saved.tokens) restoreToken(tabletop, token);
  for (const { id, name, macros, opened } of saved.seats) {
    const seat = game.seats.get(id) ?? game.addPlayer(name, id);
    Object.assign(seat, { macros, opened: game.characters.get(opened) ?? null });
  }
  tracker.set(saved.turns);
  chat.restore(saved.chat);
  game.sit(game.seats.get(saved.seat));
  // Opening a sheet selects its token, so this comes after.
  for (const { id, selected } of saved.seats) game.seats.get(id).selected = tokensOf(selected);
  tokens.emit("selected");
  if (isSameBuild) {
    // What the sheet reports whenever it opens would otherwise pile up.
    game.reports = [...new Map(saved.problems.map((each) => [each.message, each])).values()];
    game.emit("problems");
  }
  mod.state = saved.mod.state;
  mod.run(saved.mod.wanted);
}
