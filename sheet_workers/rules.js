// The build replaces this file with a system's rules, generated in this shape. What is false or null is left out.
// The build also drops each `if (x.part)` or `if (x.part && ...)` of the runtime, where the rules have no such part.
export const RULES = {
  name: "",
  version: "",
  // Whether anything but the player enters values or adds rows: an action, a fill or a migration.
  makesEntries: false,
  // Whether any list has a `fill`, any field a `follow`, and any total a `kept`.
  hasFills: false,
  hasFollowers: false,
  keepsTotals: false,
  // In a translated build: the key of each fixed text on cards and in prompts.
  keys: null,
  // id -> { type, default, min, max, table, optional, pool } for an editable field, which may also have
  // { follow, fleeting }; { formula, text, kept } for a derived one. Formulas list what they use in
  // `reads`, and a row's formulas list the fields of their own row in `own`.
  attributes: {},
  // id -> { section, fields, ordered, fill }
  lists: {},
  // id -> { label, button, list, inputs, reads, own, writes, writesOwn, adds, steps, card }
  actions: {},
  // Stores what an action changed, where the system has an undo.
  remember: null,
  // Where the system has renames or migrations: the function that applies them, and each one as
  // { id, list, section } with { names, was, to } for a rename or { old, steps } for a migration.
  migrate: null,
  changes: [],
  // By list, with "" for the attributes: the names, parted by spaces, that an earlier version may have stored.
  formerNames: {},
};
