// Cards and stat blocks, made of what the sheet shows, so that they need no layout of their own.

import { element } from "../../../tabletop/page/dom.js";

const FACTS = ".rp-field, .rp-text, .rp-name-button, .rp-button > .rp-words";
const LONGEST_FACT = 40;

/** Whether the layout's conditions let it show, on whichever tab it is. `unfolded` counts a row's details in. */
export function isOnPaper(node, unfolded = false) {
  for (let part = node; !part.matches(".rp-sheet"); part = part.parentElement) {
    if (part.matches(".rp-form, fieldset, .rp-unplaced")) return false;
    const mayBeShut = part.matches(".rp-page") || (unfolded && part.matches(".rp-details"));
    if (mayBeShut ? isSwitchedOff(part) : getComputedStyle(part).display === "none") return false;
  }
  return true;
}

/** A tab's conditions stand just before it. */
const isSwitchedOff = (part) => part.matches('.rp-when[value="0"] + *, .rp-when[value="0"] + .rp-when + *, .rp-has-details[value="0"] ~ *');

const tidy = (text) => text.replace(/[^\S\n]+/g, " ").trim();

function wordsIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (getComputedStyle(node).display === "none") return "";
  return [...node.childNodes].map(wordsIn).join("") + (node.matches("[class^='rp-prose-']") ? "\n" : "");
}

function valueIn(field) {
  const find = (selector) => field.querySelector(selector);
  if (field.matches(".rp-is-check")) return find(":checked") ? true : "";
  if (field.matches(".rp-is-nothing")) return true;
  if (field.matches(".rp-is-segments")) return find(":checked")?.value ? find(":checked + span").textContent : "";
  if (field.matches(".rp-is-select")) return find("select").value && find("select").selectedOptions[0].text;
  if (field.matches(".rp-is-words")) return find(".rp-words").textContent;
  if (field.matches(".rp-is-prose")) return wordsIn(find(".rp-prose"));
  const values = [...field.querySelectorAll("input[type=text], textarea")].map(({ value }) => value);
  return (find(".rp-sign") && /^\d/.test(values[0]) ? "+" : "") + values.join("/");
}

/** Each { label, value, isTitle }, leaving out what is blank or unticked. A ticked box is its label alone. */
function factsIn(area, { unfolded = false, isRow = false } = {}) {
  const parts = [...area.querySelectorAll(FACTS)].filter((part) => (isRow || !part.closest(".rp-list")) && isOnPaper(part, unfolded));
  const facts = parts.map((part) => {
    if (!part.matches(".rp-field")) return { label: "", value: wordsIn(part), isTitle: part.matches(".rp-name-button, .rp-tone-heading"), part };
    const caption = part.querySelector(".rp-caption")?.firstChild?.textContent;
    const isBare = !caption && part.matches(".rp-is-select, .rp-is-text, .rp-is-words, .rp-is-area, .rp-is-prose");
    const [label, value] = [caption || part.querySelector("[aria-label]")?.ariaLabel || "", valueIn(part)];
    return value === true ? { label: "", value: label, part } : { label: isBare ? "" : label, value, isTitle: part.matches(".rp-as-title"), part };
  });
  const said = new Set();
  const isNew = ({ label, value }) => !said.has(`${label}:${value}`) && said.add(`${label}:${value}`);
  return facts.map((fact) => ({ ...fact, value: tidy(fact.value ?? "") })).filter((fact) => fact.value && isNew(fact));
}

const spelt = ({ label, value }) => (label ? [element("b", {}, label.replaceAll(" ", "\u00a0")), `\u00a0${value}`] : [value]);
const joined = (facts) => facts.flatMap((fact, place) => [place ? "\u00a0· " : "", ...spelt(fact)]);

/** Short facts share a paragraph, and each long one has its own. */
function paragraphs(facts) {
  const isLong = ({ value }) => value.length > LONGEST_FACT;
  const groups = [facts.filter((fact) => !isLong(fact)), ...facts.filter(isLong).map((fact) => [fact])];
  return groups.filter((group) => group.length).map((group) => element("p", {}, ...joined(group)));
}

/** A row's title, and its other facts. */
function readRow(row, unfolded) {
  const facts = factsIn(row, { unfolded, isRow: true });
  const title = (facts.find((fact) => fact.isTitle) ?? facts[0])?.value ?? "";
  return [title, facts.filter(({ value }) => value !== title)];
}

const rowsIn = (list) => [...list.querySelectorAll(".repitem > .rp-row")].filter((row) => isOnPaper(row));

/** The labels of the lists that have rows. */
export const listsOn = (sheet) => [...new Set([...sheet.querySelectorAll(".rp-list")].filter((list) => rowsIn(list).length).map((list) => list.ariaLabel))];

export function cardsOf(sheet, label, owner) {
  const rows = [...sheet.querySelectorAll(".rp-list")].filter((list) => list.ariaLabel === label).flatMap(rowsIn);
  return rows.map((row) => {
    const [title, facts] = readRow(row, true);
    const [summary, details] = [true, false].map((wanted) => facts.filter(({ part }) => Boolean(part.closest(".rp-summary")) === wanted));
    const body = [...paragraphs(summary), ...paragraphs(details.filter(({ value }) => !/^\+?0$/.test(value)))];
    return element("article", {}, element("small", {}, [owner, label].filter(Boolean).join(" · ")), element("h2", {}, title), ...body);
  });
}

/** The header and the first tab, which is what a fight needs, then the rows of every list. */
export function statBlock(sheet, name) {
  const all = (selector) => [...sheet.querySelectorAll(selector)].filter((part) => isOnPaper(part));
  // Fixed advice is the same for everyone.
  const isOwn = ({ part }) => !part.matches(".rp-text:not([name], :has([name]))");
  const block = element("article", {}, element("h2", {}, name));
  for (const area of [...all(".rp-top"), ...all(".rp-section").filter((each) => each.closest(".rp-page") === all(".rp-page")[0])]) {
    block.append(...paragraphs(factsIn(area).filter(isOwn)));
  }
  for (const list of all(".rp-list").filter((each) => rowsIn(each).length)) {
    block.append(element("h3", {}, list.ariaLabel));
    for (const [title, facts] of rowsIn(list).map((row) => readRow(row.querySelector(".rp-summary") ?? row, false))) {
      block.append(element("p", {}, element("b", {}, title), " ", ...joined(facts)));
    }
  }
  return block;
}
