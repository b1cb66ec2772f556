// The build's errors and warnings. They quote people's files, so they are only ever text.

import { byId, element } from "../dom.js";

const MOST_SHOWN = 100;
let shown = "";

export function showFaults(status) {
  const { problems } = status;
  const key = JSON.stringify([problems, whatIsShown(status)]);
  if (shown === key) return;
  shown = key;
  const errors = problems.filter(({ severity }) => severity === "error");
  const warnings = problems.filter(({ severity }) => severity !== "error");
  byId("faults").hidden = !problems.length;
  // Warnings can wait, so they take only a line from the sheet.
  if (errors.length || byId("fault-list").querySelector(".tt-error")) byId("faults").open = errors.length > 0;
  byId("faults-summary").textContent = [
    counted(errors.length, "error"),
    counted(warnings.length, "warning"),
    errors.length && whatIsShown(status),
    problems.length > MOST_SHOWN && `The first ${MOST_SHOWN} are listed.`,
  ]
    .filter(Boolean)
    .join(" ");
  byId("fault-list").replaceChildren(...[...errors, ...warnings].slice(0, MOST_SHOWN).map(listed));
}

/** `built` has the stages that ever succeeded, and `fresh` those that did at the latest save. */
function whatIsShown({ built, fresh }) {
  if (!built.includes("sheet")) return "The sheet will appear once your files are mended.";
  const old = built.filter((stage) => !fresh.includes(stage));
  return old.length ? `The ${old.join(" and the ")} ${old.length > 1 ? "are" : "is"} from an earlier save.` : "";
}

const counted = (number, noun) => number && `${number} ${noun}${number === 1 ? "" : "s"}.`;

function listed({ severity, place, message, excerpt, fix }) {
  const item = element("li", { className: `tt-${severity}` }, element("code", {}, place), " ");
  item.append(element("b", {}, `${severity}: ${message}`));
  if (excerpt) item.append(element("pre", {}, excerpt));
  if (fix) item.append(element("div", {}, `Fix: ${fix}`));
  return item;
}
