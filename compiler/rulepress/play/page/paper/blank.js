// A sheet to fill in with a pencil: no values, some empty rows, and the formula for each derived number.

import { element } from "../../../tabletop/page/dom.js";
import { splitRowName } from "../../../tabletop/page/names.js";
import { unprefixedName } from "../../../tabletop/page/sheet/source.js";
import { isOnPaper } from "./summaries.js";

const BLANK_ROWS = 4;

function keyOfControl(control) {
  const parts = splitRowName(unprefixedName(control));
  return parts ? `${parts.section}.${parts.field}` : unprefixedName(control);
}

/** Copies the open sheet, which must be a new character's that is not kept. */
export function blankSheet({ game, view, built }) {
  for (const section of view.sections.keys()) {
    for (const id of game.opened.displayOrder(section)) game.opened.removeRow(section, id);
    for (let count = 0; count < BLANK_ROWS; count++) game.addRow(game.opened, section);
  }
  const sheet = view.root.cloneNode(true);
  // A copy of a drop-down forgets its choice.
  const choices = view.root.querySelectorAll("select");
  sheet.querySelectorAll("select").forEach((choice, place) => (choice.value = choices[place].value));
  // A copy of a radio would take the tick from the sheet's own, unless it is in a form of its own.
  const form = element("form", { className: "charsheet" }, ...sheet.childNodes);
  view.root.parentElement.append(form);
  for (const details of form.querySelectorAll("details")) details.open = true;
  for (const fold of form.querySelectorAll(".rp-unfold")) fold.checked = false;
  writeFormulas(form, built.formulas);
  emptyValues(form, built);
  form.remove();
  return form;
}

/** What says which sheet it is, and how the game is set, stays. */
function emptyValues(sheet, { kind, settings }) {
  const fields = [...sheet.querySelectorAll(".rp-field [name^='attr_']")];
  for (const field of fields.filter((each) => ![kind, ...settings].includes(unprefixedName(each)))) {
    if (field.matches("select, span")) field.replaceChildren();
    else if (field.matches("[type=checkbox], [type=radio]")) field.checked = false;
    else if (field.matches("[type=text], textarea, .rp-filled, .rp-sign")) field.value = "";
  }
  // What a formula says of a new character is not true of the one who will be written here.
  for (const part of sheet.querySelectorAll(".rp-text[name], .rp-text:has([name]), .rp-row .rp-blank, .rp-row .rp-name-button > *")) {
    part.hidden = true;
  }
  for (const section of sheet.querySelectorAll(".rp-section")) {
    const parts = [...section.querySelectorAll(".rp-field, .rp-list, .rp-text, .rp-map")];
    if (!parts.some((part) => isOnPaper(part))) section.hidden = true;
  }
}

/** Beside its box, or just under the grid or list whose cells are too narrow for it. */
function writeFormulas(sheet, formulas) {
  const written = new Set();
  const note = (key, isLabelled) => {
    written.add(key);
    const [label, words] = formulas[key];
    return element("span", { className: "formula" }, ...(isLabelled ? [element("b", {}, label), " "] : []), `= ${words}`);
  };
  const controls = [...sheet.querySelectorAll(".rp-field :is(input[type=text], span.rp-words)[name^='attr_']")];
  for (const control of controls.filter((each) => Object.hasOwn(formulas, keyOfControl(each)) && isOnPaper(each))) {
    const [key, field] = [keyOfControl(control), control.closest(".rp-field")];
    const holder = field.closest(".rp-matrix, .rp-list, .rp-score")?.closest(".rp-matrix, .rp-list, .rp-items:not(.rp-style-score)");
    if (written.has(key)) continue;
    if (holder) holder.append(note(key, true));
    else {
      field.classList.add("worked");
      field.append(note(key, control.matches(".rp-maximum")));
    }
  }
  // A set's loop also visits what is added to it.
  const further = [];
  for (const key of written) {
    for (const used of formulas[key][2]) if (Object.hasOwn(formulas, used) && !written.has(used)) further.push(note(used, true));
  }
  if (!further.length) return;
  const heading = element("h2", { className: "rp-page-name" }, "Other formulas");
  sheet.querySelector(".rp-footer").before(heading, element("div", { className: "further" }, ...further));
}
