// Roll20's treatment of a sheet's markup (H1-H7) and of chat's (R3).

const words = (text) => new Set(text.trim().split(/\s+/));

const LEGACY_TAGS = `div span p br hr b i strong em h1 h2 h3 h4 h5 h6 ul ol li img label
  table caption thead tbody tfoot tr th td`;
const SHEET_TAGS = words(`${LEGACY_TAGS} input textarea select option button fieldset
  a article aside datalist details figcaption figure footer header main nav section small summary`);
const CHAT_TAGS = words(`${LEGACY_TAGS} a code`);
const DOUBTFUL_TAGS = words(
  "abbr blockquote cite code dd del dl dt ins kbd legend mark pre q s sub sup time u",
);
const REMOVED_WITH_CONTENT =
  words(`script style svg math meter progress link meta video audio iframe object embed
  template canvas dialog output title noscript`);
const REMOVED_ATTRIBUTES = /^(on|autoplay$|download$|multiple$|form|srcset$|autofocus$)/;

export function sanitiseSheet(fragment, report) {
  sanitise(fragment, { tags: SHEET_TAGS, doubtful: DOUBTFUL_TAGS, links: /^(https?:|#)/i }, report);
}

export function sanitiseChat(fragment, report) {
  sanitise(fragment, { tags: CHAT_TAGS, doubtful: new Set(), links: /^(https?:|[~!])/i }, report);
  for (const node of fragment.querySelectorAll("[id]")) node.removeAttribute("id");
  for (const node of fragment.querySelectorAll("[class]")) {
    node.className = [...node.classList]
      .map((name) => (name.startsWith("sheet-") ? name : `sheet-${name}`))
      .join(" ");
  }
}

function sanitise(fragment, { tags, doubtful, links }, report) {
  const findings = new Map();
  for (const node of fragment.querySelectorAll("*")) {
    const tag = node.localName;
    if (!fragment.contains(node)) continue;
    if (doubtful.has(tag)) {
      findings.set(`<${tag}> is not known to survive on Roll20 (H2).`, "unverified");
    } else if (!tags.has(tag)) {
      findings.set(`<${tag}> was removed (H2-H5, R3).`, "html");
      node.replaceWith(...(REMOVED_WITH_CONTENT.has(tag) ? [] : node.childNodes));
      continue;
    }
    for (const name of node.getAttributeNames()) {
      const badLink = name === "href" && !links.test(node.getAttribute(name));
      const badSource = name === "src" && !/^https?:/i.test(node.getAttribute(name));
      if (badLink || badSource || REMOVED_ATTRIBUTES.test(name)) {
        findings.set(`The ${name} attribute of <${tag}> was removed (H4-H7).`, "html");
        node.removeAttribute(name);
      }
    }
  }
  for (const [finding, kind] of findings) report(kind, finding);
}
