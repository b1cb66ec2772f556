// Runs in the sheet's Web Worker: tells the page of an error, and whether the sheet is surely to blame.

import { describeError, report } from "./environment.js";

const TOP_LEVEL_NAME = /^[ \t]{0,4}(?:let|const|class)\s+([\w$]+)/gm;
/** For each worker block, the names that other blocks cannot see here. */
let privateNames = [];

export function noteDeclarations(scripts) {
  privateNames = scripts.map((script) => Array.from(script.matchAll(TOP_LEVEL_NAME), (match) => match[1]));
}

/** `standIn` names a function whose made-up answer the code was working from. */
export function reportError(error, standIn) {
  const description = describeError(error);
  const [, name, block] = /^ReferenceError: (\S+) is not defined.*?worker-block-(\d+)/.exec(description) ?? [];
  if (privateNames.some((names, index) => index + 1 !== Number(block) && names.includes(name))) {
    report("unverified", `Worker block ${block} stopped at another block's ${name}, which Roll20 may not share either (W2).`);
  } else if (standIn && error instanceof TypeError) {
    report("unmodelled", `A handler stopped early, since the tabletop's ${standIn} gives nothing.`);
  } else {
    report("worker", description);
  }
}
