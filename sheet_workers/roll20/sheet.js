// The build replaces this with what only a Roll20 sheet needs to know of a system, generated in this shape.
export const SHEET = {
  // id -> { buttons, given, macro, openRolls, unfolds }. `given` has the answers that each further button passes.
  // `macro` is the attribute behind the action's handle.
  // `openRolls` is for an action whose dice can be rolled on its card: see cards.js.
  // `unfolds` is for one that stands in for +Add.
  actions: {},
  // The search boxes, each with its `listId`, the choice's `name`, its `box`, the `table` and its `title` column.
  searches: [],
  // In a translated build: the key of each fixed text on cards and in prompts.
  keys: null,
};
