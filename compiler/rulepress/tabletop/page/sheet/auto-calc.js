// A disabled field holds a formula, and shows its result (H18).

import { DiceCup, MacroError, rollFormula } from "../chat/dice.js";

const MAX_REFERENCES = 2000;
const REFERENCE = /@\{([^}|]*)(\|max)?\}/;

export const isAutoCalc = (node) => node.disabled && ["text", "number"].includes(node.type);

/** `read(name)` gives an attribute. Text that is no arithmetic shows with its references filled in. */
export function autoCalc(formula, read) {
  let text = formula;
  for (let count = 0; REFERENCE.test(text); count++) {
    if (count > MAX_REFERENCES) return "";
    text = text.replace(REFERENCE, (call, name, max) => read(max ? `${name}_max` : name) ?? "");
  }
  try {
    const arithmetic = text.replaceAll("[[", "(").replaceAll("]]", ")");
    const { total, dice, junk } = rollFormula(arithmetic, new DiceCup());
    return dice.length || junk ? text : String(total);
  } catch (error) {
    if (!(error instanceof MacroError)) throw error;
    return text;
  }
}
