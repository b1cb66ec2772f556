// An action does not run on input that cannot be read: it would do something else than the sheet shows.
import { readAs, toText } from "../fields.js";
import { EVERY_ROW, THIS_ROW, graph, reaching, sources, spread } from "../graph.js";
import { faultWords } from "../notices.js";
import { compare, readNumber } from "../numbers.js";

// Refuses if a number or dice that the action rests on is unreadable.
export function checkFields(run) {
  const { action, character, values } = run;
  const faults = new Set();
  for (const [key, reach] of spread(reaching(action.reads).concat(reaching(action.own, THIS_ROW)), sources)) {
    const { listId, name, field } = graph.get(key);
    const records = !field.type || field.table ? [] : !listId ? [character.top] : reach === EVERY_ROW ? character.rows(listId) : [values.row];
    records.filter((record) => record.fault(name) === "unreadable").forEach((record) => faults.add(faultWords(record, name)));
  }
  if (faults.size) run.refuse([...faults].sort().join(" "));
}

// An answer's value. A blank one is the default.
export function inputValue(run, input, text) {
  if (input.list) return text ? run.character.findRow(input.list, text) || run.refuse("That row is gone.") : null;
  const value = readAs(input, text);
  if (value === undefined && text && text.trim() && !input.table) run.refuse(`${input.label}: "${text}" is ${input.type.complaint.toLowerCase()}.`);
  if (value !== undefined && input.type.numeric && input.type.isPastLimit(text, input)) {
    run.refuse(`${input.label} must be at ${compare(readNumber(text), value) < 0 ? "least" : "most"} ${toText(value)}.`);
  }
  return value === undefined ? input.default : value;
}
