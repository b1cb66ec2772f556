// A sheet worker's calls, answered at once for one creature, so that roll20/storage.js serves the Mod too.
import { removeRowOf, storeFor, textsOfCreature } from "./creatures.js";

const ID_LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const active = { creature: null };

const getActiveCharacterId = () => active.creature.id;

function getAttrs(names, then) {
  const texts = textsOfCreature(active.creature);
  then(Object.assign(Object.create(null), ...names.map((name) => ({ [name]: texts.get(name.toLowerCase()) }))));
}

function setAttrs(values, options, then) {
  storeFor(active.creature, values);
  then();
}

function getSectionIDs(section, then) {
  then([...textsOfCreature(active.creature).keys()].filter((name) => name.startsWith(`${section}_`)).map((name) => name.split("_")[2]));
}

const removeRepeatingRow = (row) => removeRowOf(active.creature, `${row.toLowerCase()}_`);

// Not from randomInteger, which is for dice.
const generateRowID = () => `-O${Array.from({ length: 18 }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]).join("")}`;

// The build keeps only what is named, and storage.js names none of these as imports.
const WORKER_CALLS = { getActiveCharacterId, getAttrs, setAttrs, getSectionIDs, removeRepeatingRow, generateRowID };

export function actAs(creature, work) {
  const outer = active.creature;
  active.creature = creature;
  try {
    return work(WORKER_CALLS);
  } finally {
    active.creature = outer;
  }
}
