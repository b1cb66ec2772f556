// What legacy sanitising adds to the usual kind (C1, H3).

import { QUOTED_IMPORT } from "./css-filter.js";

const KEPT_CLASS = /^(sheet-|attr_|repeating_|roll_|act_)/;
const KEPT_SELECTOR = /^\.(charsheet(?![\w-])|sheet-rolltemplate-)/;

export function legacyMarkup(fragment) {
  for (const node of fragment.querySelectorAll("[id]")) node.removeAttribute("id");
  for (const node of fragment.querySelectorAll("[class]"))
    node.className = [...node.classList]
      .map((name) => (KEPT_CLASS.test(name) ? name : `sheet-${name}`))
      .join(" ");
}

export function legacyCss(css) {
  const parsed = new CSSStyleSheet();
  parsed.replaceSync(css.replace(QUOTED_IMPORT, ""));
  prefixSelectors(parsed.cssRules);
  const imports = css.match(QUOTED_IMPORT) ?? [];
  return [...imports, ...[...parsed.cssRules].map((rule) => rule.cssText)].join("\n");
}

function prefixSelectors(rules) {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      rule.selectorText = rule.selectorText
        .split(/,\s*/)
        .map((selector) => (KEPT_SELECTOR.test(selector) ? selector : `.charsheet ${selector}`))
        .join(", ");
    } else if (rule.cssRules) {
      prefixSelectors(rule.cssRules);
    }
  }
}
