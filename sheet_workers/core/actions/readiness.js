// An action does not run on input that cannot be read: it would do something else than the sheet shows.
import { EVERY_ROW, THIS_ROW, graph, reaching, sources, spread } from "../graph.js";
import { faultWords } from "../notices.js";

// Refuses if a number or dice that the action rests on is unreadable.
export function checkFields(run, reads, own) {
  const { character, values } = run;
  const faults = new Set();
  for (const [key, reach] of spread(reaching(reads).concat(reaching(own, THIS_ROW)), sources, character.plan.kind)) {
    const { listId, name, field } = graph.get(key);
    const records = !field.type || field.table ? [] : !listId ? [character.top] : reach === EVERY_ROW ? character.rows(listId) : [values.row];
    records.filter((record) => record.fault(name) === "unreadable").forEach((record) => faults.add(faultWords(record, name)));
  }
  if (faults.size) run.refuse([...faults].sort().join(" "));
}
