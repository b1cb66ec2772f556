// Looks over the sheet or the chat for the driver, and leaves the page as it was.

import { ownTexts, whyUnseen, whyUnusable } from "./obstacles.js";

const fold = (text) => text.replace(/\s+/g, " ").trim();
const wordsOf = (node) => fold(ownTexts(node).map((text) => text.data).join(""));
const NOT_LABELS = "option, textarea, [name^='attr_']";
const ROWS = ".repitem, fieldset[class*='repeating_']";

/** For each sight, what keeps each of its copies from being seen or used. */
export function lookAtSheet({ view, isDark }, sights, closely) {
  const { root } = view;
  const copies = sights.map(finderIn(root));
  const targets = sights.flatMap(({ clicked }, index) => copies[index].map((node) => ({ node, clicked })));
  const closed = [...root.querySelectorAll("details:not([open])")].filter((details) =>
    targets.some(({ node }) => details.contains(node)),
  );
  for (const details of closed) details.open = true;
  const obstacles = inspect(root, targets, closely, isDark, (dark) => view.setDark(dark));
  for (const details of closed) details.open = false;
  return copies.map((nodes) => obstacles.splice(0, nodes.length));
}

/** Each text in chat that cannot be seen, with the reason. */
export function lookAtChat({ chat, isDark }) {
  const { list } = chat;
  const nodes = [...list.querySelectorAll(".tt-content, .tt-content *")].filter(wordsOf);
  const targets = nodes.map((node) => ({ node }));
  const obstacles = inspect(list, targets, true, isDark, (dark) => chat.setDark(dark));
  return nodes.map((node, index) => [wordsOf(node), obstacles[index]]).filter(([, obstacle]) => obstacle);
}

function finderIn(root) {
  const places = new Map();
  const placeOf = (within) => {
    const areas = within ? [...root.querySelectorAll(within)] : [root];
    const select = (selector) =>
      areas.flatMap((area) =>
        [...area.querySelectorAll(selector)].filter((node) => node.closest(ROWS) === area.closest(ROWS)),
      );
    return { select, labels: null };
  };
  return ({ selector, words, within }) => {
    if (!places.has(within)) places.set(within, placeOf(within));
    const place = places.get(within);
    if (selector) return place.select(selector);
    place.labels ??= Map.groupBy(place.select(`:not(${NOT_LABELS})`), wordsOf);
    return place.labels.get(fold(words)) ?? [];
  };
}

/** The closer look restyles the whole page twice, which takes most of its time. */
function inspect(area, targets, closely, isDark, setDark) {
  const page = area.ownerDocument;
  const { scrollTop } = page.documentElement;
  finishAnimations(page);
  let obstacles = targets.map(({ node, clicked }) => whyUnseen(node, area) || (clicked ? whyUnusable(node) : ""));
  if (closely) {
    // What lets clicks through can still cover something, or be covered.
    const solid = new page.defaultView.CSSStyleSheet();
    solid.replaceSync("@layer { *, ::before, ::after { pointer-events: auto !important; } }");
    page.adoptedStyleSheets.push(solid);
    setDark(!isDark);
    finishAnimations(page);
    const inOtherMode = (why) => why && `${why}, in ${isDark ? "light" : "dark"} mode`;
    obstacles = obstacles.map((why, index) => why || inOtherMode(whyUnseen(targets[index].node, area)));
    setDark(isDark);
    page.adoptedStyleSheets.pop();
  }
  page.documentElement.scrollTo({ top: scrollTop, behavior: "instant" });
  return obstacles;
}

function finishAnimations(page) {
  for (const animation of page.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}
