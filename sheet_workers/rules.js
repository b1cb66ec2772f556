// The build replaces this file with a system's rules, generated in this shape.
export const RULES = {
  version: "",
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
};
