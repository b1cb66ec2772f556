// Says what keeps a person from seeing or clicking one element. Each function gives "" if nothing does.

import { hides, opacityOf, textContrast } from "./ink.js";

// These mark what is lost to anyone. They are far below what is comfortable.
const LEAST_OPACITY = 0.3;
const LEAST_CONTRAST = 1.5;
const LEAST_PIXELS = 6;

const isControl = (node) => node.matches("input, select, textarea, button");
const holdsText = (node) => node.matches("select, textarea, input:not([type=checkbox], [type=radio])");
const tagOf = (node) => `<${node.localName}${node.className && ` class="${node.className}"`}>`;

export const ownTexts = (node) => [...node.childNodes].filter((each) => each.data?.trim() && each.nodeType === 3);

/** A styled radio is often transparent, and its label is what a person sees. */
const faceOf = (node) => (node.type === "radio" && getComputedStyle(node).opacity === "0" && node.labels[0]) || node;

/** `area` is the element that it must lie within. */
export function whyUnseen(control, area) {
  const node = faceOf(control);
  return whyHidden(node) || whyTooSmall(node) || whyFaint(node) || whyOutOfSight(node, area);
}

export function whyUnusable(node) {
  if (node.matches(":disabled")) return "disabled";
  if (node.readOnly) return "read-only";
  const face = faceOf(node);
  const hit = node.ownerDocument.elementFromPoint(...reveal(face, () => pointIn(face, 0.5)));
  return face.contains(hit) ? "" : `a click on it lands on ${hit ? tagOf(hit) : "nothing"}`;
}

function whyHidden(node) {
  if (node.checkVisibility({ visibilityProperty: true })) {
    return opacityOf(node) < LEAST_OPACITY ? "transparent" : "";
  }
  for (let outer = node; outer; outer = outer.parentElement) {
    if (getComputedStyle(outer).display === "none") return `hidden by display: none on ${tagOf(outer)}`;
  }
  return "hidden by its visibility";
}

/** The boxes of the node's own lines of text. */
function linesOf(node) {
  if (holdsText(node)) return [];
  const range = node.ownerDocument.createRange();
  const boxesOf = (text) => {
    range.selectNodeContents(text);
    return [...range.getClientRects()].filter((box) => box.width > 0);
  };
  return ownTexts(node).flatMap(boxesOf);
}

function whyTooSmall(node) {
  const { width, height } = node.getBoundingClientRect();
  const sizes = isControl(node) ? [width, height] : [];
  if (holdsText(node)) {
    const style = getComputedStyle(node);
    const pixels = (...names) => names.reduce((sum, name) => sum + Math.abs(parseFloat(style[name])), 0);
    sizes.push(
      pixels("fontSize"),
      node.clientWidth - pixels("paddingLeft", "paddingRight", "textIndent"),
      node.clientHeight - pixels("paddingTop", "paddingBottom"),
    );
  } else if (ownTexts(node).length) {
    sizes.push(linesOf(node)[0]?.height ?? 0);
  } else if (!width || !height) {
    sizes.push(0);
  }
  return Math.min(...sizes) < LEAST_PIXELS ? "too small to see" : "";
}

function whyFaint(node) {
  const isFaint = (holdsText(node) || ownTexts(node).length) && textContrast(node) < LEAST_CONTRAST;
  return isFaint ? "its text is transparent, or in the colour of its background" : "";
}

function pointIn(node, share) {
  const box = node.getBoundingClientRect();
  return [box.left + box.width * share, box.top + box.height * share];
}

/** Both ends of a text, or two points of a box. They are functions, since scrolling moves them. */
function probesOf(node) {
  if (!linesOf(node).length) return [0.3, 0.7].map((share) => () => pointIn(node, share));
  const along = (line, share) => [line.left + line.width * share, line.top + line.height / 2];
  return [() => along(linesOf(node)[0], 0.1), () => along(linesOf(node).at(-1), 0.9)];
}

function whyOutOfSight(node, area) {
  const page = node.ownerDocument;
  for (const probe of probesOf(node)) {
    const [x, y] = reveal(node, probe);
    const { left, right, top, bottom } = area.getBoundingClientRect();
    const first = page.elementFromPoint(x, y);
    const isOutside = x < left || x > right || y < top || y > bottom;
    if (!first || (isOutside && node.contains(first))) return "off screen";
    if (node.contains(first) || getComputedStyle(node).pointerEvents === "none") continue;
    const stack = page.elementsFromPoint(x, y);
    if (!stack.includes(node)) return "clipped";
    const cover = stack.slice(0, stack.indexOf(node)).find((each) => hides(each, node));
    if (cover) return `covered by ${tagOf(cover)}`;
  }
  return "";
}

/** Scrolls up or down to a probe, as far as a person could: scrollIntoView would scroll what clips, too. */
function reveal(node, probe) {
  const { body, documentElement: root } = node.ownerDocument;
  const overflowOf = (each) => getComputedStyle(each).overflowY;
  const centre = (pane, top) => {
    const y = probe()[1] - top;
    if (y < 1 || y > pane.clientHeight - 1) pane.scrollBy({ top: y - pane.clientHeight / 2, behavior: "instant" });
  };
  for (let pane = node.parentElement; pane !== body; pane = pane.parentElement) {
    if (["auto", "scroll"].includes(overflowOf(pane))) centre(pane, pane.getBoundingClientRect().top);
  }
  if (![root, body].some((each) => ["hidden", "clip"].includes(overflowOf(each)))) centre(root, 0);
  return probe();
}
