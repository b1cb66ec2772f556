// Works out from the dependency graph what a change affects, and what must be read for it.
import { EVERY_ROW, THIS_ROW, dependents, graph, keysOf, reaching, sources, spread } from "./graph.js";
import { RULES } from "./rules.js";

const SHORT_READ = 10; // names, beside the sheet's own two
const plans = new Map();

export const newRowIn = (listId) => [[listId, EVERY_ROW], ...reaching(keysOf(listId), THIS_ROW)];
export const wholePlan = () => makePlan(reaching([...graph.keys()]), []);

// A plan depends on the rules alone, so it is made once. Nothing may alter it.
// With `isEdit`, a stored total that the change does not affect is read in place of its list.
export function makePlan(changed, alsoRead, isEdit) {
  const request = JSON.stringify([changed, alsoRead, isEdit]);
  if (!plans.has(request)) plans.set(request, newPlan(changed, alsoRead, isEdit));
  return plans.get(request);
}

function newPlan(changed, alsoRead, isEdit) {
  const affected = spread(changed, dependents);
  const plan = { affected, isWhole: affected.size === graph.size };
  if (RULES.hasFills) {
    const isDue = ({ fill }) => fill && (plan.isWhole || fill.reads.some((key) => affected.has(key)));
    plan.fills = Object.keys(RULES.lists).filter((id) => isDue(RULES.lists[id]));
    const unplanned = plan.fills.filter((id) => !keysOf(id).concat(id).every((key) => affected.has(key)));
    if (unplanned.length) return newPlan(changed.concat(...unplanned.map(newRowIn)), alsoRead, isEdit);
    alsoRead = alsoRead.concat(...plan.fills.map((id) => reaching(RULES.lists[id].fill.reads.concat(keysOf(id)))));
  }
  let neighbours = sources;
  if (RULES.keepsTotals) {
    plan.kept = new Set();
    neighbours = (key, reach) => {
      if (!isEdit || !graph.get(key).field.kept || affected.has(key)) return sources(key, reach);
      plan.kept.add(key);
      return [];
    };
  }
  const needed = spread([...affected, ...alsoRead], neighbours);
  // A derived value is read only where it is trusted, or to see whether it must be written.
  const isDerived = ([key]) => graph.get(key).field.formula;
  const inputs = [...needed].filter((each) => !isDerived(each));
  if (RULES.keepsTotals) inputs.push(...reaching([...plan.kept]));
  plan.stored = inputs.concat([...affected].filter(isDerived));
  plan.lists = [...new Set([...needed.keys()].map((key) => graph.get(key).listId))].filter(Boolean);
  // Writing a few values that may not have changed costs less than a long read.
  if (isEdit && !plan.lists.length && inputs.length <= SHORT_READ) plan.stored.splice(SHORT_READ);
  return plan;
}
