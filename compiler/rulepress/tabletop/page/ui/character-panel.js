// Making, choosing and naming characters.

import { byId, listen } from "../dom.js";

const NEED_A_CHARACTER = ["name", "reopen", "reset-character", "delete-character"];
const NO_CHARACTER = "There is no character. Press New, under Table.";
const NO_CONTROL = "This player has no sheet open. In the GM's seat, open a character and tick the player under it.";

/** Macros and whispers go by name, so two must not share one. */
export function unusedName(noun, holders) {
  const taken = new Set([...holders.values()].map(({ name }) => name));
  let number = 1;
  while (taken.has(`${noun} ${number}`)) number++;
  return `${noun} ${number}`;
}

export function connectCharacters({ game }) {
  const options = new Map();
  const list = (character) => {
    if (!options.has(character))
      options.set(character, byId("characters").appendChild(new Option("", character.id)));
    const option = options.get(character);
    option.text = character.name;
    option.hidden = option.disabled = !game.seat.controls(character);
  };
  const showOpened = () => {
    byId("characters").value = game.opened?.id ?? "";
    byId("name").value = game.opened?.name ?? "";
    for (const id of NEED_A_CHARACTER) byId(id).disabled = !game.opened;
    byId("no-sheet").hidden = Boolean(game.opened);
    byId("no-sheet").textContent = game.seat.isGm ? NO_CHARACTER : NO_CONTROL;
  };
  game.on("character", list);
  game.on("removed", (character) => {
    options.get(character).remove();
    options.delete(character);
  });
  game.on("opened", showOpened);
  game.on("sat", () => {
    game.characters.forEach(list);
    showOpened();
  });
  game.on("written", (character, keys) => {
    if (!keys.includes("character_name")) return;
    list(character);
    showOpened();
  });
  listen("characters", "change", ({ target }) => game.open(game.characters.get(target.value)));
  listen("new-character", "click", () => game.open(game.addCharacter({}, unusedName("Character", game.characters))));
  listen("reopen", "click", () => game.open(game.opened));
  listen("name", "change", ({ target }) => game.write(game.opened, { character_name: target.value }));
}
