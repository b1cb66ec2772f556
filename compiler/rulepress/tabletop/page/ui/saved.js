// Keeps characters and their token bars across a reload of the page.

/** Restores this tab's characters for one game, or makes the first, and saves them on leaving. */
export function keepCharacters({ game, tokens }, source) {
  const key = `rulepress characters ${source}`;
  const saved = JSON.parse(sessionStorage.getItem(key)) ?? { characters: [] };
  for (const { stored, name, id, bars } of saved.characters) {
    game.open(game.addCharacter(stored, name, id));
    bars.forEach(({ attribute, value }, index) =>
      attribute ? tokens.linkBar(index, attribute) : tokens.setBar(index, value),
    );
  }
  game.open(game.characters.get(saved.opened) ?? game.addCharacter());

  window.addEventListener("pagehide", () => {
    const characters = [...game.characters.values()].map((character) => ({
      id: character.id,
      name: character.name,
      stored: character.stored(),
      bars: tokens.bars(character),
    }));
    sessionStorage.setItem(key, JSON.stringify({ characters, opened: game.opened.id }));
  });
}
