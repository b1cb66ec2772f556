// Where a person is on the page: what is unfolded, how far each part is scrolled, and what is half typed.

import { byId } from "../../dom.js";

const DRAFTS = ["say", "dice", "stored-filter"];
const FOLDS = ["stored-fold", "bin-fold", "faults"];
const SCROLLERS = ["tools", "sheet-view", "install"];

const scrollOf = (node) => [node.scrollLeft, node.scrollTop];
const scrollTo = (node, [left, top] = [0, 0]) => node.scrollTo({ left, top, behavior: "instant" });

function* outwardFrom(node) {
  for (; node; node = node.parentElement) yield node;
}

/** Each <details>, under a name that is likely to be the same in the next build. */
function foldsIn(root) {
  const seen = new Map();
  return [...root.querySelectorAll("details")].map((fold) => {
    const label = fold.closest(".repitem")?.dataset.reprowid ?? fold.querySelector("summary")?.textContent;
    seen.set(label, (seen.get(label) ?? 0) + 1);
    return [`${label} ${seen.get(label)}`, fold];
  });
}

/** The open tab is an attribute, so it stays by itself. */
export function placeInSheet({ root }) {
  return {
    folds: foldsIn(root).map(([key, fold]) => [key, fold.open]),
    scrolled: [...outwardFrom(root)].map(scrollOf),
  };
}

export function returnToSheet({ root }, { folds, scrolled }) {
  const wasOpen = new Map(folds);
  for (const [key, fold] of foldsIn(root)) fold.open = wasOpen.get(key) ?? fold.open;
  [...outwardFrom(root)].forEach((node, index) => scrollTo(node, scrolled[index]));
}

export function placeOnPage() {
  return {
    drafts: DRAFTS.map((id) => byId(id).value),
    folds: FOLDS.map((id) => byId(id).open),
    scrolled: SCROLLERS.map((id) => scrollOf(byId(id))),
  };
}

export function returnToPage({ drafts, folds, scrolled }) {
  DRAFTS.forEach((id, index) => {
    byId(id).value = drafts[index];
    byId(id).dispatchEvent(new Event("input"));
  });
  FOLDS.forEach((id, index) => (byId(id).open ||= folds[index]));
  // The tokens are drawn with the next frame, and take room.
  requestAnimationFrame(() => SCROLLERS.forEach((id, index) => scrollTo(byId(id), scrolled[index])));
}

/** A field stores its text when it is left. */
export function leaveField({ activeElement }) {
  if (activeElement?.matches("input, textarea")) activeElement.blur();
}
