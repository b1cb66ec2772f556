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
const VARIABLE_DECLARATION = /[\w-]+\s*:[^;]*var\([^;]*;/g;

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
  return [...parsed.cssRules].map((rule) => templateRule(rule, report)).join("");
}

/** Any other selector gets a `.charsheet` prefix on Roll20, and so matches nothing in chat. */
function templateRule(rule, report) {
  if (!(rule instanceof CSSStyleRule)) {
    if (rule.cssText.includes(TEMPLATE_SELECTOR))
      report("css", "Template rules inside an at-rule were dropped (C11).");
    return "";
  }
  // Like Roll20's text-based filter, this splits at every comma.
  const selectors = rule.selectorText
    .split(/,\s*/)
    .filter((selector) => selector.startsWith(TEMPLATE_SELECTOR));
  if (!selectors.length) return "";
  const declarations = rule.style.cssText.replace(VARIABLE_DECLARATION, "");
  if (declarations !== rule.style.cssText) report("css", `var() was dropped from ${selectors[0]} (C11).`);
  const selector = selectors.join(", ");
  if (selectors.every((part) => CSS.supports(`selector(${part})`)))
    return `${selector} { ${declarations} }\n`;
  report("css", `${rule.selectorText} does not survive being split at its commas (C10).`);
  return "";
}
