// Runs in the Mod sandbox: how it tells the page that something is wrong.

import { post, report } from "../worker/environment.js";

export const unmodelled = (what) => report("unmodelled", `The tabletop does not model ${what} in a Mod.`);

/** The page hears nothing after this, so a Mod gains nothing by catching the error. */
export function die(message) {
  post({ type: "died", message });
  throw new Error(message);
}
