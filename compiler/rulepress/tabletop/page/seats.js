/** One person at the table, and what their browser alone holds. The id is also the Mod's `playerid`. */
export class Seat {
  /** The character whose sheet is open. */
  opened = null;
  /** The build that this seat last opened a sheet of. */
  build = null;
  selected = [];
  macros = [];

  constructor(id, name) {
    this.id = id;
    this.name = name;
  }

  get isGm() {
    return this.id === "gm";
  }

  /** Takes a character or a token. */
  controls(thing) {
    return this.isGm || this.isListedOn(thing);
  }

  isListedOn(thing) {
    const { controllers } = thing.character ?? thing;
    return controllers.includes(this.id) || controllers.includes("all");
  }
}

/** Stands for the server wherever a Mod does what a person would (M10). Nobody can sit in it. */
export const MOD_SEAT = new Seat("API", "API");

/** The seats that `/w name` reaches: a player, else a character's players, else that character's GM (R24). */
export function recipientsOf(name, game) {
  const wanted = name.toLowerCase();
  if (wanted === "gm") return [game.gm];
  const seats = [...game.seats.values()];
  for (const spelling of [(text) => text, (text) => text.split(" ")[0]]) {
    const isNamed = (each) => spelling(each.name.toLowerCase()) === wanted;
    if (seats.some(isNamed)) return [seats.findLast(isNamed)];
    const character = [...game.characters.values()].findLast(isNamed);
    if (!character) continue;
    const players = seats.filter((seat) => seat.isListedOn(character));
    return players.length ? players : [game.gm];
  }
  return [];
}
