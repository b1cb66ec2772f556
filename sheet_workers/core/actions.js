// From a press to its card and its changes.
import { ActionRun, Stop } from "./action_run.js";
import { cardPart, refusalCard, resultCard, secretCard } from "./cards.js";
import { Character } from "./character.js";
import { readAs } from "./fields.js";
import { THIS_ROW, reaching } from "./graph.js";
import { NEWER_NOTICE, isOutdated, openCharacter } from "./opening.js";
import { makePlan, newRowIn, requestFor } from "./plan.js";
import { askFor } from "./questions.js";
import { enqueue } from "./queue.js";
import { RULES } from "./rules.js";

// A row that the player added but never edited is not stored, and its id may not be written to.
// So a new row stands in for it, and replaces it if the action changes it.
function pressedRow(run, listId, id) {
  if (run.character.host.isGone(listId, id)) run.refuse("That row is gone.");
  return run.character.findRow(listId, id) || run.character.addRow(listId);
}

function settleStandIn({ character, values: { row } }) {
  if (!row || !row.isNew) return;
  if (row.entered.size || !character.holds(row)) character.removed.push({ listId: row.listId, id: character.rowId });
  else character.removeRow(row);
}

function inputValue(run, input, text) {
  if (input.list) return text ? run.character.findRow(input.list, text) || run.refuse("That row is gone.") : null;
  const value = readAs(input, text);
  return value === undefined ? input.default : value;
}

// Runs the steps from the start. Gives the run, with its `stop` if it ended early.
function attempt({ action, answers, newCharacter }, faces, isRehearsal) {
  const run = new ActionRun(newCharacter(), action, faces, isRehearsal);
  try {
    if (action.list) run.values.row = pressedRow(run, action.list, run.character.rowId);
    for (const [name, input] of Object.entries(action.inputs)) run.values[name] = inputValue(run, input, answers.get(name));
    action.steps(run.character, run.values, run);
    run.character.fillLists();
  } catch (stop) {
    if (!(stop instanceof Stop)) throw stop;
    // A refusal's card must not see the changes that it cancels.
    Object.assign(run, { stop, character: newCharacter() });
  }
  return run;
}

function commit(host, run, done) {
  settleStandIn(run);
  if (RULES.remember) RULES.remember(run);
  run.character.save(() => (run.secrets.length ? host.post(secretCard(run), done) : done()));
}

// Rolls each handful when the steps reach it, and runs them again with its faces.
function performStepwise(host, job, faces, done) {
  const run = attempt(job, faces, false);
  if (run.stop && run.stop.handful) host.roll(run.stop.handful, (more) => performStepwise(host, job, faces.concat([more]), done));
  else if (run.stop) host.post(refusalCard(job.action, cardPart(run, "whisper"), run.stop.refusal), done);
  else if (job.action.isQuiet) commit(host, run, done);
  else host.post(resultCard(run), () => commit(host, run, done));
}

// A host may roll the dice on the card itself. It then calls back with the finished run, and gives true at once.
function perform(host, job, done) {
  const isRolled = host.rollOnCard && host.rollOnCard((...dice) => attempt(job, ...dice), (run) => commit(host, run, done));
  if (!isRolled) performStepwise(host, job, [], done);
}

function begin(host, action, rowId, form, answers) {
  const adds = (action.adds || []).map(newRowIn);
  const changed = reaching(action.writes).concat(reaching(action.writesOwn, THIS_ROW), ...adds);
  const plan = makePlan(changed, reaching(action.reads).concat(reaching(action.own, THIS_ROW)), false);
  const request = requestFor(plan, rowId, ["rp_version"].concat(action.isUndo ? "rp_undo" : []));
  Object.values(form).forEach((name) => request.add(action.list, name, false));
  const job = (done) =>
    host.read(request, (snapshot) => {
      if (isOutdated(snapshot)) {
        return openCharacter(host, (isOurs) => (isOurs ? job(done) : host.post(refusalCard(action, false, NEWER_NOTICE), done)));
      }
      const newCharacter = () => new Character(host, plan, snapshot, rowId);
      const holder = action.list ? newCharacter().findRow(action.list, rowId) : newCharacter().top;
      for (const [input, name] of Object.entries(form)) answers.set(input, holder && holder.stored(name));
      return perform(host, { action, answers, newCharacter }, done);
    });
  enqueue(host, job);
}

// `form` gives the stored name of each input that is not asked for.
// The queue is not held while the player answers, since a cancelled prompt never calls back.
export function press(host, action, rowId, form) {
  const asked = Object.entries(action.inputs).filter(([name]) => !Object.keys(form).includes(name));
  if (!asked.length) return begin(host, action, rowId, form, new Map());
  const plan = makePlan([], reaching(action.picks), false);
  return enqueue(host, (done) =>
    host.read(requestFor(plan, "", []), (snapshot) => {
      askFor(asked, new Character(host, plan, snapshot), (answers) => begin(host, action, rowId, form, answers));
      done();
    })
  );
}
