// The build replaces this with what only a sheet needs to know of a system, generated in this shape.
export const SHEET = {
  // id -> { buttons, given, handles, pick, takenAs, openRolls, unfolds }. `given` has the answers that each further button passes.
  // `handles` has the button behind each handle's attribute. With `pick`, each button has a twin that aims.
  // `takenAs` lists the addressees that other actions send it to.
  // `openRolls` is for an action whose dice can be rolled on its card: see cards.js.
  // `unfolds` is for one that stands in for +Add.
  actions: {},
  // The host's functions from `ask` on, of those that core/host.js lists.
  talk: {},
  escapesName: false,
  // The search boxes, each with its `listId`, the choice's `name`, its `box`, the `table` and its `title` column.
  searches: [],
  // In a translated build: the key of each fixed text on cards and in prompts.
  keys: null,
};
