// Works out from the dependency graph what a change affects, and what must be read for it.
import { EVERY_ROW, THIS_ROW, dependents, graph, isFor, keysOf, ofKind, reaching, sources, spread } from "./graph.js";
import { Request } from "./host.js";
import { marksName } from "./record.js";
import { RULES } from "./rules.js";

const plans = new Map();

export const newRowIn = (listId) => [[listId, EVERY_ROW], ...reaching(keysOf(listId), THIS_ROW)];
export const everything = () => reaching([...graph.keys()]);
export const wholePlan = (kind) => makePlan(everything(), [], false, kind);

// A plan depends on the rules alone, so it is made once. Nothing may alter it.
// With `isEdit`, a stored total that the change does not affect is read in place of its list.
// With a `kind` of character, what only other kinds have is left out.
export function makePlan(changed, alsoRead, isEdit, kind) {
  const question = JSON.stringify([changed, alsoRead, isEdit, kind]);
  if (!plans.has(question)) plans.set(question, newPlan(changed, alsoRead, isEdit, kind));
  return plans.get(question);
}

function newPlan(changed, alsoRead, isEdit, kind) {
  const affected = spread(changed, dependents, kind);
  const isWhole = affected.size === ofKind(everything(), kind).length;
  const isDue = (list) => list.fill && isFor(list, kind) && (isWhole || list.fill.reads.some((key) => affected.has(key)));
  const fills = Object.keys(RULES.lists).filter((id) => isDue(RULES.lists[id]));
  const unplanned = fills.filter((id) => !keysOf(id).concat(id).every((key) => affected.has(key)));
  if (unplanned.length) return newPlan(changed.concat(...unplanned.map(newRowIn)), alsoRead, isEdit, kind);
  const forFills = fills.map((id) => reaching(RULES.lists[id].fill.reads.concat(keysOf(id))));
  const kept = new Set();
  const needed = spread([...affected].concat(alsoRead, ...forFills), (key, reach) => {
    if (!isEdit || !graph.get(key).field.kept || affected.has(key)) return sources(key, reach);
    kept.add(key);
    return [];
  }, kind);
  // A derived value is read only where it is trusted, or to see whether it must be written.
  const isDerived = ([key]) => graph.get(key).field.formula;
  const stored = [...needed].filter((each) => !isDerived(each)).concat(reaching([...kept]), [...affected].filter(isDerived));
  const lists = [...new Set([...needed.keys()].map((key) => graph.get(key).listId))].filter(Boolean);
  return { kind, affected, isWhole, fills, kept, needed, stored, lists };
}

// What the host must read for a plan, with some more attributes.
export function requestFor(plan, rowId, attributes) {
  const request = new Request(rowId, attributes);
  for (const listId of plan.lists) request.list(listId).isOrdered = plan.isWhole || RULES.lists[listId].ordered;
  for (const [key, reach] of plan.stored) {
    const { listId, name, field } = graph.get(key);
    if (name) request.add(listId, name, reach > THIS_ROW);
    if (field.flag && plan.affected.has(key)) request.add(listId, field.flag, plan.affected.get(key) > THIS_ROW);
    if (field.follow) request.add(listId, marksName(listId), reach > THIS_ROW);
  }
  if (plan.fills.length) request.add("", "rp_filled");
  return request;
}
