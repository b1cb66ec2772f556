// From a press to its card and its changes.
import { ActionRun, Stop } from "./action_run.js";
import { cardPart, refusalCard, resultCard, secretCard } from "./cards.js";
import { Character } from "../character.js";
import { THIS_ROW, keyOf, reaching } from "../graph.js";
import { NEWER_NOTICE, isOutdated, openCharacter } from "../opening.js";
import { compare } from "../numbers.js";
import { makePlan, newRowIn, requestFor } from "../plan.js";
import { enqueue } from "../queue.js";
import { RULES } from "../rules.js";
import { askFor } from "./questions.js";
import { checkFields, inputValue } from "./readiness.js";

const LATE = "The answer came too late, so nothing was changed. Press it again.";

// A row that the player added but never edited is not stored, and its id may not be written to.
// So a new row stands in for it, and replaces it if the action changes it.
function pressedRow(run, listId, { id, isInView }) {
  const row = id && !run.character.host.isGone(listId, id) && (run.character.findRow(listId, id) || (isInView && run.character.addRow(listId)));
  return row || run.refuse("That row is gone.");
}

function settleStandIn({ character, values: { row } }) {
  if (!row || !row.isNew) return;
  if (row.entered.size || !character.holds(row)) character.removed.push({ listId: row.listId, id: character.rowId });
  else character.removeRow(row);
}

// Runs the steps from the start. Gives the run, with its `stop` if it ended early.
function attempt({ action, row, answers, newCharacter }, faces, isRehearsal) {
  const run = new ActionRun(newCharacter(), action, faces, isRehearsal);
  try {
    if (action.list) run.values.row = pressedRow(run, action.list, row);
    for (const [name, input] of Object.entries(action.inputs)) {
      run.values[name] = inputValue(run, input, input.stored ? (run.values.row || run.character.top).stored(input.stored) : answers.get(name));
    }
    checkFields(run);
    action.steps(run.character, run.values, run);
    run.character.fillLists();
  } catch (stop) {
    if (!(stop instanceof Stop)) throw stop;
    // A refusal's card must not see the changes that it cancels.
    Object.assign(run, { stop, character: newCharacter() });
  }
  return run;
}

function commit(host, job, run, done) {
  // Later jobs have run since the character was read, so these changes are stale.
  if (done.isDropped()) return host.post(refusalCard(job.action, run.character, cardPart(run, "whisper"), LATE), done);
  settleStandIn(run);
  if (RULES.remember) RULES.remember(run, job.newCharacter());
  return run.character.save(() => (run.secrets.length ? host.post(secretCard(run), done) : done()));
}

// Rolls each handful when the steps reach it, and runs them again with its faces.
function performStepwise(host, job, faces, done) {
  const run = attempt(job, faces, false);
  if (run.stop && run.stop.handful) host.roll(run.stop.handful, (more) => performStepwise(host, job, faces.concat([more]), done));
  else if (run.stop) host.post(refusalCard(job.action, run.character, cardPart(run, "whisper"), run.stop.refusal), done);
  else if (job.action.isQuiet) commit(host, job, run, done);
  else host.post(resultCard(run), () => commit(host, job, run, done));
}

// Spending from such a pool adds a note, which a card that is written before the dice fall has no room for.
function hasOverfullPool(character, { writes = [], writesOwn = [] }) {
  const isOverfull = (record, name) => record.fields[name].pool && compare(record.get(name), record.get(`${name}_max`)) > 0;
  const isWritten = (record, name) => writes.concat(writesOwn).includes(keyOf(record.listId, name));
  return character.records().some((record) => character.affectedIn(record).some((name) => isWritten(record, name) && isOverfull(record, name)));
}

// A host may roll the dice on the card itself. It then calls back with the finished run, and gives true at once.
function perform(host, job, done) {
  const mayRollOnCard = host.rollOnCard && !hasOverfullPool(job.newCharacter(), job.action);
  const isRolled = mayRollOnCard && host.rollOnCard((...dice) => attempt(job, ...dice), (run) => commit(host, job, run, done));
  if (!isRolled) performStepwise(host, job, [], done);
}

function begin(host, action, row, answers) {
  const adds = (action.adds || []).map(newRowIn);
  const changed = reaching(action.writes).concat(reaching(action.writesOwn, THIS_ROW), ...adds);
  const alsoRead = reaching(action.reads).concat(reaching(action.saves), reaching((action.own || []).concat(action.savesOwn || []), THIS_ROW));
  const plan = makePlan(changed, alsoRead, false);
  const request = requestFor(plan, row.id, ["rp_build"].concat(RULES.remember ? "rp_undo" : []));
  Object.values(action.inputs).forEach(({ stored }) => stored && request.add(action.list, stored, false));
  const job = (done) =>
    host.read(request, (snapshot) => {
      const newCharacter = () => new Character(host, plan, snapshot, row.id);
      if (!isOutdated(snapshot)) return perform(host, { action, row, answers, newCharacter }, done);
      return openCharacter(host, (isOurs) => (isOurs ? job(done) : host.post(refusalCard(action, newCharacter(), false, NEWER_NOTICE), done)));
    });
  enqueue(host, job, action.label);
}

// For a row's button, `row` has the row's `id`, and `isInView` unless a macro pressed it.
// The queue is not held while the player answers, since a cancelled prompt never calls back.
export function press(host, action, row = {}) {
  const asked = Object.entries(action.inputs).filter(([, input]) => !input.stored);
  if (!asked.length) return begin(host, action, row, new Map());
  const plan = makePlan([], reaching(action.picks), false);
  const job = (done) =>
    host.read(requestFor(plan, "", ["rp_build"]), (snapshot) => {
      // The options may come from rows that an upgrade is about to move.
      if (isOutdated(snapshot)) return openCharacter(host, (isOurs) => (isOurs ? job(done) : done(begin(host, action, row, new Map()))));
      askFor(asked, new Character(host, plan, snapshot), (answers) => begin(host, action, row, answers));
      return done();
    });
  return enqueue(host, job, action.label);
}
