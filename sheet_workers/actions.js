// From a click to its card and its changes.
import { part, post, refusalCard, resultCard, secretCard } from "./cards.js";
import { Character } from "./character.js";
import { rowEvent } from "./edits.js";
import { readAs } from "./fields.js";
import { THIS_ROW, reaching } from "./graph.js";
import { NEWER_NOTICE, isOutdated, openCharacter } from "./opening.js";
import { Performance, Stop } from "./performance.js";
import { makePlan, newRowIn } from "./plan.js";
import { enqueue } from "./queue.js";
import { Record } from "./record.js";
import { RULES } from "./rules.js";
import { deletedRows, read, rowKey, rowPrefix } from "./storage.js";

// A row that was added but never edited is not stored (H29), and its id arrives in lower case, which
// must not be written (W33). So a new row stands in for it, and replaces it if the action changes it.
function pressedRow(run, listId, id) {
  if (deletedRows.has(rowKey(id))) run.refuse("That row is gone.");
  return run.character.findRow(listId, id) || run.character.addRow(listId);
}

function settleStandIn(run, id) {
  const { character, values } = run;
  if (!values.row || !values.row.isNew) return;
  if (values.row.entered.size || !character.holds(values.row)) {
    character.removed.push(new Record(character, values.row.listId, id));
  } else character.removeRow(values.row);
}

function inputValue(run, input, text) {
  if (input.list) return text ? run.character.findRow(input.list, text) || run.refuse("That row is gone.") : null;
  const value = readAs(input, text);
  return value === undefined ? input.default : value;
}

// Gives the pass, with its `stop` if it ended early.
function pass({ action, snapshot, answers }, faces, isRehearsal) {
  const run = new Performance(new Character(snapshot), action, faces, isRehearsal);
  try {
    if (action.list) run.values.row = pressedRow(run, action.list, snapshot.rowId);
    for (const [name, input] of Object.entries(action.inputs)) run.values[name] = inputValue(run, input, answers.get(name));
    action.steps(run.character, run.values, run);
    if (RULES.hasFills) run.character.fillLists();
  } catch (stop) {
    if (!(stop instanceof Stop)) throw stop;
    // A refusal's card must not see the changes that it cancels.
    Object.assign(run, { stop, character: new Character(snapshot) });
  }
  return run;
}

function commit(run, done) {
  settleStandIn(run, run.character.rowId);
  if (RULES.remember) RULES.remember(run);
  run.character.save(() => (run.secrets.length ? post(secretCard(run), done) : done()));
}

// Rolls each handful out of sight when the steps reach it, then posts the card.
function performStepwise(job, faces, done) {
  const run = pass(job, faces, false);
  if (run.stop && run.stop.handful) {
    post(`! {{dice=[[${run.stop.handful}]]}}`, (results) => performStepwise(job, faces.concat([results.dice.dice]), done));
  } else if (run.stop) post(refusalCard(job.action, part(run, "whisper"), run.stop.refusal), done);
  else if (job.action.isQuiet) commit(run, done);
  else post(resultCard(run, false).text, () => commit(run, done));
}

// Where the dice to roll do not depend on each other, they are rolled on the card for everyone to see.
function perform(job, done) {
  const rehearsal = job.action.rollsOpenly && pass(job, [], true);
  const card = rehearsal && !rehearsal.stop && rehearsal.throws.length && resultCard(rehearsal, true);
  if (!card) return performStepwise(job, [], done);
  return startRoll(card.text, ({ rollId, results }) => {
    const run = pass(job, card.fields.map((field) => results[field].dice), false);
    finishRoll(rollId, resultCard(run, true).computed);
    commit(run, done);
  });
}

function begin(action, rowId, answers) {
  const stored = Object.entries(action.inputs).filter(([, input]) => input.stored);
  const fullName = (input) => (action.list ? rowPrefix(action.list, rowId) : "") + input.stored;
  const adds = (action.adds || []).map(newRowIn);
  const changed = reaching(action.writes).concat(reaching(action.writesOwn, THIS_ROW), ...adds);
  const alsoRead = reaching(action.reads).concat(reaching(action.own, THIS_ROW));
  const moreNames = stored.map(([, input]) => fullName(input)).concat(action.isUndo ? ["rp_undo"] : []);
  const job = (done) =>
    read(makePlan(changed, alsoRead, false), rowId, moreNames.concat("rp_version"), (snapshot) => {
      if (isOutdated(snapshot)) {
        return openCharacter((isOurs) => (isOurs ? job(done) : post(refusalCard(action, false, NEWER_NOTICE), done)));
      }
      stored.forEach(([name, input]) => answers.set(name, snapshot.stored.get(fullName(input))));
      return perform({ action, snapshot, answers }, done);
    });
  enqueue(job);
}

// The queue is not held while the player answers, since a cancelled prompt never calls back.
function press(action, rowId) {
  const asked = Object.entries(action.inputs).filter(([, input]) => !input.stored);
  if (!asked.length) return begin(action, rowId, new Map());
  return enqueue((done) =>
    read(makePlan([], reaching(action.picks), false), "", [], (snapshot) => {
      action.ask(asked, new Character(snapshot), (answers) => begin(action, rowId, answers));
      done();
    })
  );
}

export function watchActions() {
  for (const action of Object.values(RULES.actions)) {
    const scope = action.list ? `${RULES.lists[action.list].section}:` : "";
    const events = [action.button].concat(action.formerButtons || []).map((button) => `clicked:${scope}${button}`);
    on(events.join(" "), (event) => press(action, action.list ? rowEvent(event)[0] : ""));
  }
}

// What a macro-bar handle runs. It names the character by id, so it survives a rename (H24, H25).
export const macroCall = (record, button) => `%{${getActiveCharacterId()}|${record.prefix.toLowerCase()}${button}}`;
