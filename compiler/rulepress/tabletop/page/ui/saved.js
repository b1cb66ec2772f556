// Keeps the table across a reload of the page: characters, tokens, seats, turns and the Mod's state.

/** Restores this tab's table for one game, or makes its first character, and saves it on leaving. */
export function keepTable(tabletop, source) {
  const key = `rulepress table ${source}`;
  const saved = JSON.parse(sessionStorage.getItem(key));
  if (saved) restore(tabletop, saved);
  else tabletop.game.open(tabletop.game.addCharacter());
  window.addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(describe(tabletop))));
}

function describe({ game, tokens, tracker, mod }) {
  return {
    characters: [...game.characters.values()].map((character) => {
      const { id, name, controllers } = character;
      return { id, name, controllers, stored: character.stored() };
    }),
    tokens: [...tokens.all.values()].map((token) => ({ ...token, character: token.character?.id })),
    seats: [...game.seats.values()].map(({ id, name, macros, opened }) => ({ id, name, macros, opened: opened?.id })),
    seat: game.seat.id,
    turns: tracker.entries,
    mod: { wanted: mod.wanted, state: mod.state },
  };
}

function restore({ game, tokens, tracker, mod }, saved) {
  for (const { stored, name, id, controllers } of saved.characters)
    game.setControllers(game.addCharacter(stored, name, id), controllers);
  for (const token of [...tokens.all.values()]) tokens.remove(token);
  for (const { id, character, ...rest } of saved.tokens)
    Object.assign(tokens.add(game.characters.get(character), {}, id), rest);
  for (const { id, name, macros, opened } of saved.seats)
    Object.assign(game.seats.get(id) ?? game.addPlayer(name, id), { macros, opened: game.characters.get(opened) ?? null });
  tracker.set(saved.turns);
  game.sit(game.seats.get(saved.seat));
  mod.state = saved.mod.state;
  mod.run(saved.mod.wanted);
}
