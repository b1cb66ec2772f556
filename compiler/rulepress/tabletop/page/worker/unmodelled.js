// Runs in the sheet's Web Worker: the functions and events of Roll20's that the tabletop lacks (W4, W52).

import { active, request } from "./calls.js";
import { report } from "./environment.js";

const MANCER = "the Charactermancer";
const COMPENDIUM = "the compendium";

/** [what they belong to, their names, whether a callback expects data] */
const FUNCTIONS = [
  [COMPENDIUM, "getCompendiumPage getCompendiumQuery", true],
  [COMPENDIUM, "dropCompendiumData changeCompendiumPage", false],
  [MANCER, "addRepeatingSection getRepeatingSections setCharmancerOptions", true],
  [
    MANCER,
    `startCharactermancer finishCharactermancer changeCharmancerPage deleteCharmancerData setCharmancerText
    disableCharmancerOptions showChoices hideChoices clearRepeatingSections clearRepeatingSectionById`,
    false,
  ],
  ["default tokens", "setDefaultToken", false],
  ["options that a worker adds", "populateListOptions", false],
  ["Roll20's inner workings", "forceSheetRender trigger", false],
];
const EVENTS = [
  [COMPENDIUM, /^sheet:compendium-drop/],
  [MANCER, /^(page|mancer|mancerchange|mancerfinish|mancerroll):/],
];

export const lacks = (feature, outcome) => report("unmodelled", `The tabletop does not model ${feature}, so ${outcome}.`);

/** The worker goes on from a callback too, unless we would have to make up data for it. */
function standIn(feature, name, givesData) {
  return (...given) => {
    lacks(feature, `${name} ${givesData ? "never answers" : "does nothing"}`);
    const callback = given.find((each) => typeof each === "function") ?? given[0]?.callback;
    if (callback && !givesData) request(name, [], callback);
  };
}

export const unmodelledGlobals = {
  ...Object.fromEntries(
    FUNCTIONS.flatMap(([feature, names, givesData]) =>
      names.split(/\s+/).map((name) => [name, standIn(feature, name, givesData)]),
    ),
  ),
  getCharmancerData() {
    lacks(MANCER, "getCharmancerData gives nothing");
    active.standIn = "getCharmancerData";
    return {};
  },
};

export function noteUnmodelledEvents(names) {
  for (const [feature, pattern] of EVENTS) {
    if (names.some((name) => pattern.test(name))) lacks(feature, "its events never fire");
  }
}
