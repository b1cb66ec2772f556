// Runs the migrations that a character has not had.
import { ActionRun } from "../actions/action_run.js";
import { readAs } from "../fields.js";
import { RULES } from "../rules.js";
import { isInUse, isSameSystem, movedTo, namesOf, standingsIn } from "./history.js";

// An id counts wherever it is recorded, unless it is recorded for another system's migration of the same id.
function hasRun(migration, { systems }) {
  const isAnothers = (record, id) =>
    RULES.migrations.some((other) => other.system !== migration.system && other.ids.includes(id) && isSameSystem(record, RULES.systems[other.system]));
  return systems.some((record) => migration.ids.some((id) => record.migrations.includes(id) && !isAnothers(record, id)));
}

export const dueMigrations = (history) => RULES.migrations.filter((migration) => !hasRun(migration, history));

// The text of an old name, and whether the character ever had it.
function oldValue(source, written, input, history) {
  const { before, standings, entered, origins, fields = {} } = source;
  // A character that skipped a version may have it under a name that is older still.
  const name = namesOf(written, input).find((each) => (standings[each] ? isInUse(standings[each]) : before.get(each))) || written;
  const [heir] = Object.entries(fields).find(([id, field]) => namesOf(id, field).includes(name)) || [];
  if (heir && entered.has(heir)) return { text: entered.get(heir).text, wasHeld: true };
  const text = movedTo(standings[name]) ? undefined : before.get(name);
  // Format 1 stored no default, yet its player saw one.
  const seen = history.sawDefaults && !standings[name] ? input.seen : undefined;
  if (heir === name || (heir && origins.has(heir))) {
    // Whatever is under a name that is still in use may be just today's default.
    return { text: source.stored(heir), wasHeld: origins.has(heir) || (history.wasPlayed && !history.isExact) };
  }
  return { text: text === undefined ? seen : text, wasHeld: isInUse(standings[name]) || text || seen !== undefined };
}

// The character, each row of a list, or each row of a list that is gone.
function recordsOf({ list, from }, character, snapshot, history) {
  if (list) return character.rows(list).filter((row) => row.before);
  if (!from) return [character.top];
  return snapshot.lists.get(from).map(({ id, texts, standings }) => ({ id, before: texts, standings: standings || standingsIn(history, from) }));
}

// Gives what the migrations have to say.
export function migrate(character, snapshot, history) {
  const notes = [];
  character.isMigrating = true;
  character.edits++;
  for (const migration of dueMigrations(history)) {
    const inputs = Object.entries(migration.old);
    for (const source of recordsOf(migration, character, snapshot, history)) {
      const found = inputs.map(([name, input]) => Object.assign({ name, input }, oldValue(source, name, input, history)));
      const gone = found.filter(({ name }) => !Object.keys(source.fields || {}).includes(name));
      if (!(found.length ? (gone.length ? gone : found).some((each) => each.wasHeld) : history.wasPlayed)) continue;
      const run = new ActionRun(character, migration, [], false);
      if (migration.list) run.values.row = source;
      for (const { name, input, text } of found) {
        const value = readAs(input, text);
        if (value === undefined && text && text.trim()) notes.push(`"${text}", stored as ${name}, could not be read and was not converted.`);
        run.values[`old_${name}`] = value === undefined ? input.default : value;
      }
      migration.steps(character, run.values, run);
      run.added.forEach((row) => (row.source = `${migration.ids[0]} ${source.source || source.id || ""}`));
      notes.push(...run.notes.map((note) => note.text));
    }
  }
  character.isMigrating = false;
  character.edits++;
  return notes;
}
