// The build replaces this with a system's rules, generated in this shape. What is false or null is left out.
// A function that only some systems need is reached through the rules, so that the others' builds drop it.
export const RULES = {
  name: "",
  version: "",
  // Differs whenever anything else here does.
  build: "",
  // Each { identity, name, version, isLibrary } that the rules come from, with the game itself last.
  systems: [],
  // id -> { label, type, default, min, max, table, optional, pool } for an editable field, which may also have
  // { follow, fleeting, editsFor, was, unstored, flag, isSetting, isInput }; { formula, text, kept } for a derived one.
  // Formulas list what they use in `reads`, and a row's formulas list the fields of their own row in `own`.
  // `flag` is the attribute that says why an entry does not count as it stands.
  attributes: {},
  // id -> { label, was, fields, ordered, fill }
  lists: {},
  // id -> { label, list, inputs, steps, card }, and the keys that model/footprint.py describes.
  // One with targets has their number as `target`, and `aim` and `targetReads`: see actions/targets.js.
  actions: {},
  // Whether there is a character_kind. An attribute, list or action that only some kinds have lists their `kinds`.
  hasKinds: false,
  // Where players can type dice: a Map of the attribute that each name in them stands for.
  diceNames: null,
  // Stores what an action changed, where the system has an undo.
  remember: null,
  // Posts what an action sends and offers, where any does.
  dispatch: null,
  // Where the system has migrations: the function that runs them, and each as { ids, system, list, from, old, steps }.
  migrate: null,
  migrations: [],
  // By list, with "" for the attributes: the names, parted by spaces, that an earlier version may have stored.
  formerNames: {},
  retired: [],
  // What this version changed, for characters of an earlier one.
  news: "",
};
