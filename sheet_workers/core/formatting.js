// Reads the marks that the build leaves in formatted text. sheet/formatting/marks.py describes them.

const BLOCK = /\ufdd3([a-z0-9-]*)\ufdd4/;
const EMPHASIS = /([\ufdd0-\ufdd2])([^]*?)\1/g;

// Each block as [style, text]. Text with no blocks is one, with no style.
export function blocksOf(text) {
  const pieces = ["", ...text.split(BLOCK)];
  return pieces.map((style, place) => [style, (pieces[place + 1] || "").trim()]).filter(([style, words], place) => !(place % 2) && (style || words));
}

// `draw(words, weight)` is given each emphasised line. The weight is 1 for italic, 2 for bold and 3 for both.
export const withEmphasis = (text, draw) =>
  text.replace(EMPHASIS, (_, mark, inside) => inside.replace(/\S(.*\S)?/g, (words) => draw(words, mark.charCodeAt(0) - 0xfdcf)));
