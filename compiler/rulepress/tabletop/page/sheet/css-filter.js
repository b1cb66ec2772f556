// The copy of a sheet's CSS that reaches chat (C2-C5, C10, C11).

const MOBILE_BLOCK = /\/\* start mobile \*\/[\s\S]*?\/\* end mobile \*\//gi;
const PLAIN_COMMENT = /\/\*[^*]*\*\//g;
export const QUOTED_IMPORT = /@import\s+url\(\s*(["']).*?\1\s*\)\s*;?/gi;
const FORBIDDEN = [
  /eval|cookie|behaviou?r|expression|moz-binding|javascript|vbscript|@charset|@import/i,
  /\b(window|parent|this)\b/i,
  /data:[a-z0-9]/i,
  /<|&#|\\\w/,
  // eslint-disable-next-line no-control-regex
  /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\xff]/,
];
const TEMPLATE_SELECTOR = ".sheet-rolltemplate-";

export const withoutMobileBlock = (css) => css.replace(MOBILE_BLOCK, "");

export function chatCss(css, report) {
  const searched = withoutMobileBlock(css).replace(PLAIN_COMMENT, "").replace(QUOTED_IMPORT, "");
  const match = FORBIDDEN.map((pattern) => pattern.exec(searched)).find(Boolean);
  if (match) {
    const context = searched.slice(Math.max(0, match.index - 30), match.index + 30).replace(/\s+/g, " ");
    report(
      "css",
      `Roll20 rejects the whole stylesheet for ${JSON.stringify(match[0])}, near "${context}" (C3).`,
    );
    return "";
  }
  const parsed = new CSSStyleSheet();
  parsed.replaceSync(searched);
  const kept = [...parsed.cssRules].map((rule) => templateRule(rule, report)).join("");
  if (kept.includes("var(")) report("unverified", "Roll20 may drop var() from the rules for roll templates (C11).");
  return kept;
}

/** Any other selector gets a `.charsheet` prefix on Roll20, and so matches nothing in chat. */
function templateRule(rule, report) {
  if (!(rule instanceof CSSStyleRule)) {
    if (rule.cssText.includes(TEMPLATE_SELECTOR))
      report("unverified", "Template rules inside an at-rule were dropped, as Roll20 may do (C11).");
    return "";
  }
  // Like Roll20's text-based filter, this splits at every comma, even one inside `:is()`.
  const pieces = rule.selectorText.split(/,\s*/);
  const isKept = (piece) => piece.startsWith(TEMPLATE_SELECTOR);
  if (!pieces.some(isKept)) return "";
  const isCut = (piece) => piece.split("(").length > piece.split(")").length;
  const cut = pieces.find((piece, index) => isKept(piece) && isCut(piece) && !isKept(pieces[index + 1] ?? ""));
  if (cut) report("unverified", `In chat, a selector may lose what follows the comma in "${cut}," (C10).`);
  return `${pieces.map((piece) => (isKept(piece) ? piece : `.charsheet ${piece}`)).join(", ")} { ${rule.style.cssText} }\n`;
}
