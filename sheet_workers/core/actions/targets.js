// The targets of one run. engine/aim.py is its twin.
// A target is { character, token, name, texts }: ids, and what its sheet holds under each name that is read.
import { readAs } from "../fields.js";
import { KIND } from "../kinds.js";
import { clamp } from "../numbers.js";
import { RULES } from "../rules.js";

const MOST_TARGETS = 8;

export const targetCount = ({ action, character, values }) => clamp(action.target(character, values), 0, MOST_TARGETS);

// What a host must fetch of each target.
export const namesOfTarget = ({ targetReads = {} }) => ["rp_build"].concat(RULES.hasKinds ? KIND : [], Object.keys(targetReads));

function valuesOfTarget(run, { character, name, texts }) {
  if (!character) run.refuse("That token has no character sheet that can be read.");
  // Its derived values are stored, so they are those of the rules that last opened it.
  if (texts && texts.get("rp_build") !== RULES.build) run.refuse(`The sheet of ${name || "the target"} must be opened once first.`);
  const values = { target: true, "target.character_name": name };
  for (const [id, readDerived] of Object.entries(run.action.targetReads || {})) {
    const field = RULES.attributes[id];
    const isOwn = !field.kinds || field.kinds.includes(texts.get(KIND));
    const read = !isOwn ? field.default : field.formula ? readDerived(texts.get(id) || "") : readAs(field, texts.get(id));
    if (read === undefined && (field.formula || field.follow)) run.refuse(`The ${id} of ${name} cannot be read.`);
    values[`target.${id}`] = read === undefined ? field.default : read;
  }
  return values;
}

function turnTo(run, picked) {
  if (picked) Object.assign(Object.assign(run, { target: picked.target }).values, picked.values);
}

// Where more are wanted than the scene has, each is taken again in turn.
export function takeAim(run) {
  const { targets = [] } = run.scene;
  const length = targets.length && targetCount(run);
  run.picked = Array.from({ length }, (_, place) => targets[place % targets.length]).map((target) => ({ target, values: valuesOfTarget(run, target) }));
  turnTo(run, run.picked[0]);
}

export function eachTarget(run, steps) {
  for (const picked of run.picked) {
    turnTo(run, picked);
    steps();
  }
  turnTo(run, run.picked[0]);
}
