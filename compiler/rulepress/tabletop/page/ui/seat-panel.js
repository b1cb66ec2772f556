// The seat switcher, and who controls the open character.

import { byId, element, listen } from "../dom.js";
import { unusedName } from "./character-panel.js";

export function connectSeats({ game }) {
  const showSeats = () => {
    byId("seats").replaceChildren(...[...game.seats.values()].map(({ id, name }) => new Option(name, id)));
    byId("seats").value = game.seat.id;
    byId("remove-player").hidden = game.seat.isGm;
  };
  const tickFor = (seat) => {
    const character = game.opened;
    const tick = element("input", { type: "checkbox", checked: seat.controls(character) });
    tick.addEventListener("change", () => {
      const others = character.controllers.filter((id) => id !== seat.id);
      game.setControllers(character, tick.checked ? [...others, seat.id] : others);
    });
    return element("label", {}, tick, seat.name);
  };
  const showControllers = () => {
    const players = game.opened ? [...game.seats.values()].filter((seat) => !seat.isGm) : [];
    Object.assign(byId("controllers"), { hidden: !players.length, disabled: !game.seat.isGm });
    byId("controllers").replaceChildren(...players.map(tickFor));
  };
  for (const event of ["player", "sat"]) game.on(event, showSeats);
  for (const event of ["player", "sat", "opened"]) game.on(event, showControllers);
  // A tick that a person has just changed is left alone, to keep the focus on it.
  game.on("character", () => byId("controllers").contains(document.activeElement) || showControllers());
  listen("seats", "change", ({ target }) => game.sit(game.seats.get(target.value)));
  listen("add-player", "click", () => {
    const { id } = game.addPlayer(unusedName("Player", game.seats));
    if (game.opened && !game.opened.controllers.length) game.setControllers(game.opened, [id]);
  });
  listen("remove-player", "click", () => game.removePlayer(game.seat));
  showSeats();
}
