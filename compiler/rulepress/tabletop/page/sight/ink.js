// Works out the colours that reach the screen, by painting one pixel as the browser paints the page.

const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
const painted = new Map();

/** `top` over `under`, seen through a filter. A colour is any in CSS; the result is `[r, g, b, alpha]`. */
function paint(top, under = "transparent", filter = "none") {
  const key = `${top}|${under}|${filter}`;
  if (!painted.has(key)) {
    pen.reset();
    pen.filter = filter;
    for (const colour of [under, top]) {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    painted.set(key, [red, green, blue, alpha / 255]);
  }
  return painted.get(key);
}

const asCss = (colour) => `rgba(${colour})`;

/** What a colour inside `node` comes to, with the background, opacity and filter of all that holds it. */
function onScreen(colour, node) {
  for (; node; node = node.parentElement) {
    const { backgroundColor, opacity, filter } = getComputedStyle(node);
    colour = asCss(paint(colour, backgroundColor));
    if (filter !== "none") colour = asCss(paint(colour, undefined, filter));
    if (opacity !== "1") colour = asCss(paint(colour, undefined, `opacity(${opacity})`));
  }
  return paint(colour, "white");
}

function luminance(colour) {
  const linear = (level) => (level <= 10 ? level / 3295 : ((level / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]);
}

/** WCAG's ratio between a node's text and what lies behind it, from 1 to 21. */
export function textContrast(node) {
  const colours = [getComputedStyle(node).webkitTextFillColor, "transparent"];
  const levels = colours.map((colour) => luminance(onScreen(colour, node)) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** From 0 to 1. */
export function opacityOf(node) {
  const { opacity, filter } = getComputedStyle(node);
  const outer = node.parentElement ? opacityOf(node.parentElement) : 1;
  return outer * opacity * paint("black", undefined, filter)[3];
}

/** Whether the background of `cover`, or of its ::before or ::after, hides a node that lies under it. */
export function hides(cover, node) {
  const isOpaque = (style) =>
    style.opacity >= 0.5 && (style.backgroundImage !== "none" || paint(style.backgroundColor)[3] >= 0.5);
  const extras = ["::before", "::after"].map((pseudo) => getComputedStyle(cover, pseudo));
  const styles = extras.filter((style) => style.content !== "none");
  // What gets above its own content does so by one of those two, if it has either.
  if (!styles.length || !cover.contains(node)) styles.push(getComputedStyle(cover));
  return opacityOf(cover) >= 0.5 && (cover.localName === "img" || styles.some(isOpaque));
}
