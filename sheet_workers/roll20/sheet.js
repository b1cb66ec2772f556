// The build replaces this with what only a Roll20 sheet needs to know of a system, generated in this shape.
export const SHEET = {
  // id -> { buttons, given, macro, openRolls }. `given` has the answers that each further button passes.
  // `macro` is the attribute behind the action's handle.
  // `openRolls` is for an action whose dice can be rolled on its card: see cards.js.
  actions: {},
  // In a translated build: the key of each fixed text on cards and in prompts.
  keys: null,
};
