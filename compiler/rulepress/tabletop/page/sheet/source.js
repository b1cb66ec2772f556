// Splits a pasted sheet into its parts as Roll20's loader does, and lists what it declares.

import { parseHtml } from "../dom.js";
import { splitRowName } from "../names.js";
import { chatCss, withoutMobileBlock } from "./css-filter.js";
import { legacyCss, legacyMarkup } from "./legacy.js";
import { sanitiseSheet } from "./sanitise.js";
import { Translations } from "./translations.js";

const WORKER_BLOCK = /<script[^>]*type="text\/worker">([\s\S]*?)<\/script>/gi;
const TEMPLATE_BLOCK = /<rolltemplate[^>]*class="sheet-rolltemplate-([^"\s]+)">([\s\S]*?)<\/rolltemplate>/gi;
const SELF_CLOSED =
  /<(textarea|button|select|option|label|span|div|p|a|b|i|td|th)(\s(?:"[^"]*"|'[^']*'|[^"'<>])*?)?\/>/gi;
const MANCER_PAGE = /<charmancer[\s>][\s\S]*?<\/charmancer>/gi;
const NOT_MARKUP = /<!--[\s\S]*?-->|<script[\s>][\s\S]*?<\/script>/gi;
const VALUE = /(?<=\svalue=)(?:"[^"]*"|'[^']*')/gi;
const OPEN_ENTITY = /&(?=#\d+(?![\d;]))/g;
const INPUT_TYPES = ["text", "number", "hidden", "checkbox", "radio", "range"];

export const FIELDS = ":is(input, select, textarea, span)[name^='attr_' i]";
export const SECTIONS = "fieldset[class*='repeating_']";

export const sectionClass = (fieldset) => [...fieldset.classList].find((name) => name.startsWith("repeating_"));

/** `attr_Might` gives `might`. */
export const unprefixedName = (node) =>
  node
    .getAttribute("name")
    .replace(/^[a-z]+_/i, "")
    .toLowerCase();

export function readSheet({ html, css, manifest, translation }, report) {
  const legacy = readObject("sheet.json", manifest, report).legacy === true;
  const translations = new Translations(readObject("translation.json", translation, report), report);
  checkText(html, css, report);
  const workers = [...html.matchAll(WORKER_BLOCK)].map((match) => match[1]);
  const withoutWorkers = html.replace(WORKER_BLOCK, "");
  const templates = new Map(
    [...withoutWorkers.matchAll(TEMPLATE_BLOCK)].map((match) => [match[1], match[2]]),
  );
  const markup = withoutWorkers
    .replace(TEMPLATE_BLOCK, "")
    .replace(MANCER_PAGE, "")
    .replace(/<mobile>[\s\S]*?<\/mobile>|<\/?web>/gi, "");
  if (withoutWorkers.search(MANCER_PAGE) >= 0)
    report("unmodelled", "The tabletop does not model the Charactermancer, so its pages are left out.");
  if (/<(html|head|body)[\s>]/i.test(markup.replace(NOT_MARKUP, "")))
    report("html", "A sheet must have no html, head or body tag (H1).");

  const fragment = parseHtml(withClosingTags(withOpenEntitiesKept(markup), report));
  if (fragment.querySelector("img[name^='attr_' i]"))
    report("unmodelled", "The tabletop does not model pictures that follow an attribute.");
  translations.apply(fragment);
  sanitiseSheet(fragment, report);
  if (legacy) legacyMarkup(fragment);
  disconnectFaultyControls(fragment, report);
  return {
    workers,
    templates,
    translations,
    css: legacy ? legacyCss(withoutMobileBlock(css)) : withoutMobileBlock(css),
    chatCss: chatCss(css, report),
    ...declaredIn(fragment),
  };
}

/** The markup, with the defaults and buttons that it declares. */
export function declaredIn(fragment) {
  const scopes = declarations(fragment);
  const scopeFor = (key) => {
    const parts = splitRowName(key);
    return [scopes.get(parts?.section ?? ""), parts?.field ?? key];
  };
  const lookUp = (table) => (key) => {
    const [scope, name] = scopeFor(key);
    return scope?.[table].get(name);
  };
  return {
    fragment,
    defaults: new Map([...scopes].map(([section, { defaults }]) => [section, defaults])),
    defaultOf: lookUp("defaults"),
    rollButton: lookUp("rolls"),
    actionButton: lookUp("actions"),
  };
}

/** A browser takes `<textarea />` for an opening tag, and the rest of the sheet for its text. */
function withClosingTags(markup, report) {
  const tags = new Set();
  const closed = markup.replace(SELF_CLOSED, (whole, tag, attributes = "") => {
    tags.add(tag);
    return `<${tag}${attributes}></${tag}>`;
  });
  for (const tag of tags) report("unverified", `<${tag} /> was read as empty. A closing tag is safer (H37).`);
  return closed;
}

/** A browser would decode `&#125` in a value, though it has no semicolon, and so end a query early (H38). */
const withOpenEntitiesKept = (markup) => markup.replace(VALUE, (value) => value.replace(OPEN_ENTITY, "&amp;"));

function readObject(name, text, report) {
  try {
    const parsed = JSON.parse(text || "{}");
    if (parsed && typeof parsed === "object" && !Array.isArray(parsed)) return parsed;
    report("json", `${name} must hold an object, and was ignored (P17).`);
  } catch (error) {
    report("json", `${name} was ignored: ${error.message} (P17).`);
  }
  return {};
}

function checkText(html, css, report) {
  if (/eval/.test(html)) report("unverified", 'The letters "eval" are said to break a sheet, though sheets in use hold them (H8).');
  const astral = /[\u{10000}-\u{10ffff}]/u.exec(html + css);
  if (astral) report("html", `Roll20 cannot save a sheet that holds ${astral[0]} (H9).`);
}

function disconnectFaultyControls(fragment, report) {
  const disconnect = (node, reason) => {
    report("html", reason);
    node.removeAttribute("name");
  };
  for (const input of fragment.querySelectorAll("input[name^='attr_' i]")) {
    if (!input.hasAttribute("type")) {
      report("unverified", `Roll20 asks for a type on ${input.name}, though sheets in use leave it out (H6).`);
    } else if (!INPUT_TYPES.includes(input.getAttribute("type").toLowerCase())) {
      disconnect(input, `${input.name} needs one of the types ${INPUT_TYPES.join(", ")} (H6).`);
    } else if (input.type === "radio" && !input.hasAttribute("value")) {
      report("html", `${input.name} needs a value (H14).`);
    }
  }
  for (const fieldset of fragment.querySelectorAll(SECTIONS)) {
    const name = sectionClass(fieldset) ?? "";
    const usable = /^repeating_[^_]+$/.test(name) && !fieldset.parentElement?.closest(SECTIONS);
    if (!usable) {
      report("html", `${fieldset.className} cannot save rows: use no underscore and no nesting (H26).`);
      fieldset.remove();
    } else if (/[A-Z]/.test(name)) {
      report("unverified", `Roll20 asks for lower case in ${name}, though sheets in use have capitals (H26).`);
    }
  }
}

/** Defaults and buttons for the top level (under "") and for each section. */
function declarations(fragment) {
  const scopes = new Map();
  const scopeOf = (node) => {
    const fieldset = node.closest(SECTIONS);
    const name = fieldset ? sectionClass(fieldset).toLowerCase() : "";
    if (!scopes.has(name)) scopes.set(name, { defaults: new Map(), rolls: new Map(), actions: new Map() });
    return scopes.get(name);
  };
  for (const field of fragment.querySelectorAll(FIELDS)) {
    if (field.localName === "span") continue;
    const { defaults } = scopeOf(field);
    const name = unprefixedName(field);
    if (!defaults.has(name) || field.checked) defaults.set(name, defaultValue(field));
  }
  for (const button of fragment.querySelectorAll("button[type=roll][name^='roll_']")) {
    scopeOf(button).rolls.set(unprefixedName(button), button.value);
  }
  for (const button of fragment.querySelectorAll("button[type=action][name^='act_']")) {
    scopeOf(button).actions.set(unprefixedName(button), button);
  }
  return scopes;
}

function defaultValue(field) {
  if (field.type === "checkbox") return field.checked ? field.value : "0";
  if (field.type === "radio") return field.checked ? field.value : "";
  return field.localName === "input" ? (field.getAttribute("value") ?? "") : field.value;
}
