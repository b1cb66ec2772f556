// Dice: from the browser's secure random source, or real ones whose faces the player types in.

import { byId, element } from "../../tabletop/page/dom.js";
import { showQuestion } from "./questions.js";

const FATE_FACES = ["", "−", "0", "+"];

function randomFace(sides) {
  // The numbers past the last whole set of faces would favour the low ones.
  const limit = 2 ** 32 - (2 ** 32 % sides);
  for (;;) {
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    if (number < limit) return (number % sides) + 1;
  }
}

/** 0 for a blank, and NaN for what the die cannot show. A d10 shows its 10 as 0, and a pair of them 100 as 00. */
function typedFace(text, sides) {
  const typed = text.normalize("NFKC").trim();
  if (typed === { 10: "0", 100: "00" }[sides]) return sides;
  return !typed ? 0 : /^\d+$/.test(typed) && typed >= 1 && typed <= sides ? Number(typed) : NaN;
}

function faceBox(sides, isFate, place) {
  const ariaLabel = `Die ${place + 1}`;
  if (isFate) return element("select", { ariaLabel }, ...FATE_FACES.map((words, face) => new Option(words, face || "")));
  const box = element("input", { ariaLabel, inputMode: "numeric", autocomplete: "off" });
  box.oninput = () => {
    const face = typedFace(box.value, sides);
    box.setCustomValidity(Number.isNaN(face) ? `Type a number from 1 to ${sides}.` : "");
    if (face * 10 > sides) box.nextElementSibling?.focus();
  };
  return box;
}

/** Calls `then` with the faces, or with nothing if the player gives up. */
export function throwDice({ title, count, sides, isFate }, then) {
  if (!byId("real-dice").checked) return then(Array.from({ length: count }, () => randomFace(sides)));
  const boxes = Array.from({ length: count }, (_, place) => faceBox(sides, isFate, place));
  const parts = [element("div", {}, ...boxes), element("p", {}, "Leave a box empty to have that die rolled for you.")];
  showQuestion(
    { sort: "dice", title: `${title}: ${count}d${isFate ? "F" : sides}`, parts },
    () => then(boxes.map(({ value }) => typedFace(value, sides) || randomFace(sides))),
    then,
  );
}
