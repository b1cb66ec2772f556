// Performs a parcel's action, through the character's own rules.
import { press } from "../actions/press.js";
import { same, signed, sum } from "../builtins.js";
import { toText } from "../fields.js";
import { changesOf } from "../host.js";
import { subtract } from "../numbers.js";
import { RULES } from "../rules.js";
import { checkUnused, ledgerWith } from "./ledger.js";

const MOST_CHANGES = 8;

// A sheet that tokens share holds none of their numbers, so it can only say by how much (X17).
const isShared = ({ character, scene }) => scene.sender && !(scene.self || {}).token && character.top.stored("rp_shared") === "1";

// engine/cards.py words them alike.
function changeWords(run) {
  const { character, assigned, added, removed } = run;
  const isRelative = isShared(run);
  const steps = assigned.filter(({ before, value, wanted }) => !same(before, isRelative ? wanted : value));
  const names = [...new Set(steps.filter(({ record }) => !record.listId).map(({ name }) => name))];
  const words = names.map((name) => {
    const [own, { label, type }, now] = [steps.filter((each) => !each.record.listId && each.name === name), RULES.attributes[name], character.get(name)];
    if (type.numeric && isRelative) return `${label} ${signed(sum(own.map(({ before, wanted }) => subtract(wanted, before))))}`;
    if (same(own[0].before, now)) return "";
    return `${label} ${type.numeric ? [own[0].before, now].map(toText).join(" \u2192 ") : typeof now !== "boolean" ? "changed" : now ? "on" : "off"}`;
  });
  const rows = steps.map(({ record }) => record).concat(added, removed);
  const lists = Object.keys(RULES.lists).filter((id) => rows.some(({ listId }) => listId === id));
  const changes = words.filter(Boolean).concat(lists.map((id) => `${RULES.lists[id].label} changed`));
  if (changes.length > MOST_CHANGES) changes.splice(MOST_CHANGES - 1, Infinity, `and ${changes.length - MOST_CHANGES + 1} more`);
  const all = changes.join("; ");
  return isRelative ? `Several tokens share this sheet, so it was not changed. Mark on the token: ${all || "nothing"}` : all || "Nothing changed";
}

function saveTaken(run, parcel, then) {
  const { character } = run;
  const ledger = { rp_applied: ledgerWith(character, parcel) };
  // Each token of a shared sheet takes an area's button in turn.
  if (isShared(run)) return character.host.write(changesOf(parcel.recipient.character ? ledger : {}), then);
  Object.assign(character.top.writes, ledger);
  return character.save(then);
}

// `more` adds to the scene. What was sent asks nothing: an input that it lacks takes its default.
export function take(host, parcel, more) {
  const action = RULES.actions[parcel.action];
  const isSent = parcel.to !== "self";
  const given = isSent ? Object.keys(action.inputs).map((name) => [name, parcel.inputs.get(name)]) : [...parcel.inputs];
  const scene = {
    parcel,
    targets: isSent ? [] : parcel.targets,
    sender: isSent && parcel.sender,
    check: (run) => checkUnused(run, parcel),
    changes: isSent && changeWords,
    save: (run, then) => saveTaken(run, parcel, then),
  };
  press(host, action, { id: parcel.row }, given, Object.assign(scene, more));
}
