// The build replaces this with what only the Mod needs to know of a system, generated in this shape.
export const MOD = {
  // The ids of two actions, or blanks.
  order: "",
  endTurn: "",
  // The pools on bars 1 to 3.
  bars: [],
  // The status marker for each of some booleans, and which of those says that a character is out.
  markers: {},
  out: "",
};
