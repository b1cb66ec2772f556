// Finds where a person would click to use a control, for the test driver.

const isShown = (node) => node.checkVisibility({ visibilityProperty: true });

export const isTick = (node) => node.type === "checkbox" || node.type === "radio";

/** A styled checkbox or radio is often hidden behind its label. */
const handlesOf = (node) => (isTick(node) ? [node, ...node.labels] : [node]);

/**
 * Picks the first of `nodes` that is on screen and returns `use(node)`. Failing that, returns the
 * click that unfolds a closed <details> around one of them.
 */
export function useVisible(nodes, description, use) {
  const shown = nodes.find((node) => handlesOf(node).some(isShown));
  if (shown) return use(shown);
  for (const node of nodes) {
    const folds = [];
    for (let fold = node.closest("details"); fold; fold = fold.parentElement.closest("details"))
      folds.unshift(fold);
    const depth = folds.findIndex((fold) => !fold.open);
    const summary = folds[depth]?.querySelector(":scope > summary");
    if (summary && isShown(summary)) return { ...clickOn(summary, description), do: "unfold", depth };
  }
  throw new Error(
    nodes.length
      ? `${description} is not visible. Is it on another tab?`
      : `The sheet has no ${description}.`,
  );
}

export function clickOn(node, description) {
  if (node.disabled) throw new Error(`${description} is disabled.`);
  for (const handle of handlesOf(node).filter(isShown)) {
    let point = exposedPoint(handle);
    if (!point) {
      handle.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      point = exposedPoint(handle);
    }
    if (point) return { do: "click", ...point };
  }
  throw new Error(`${description} is covered by something else, or has no size.`);
}

/** The click that ticks one of `inputs`, on itself or on something in its label; null if there is none. */
export function clickOnMark(inputs) {
  const faces = inputs.filter((node) => !node.checked).flatMap((node) => [...(node.labels[0]?.children ?? [node])]);
  for (const face of faces.filter((node) => isShown(node) && getComputedStyle(node).pointerEvents !== "none")) {
    face.scrollIntoView({ block: "nearest", behavior: "instant" });
    const point = exposedPoint(face, ROUND);
    if (!point) throw new Error(`A mark of the field "${inputs[0].name}" is covered, or has no size.`);
    return { do: "click", ...point };
  }
  return null;
}

const ACROSS = [0.5, 0.02, 0.98, 0.25, 0.75].map((share) => [share, 0.5]);
// A mark may be one wedge of a dial.
const ROUND = Array.from({ length: 120 }, (_, step) => [Math.sin, Math.cos].map((wave) => 0.5 + 0.3 * wave((step * Math.PI) / 60)));

/** A point, in the outer page, at which a click lands on this node and on no control inside it. */
function exposedPoint(node, shares = ACROSS) {
  // A link that wraps has a box on each line.
  const box = (node.localName === "a" && node.getClientRects()[0]) || node.getBoundingClientRect();
  const frame = node.ownerDocument.defaultView.frameElement;
  const origin = frame?.getBoundingClientRect() ?? { left: 0, top: 0 };
  for (const [across, down] of shares) {
    const [x, y] = [Math.round(box.left + box.width * across), Math.round(box.top + box.height * down)];
    const hit = node.ownerDocument.elementFromPoint(x, y);
    const control = hit?.closest("button, input, select, textarea, label, summary, a");
    const point = { x: origin.left + x, y: origin.top + y };
    const lands = hit === node || control === node || (node.localName === "label" && control === node.control);
    if (lands && (!frame || document.elementFromPoint(point.x, point.y) === frame)) return point;
  }
  return null;
}
