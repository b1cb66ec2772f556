// From a press to its card and its changes.
import { ActionRun, Stop } from "./action_run.js";
import { cardPart, refusalCard, resultCard, secretCard } from "./cards.js";
import { Character } from "../character.js";
import { THIS_ROW, isFor, keyOf, reaching } from "../graph.js";
import { readPlanned } from "../kinds.js";
import { NEWER_NOTICE, isOutdated, openCharacter } from "../opening.js";
import { compare } from "../numbers.js";
import { makePlan, newRowIn } from "../plan.js";
import { enqueue } from "../queue.js";
import { Record } from "../record.js";
import { RULES } from "../rules.js";
import { askFor, inputValue } from "./questions.js";
import { checkFields } from "./readiness.js";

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
function attempt({ action, row, answers, scene, newCharacter }, faces, isRehearsal) {
  const run = Object.assign(new ActionRun(newCharacter(), action, faces, isRehearsal), { scene });
  try {
    if (scene.check) scene.check(run);
    if (!run.character.has(action)) run.refuse(`${action.label} is not for this kind of character.`);
    if (action.list) run.values.row = pressedRow(run, action.list, row);
    for (const [name, input] of Object.entries(action.inputs)) {
      run.values[name] = inputValue(run, input, input.stored && !answers.has(name) ? (run.values.row || run.character.top).stored(input.stored) : answers.get(name));
    }
    checkFields(run, action.reads, action.own);
    if (action.aim) action.aim(run);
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
  const send = () => (RULES.dispatch ? RULES.dispatch(host, run, done) : done());
  const whisper = () => (run.secrets.length ? host.post(secretCard(run), send) : send());
  return job.scene.save ? job.scene.save(run, whisper) : run.character.save(whisper);
}

// Rolls each handful when the steps reach it, and runs them again with its faces.
function performStepwise(host, job, faces, done) {
  const run = attempt(job, faces, false);
  if (run.stop && run.stop.handful) host.roll(run.stop.handful, (more) => (more ? performStepwise(host, job, faces.concat([more]), done) : done()), run);
  else if (run.stop && run.stop.unread) job.readAlso(run.stop.unread, (wider) => (faces.length ? performStepwise(host, wider, faces, done) : perform(host, wider, done)));
  else if (run.stop) host.post(refusalCard(job.action, run.character, cardPart(run, "whisper"), run.stop.refusal, run.stop.title), done);
  else if (job.action.isQuiet && !job.scene.changes) commit(host, job, run, done);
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
  const mayRollOnCard = host.rollOnCard && !job.scene.changes && !hasOverfullPool(job.newCharacter(), job.action);
  const isRolled = mayRollOnCard && host.rollOnCard((...dice) => attempt(job, ...dice), (run) => commit(host, job, run, done));
  if (!isRolled) performStepwise(host, job, [], done);
}

// `named` has the attributes that dice values have turned out to name, which no plan can foresee.
function readFor(host, asked, named, then) {
  const { action, row } = asked;
  const adds = (action.adds || []).map(newRowIn);
  const changed = reaching(action.writes).concat(reaching(action.writesOwn, THIS_ROW), ...adds);
  const alsoRead = reaching(named.concat(action.reads, action.saves || [])).concat(reaching((action.own || []).concat(action.savesOwn || []), THIS_ROW));
  const extend = (request) => {
    if (RULES.remember) request.add("", "rp_undo");
    if (RULES.dispatch) ["rp_applied", "rp_shared"].forEach((name) => request.add("", name));
    Object.values(action.inputs).forEach(({ stored }) => stored && request.add(action.list, stored, false));
  };
  readPlanned(host, (kind) => makePlan(changed, alsoRead, false, kind), row.id, extend, (plan, snapshot) => {
    const newCharacter = () => new Character(host, plan, snapshot, row.id);
    const readAlso = (name, again) => readFor(host, asked, named.concat(name), again);
    then(Object.assign({ newCharacter, readAlso }, asked), snapshot);
  });
}

function begin(host, asked) {
  const { action } = asked;
  const run = (done) =>
    readFor(host, asked, [], (job, snapshot) => {
      if (!isOutdated(snapshot)) return (host.handOver && host.handOver(asked, snapshot, done)) || perform(host, job, done);
      return openCharacter(host, (isOurs) => (isOurs ? run(done) : host.post(refusalCard(action, job.newCharacter(), false, NEWER_NOTICE), done)));
    });
  enqueue(host, run, action.label);
}

// For a row's button, `row` has the row's `id`, and `isInView` unless a macro pressed it.
// `given` has the [input, text] of each answer that the button passes.
// A `scene` may have the `targets`, or `pick(scene, run, then)` to choose them; the `sender`; its own address as `self`;
// and what sending/receiving.js adds.
// The queue is not held while the player answers or picks, since a cancelled prompt never calls back.
export function press(host, action, row = {}, given = [], scene = {}) {
  const answers = new Map(given);
  const start = () => begin(host, { action, row, answers, scene });
  const inputs = Object.entries(action.inputs);
  if (!scene.pick && inputs.every(([name, input]) => input.stored || answers.has(name))) return start();
  const reads = reaching(action.picks).concat(reaching(action.picksOwn, THIS_ROW));
  const job = (done) =>
    readPlanned(host, (kind) => makePlan([], reads, false, kind), row.id, null, (plan, snapshot) => {
      // The options may come from rows that an upgrade is about to move.
      if (isOutdated(snapshot)) return openCharacter(host, (isOurs) => (isOurs ? job(done) : done(start())));
      if (!isFor(action, plan.kind)) return done(start());
      const run = new ActionRun(new Character(host, plan, snapshot, row.id), action, [], false);
      if (plan.lists.includes(action.list)) run.values.row = run.character.findRow(action.list, row.id) || new Record(run.character, action.list, { texts: new Map() });
      const prompted = inputs.filter(([, input]) => !input.stored);
      askFor(run, prompted, answers, () => (scene.pick && prompted.every(([name]) => run.made(name)) ? scene.pick(scene, run, start) : start()));
      return done();
    });
  return enqueue(host, job, action.label);
}
