// The build replaces this with a system's rules, generated in this shape. What is false or null is left out.
// A function that only some systems need is reached through the rules, so that the others' builds drop it.
export const RULES = {
  name: "",
  version: "",
  // id -> { type, default, min, max, table, optional, pool } for an editable field, which may also have
  // { follow, fleeting }; { formula, text, kept } for a derived one. Formulas list what they use in
  // `reads`, and a row's formulas list the fields of their own row in `own`.
  attributes: {},
  // id -> { fields, ordered, fill }
  lists: {},
  // id -> { label, list, inputs, reads, own, writes, writesOwn, adds, picks, steps, card }
  actions: {},
  // Stores what an action changed, where the system has an undo.
  remember: null,
  // Where the system has renames or migrations: the function that applies them, and each one as
  // { id, list } with { names, was, to } for a rename or { from, old, steps } for a migration.
  migrate: null,
  changes: [],
  // By list, with "" for the attributes: the names, parted by spaces, that an earlier version may have stored.
  formerNames: {},
};
