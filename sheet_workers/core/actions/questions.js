// Works out what to ask the player before an action runs.
import { toText } from "../fields.js";

// Each option is [answer, label]. Null is for an answer that is typed.
function optionsOf(input, character) {
  if (input.list) {
    const title = (row, index) => (input.title && row.get(input.title)) || `Row ${index + 1}`;
    return character.rows(input.list).map((row, index) => [row.id, title(row, index)]);
  }
  if (input.table) {
    const ids = input.among ? Array.from(new Set(input.among(character))).filter(Boolean) : input.table.ids;
    const entries = ids.map((id) => [id, input.table.cell(id, input.title)]);
    return input.optional && !input.among ? [["", "None"]].concat(entries) : entries;
  }
  return typeof input.default === "boolean" ? [["0", "No"], ["1", "Yes"]] : null;
}

// Calls back with the text of each answer, by input. With fewer than two options there is nothing to ask.
export function askFor(inputs, character, then) {
  const answers = new Map();
  const questions = [];
  for (const [name, input] of inputs) {
    const options = optionsOf(input, character);
    if (options && options.length < 2) answers.set(name, options.length ? options[0][0] : "");
    else questions.push({ name, label: input.label, options, preset: input.list ? "" : toText(input.default) });
  }
  if (!questions.length) return then(answers);
  return character.host.ask(questions, (replies) => {
    questions.forEach(({ name }, index) => answers.set(name, replies[index]));
    then(answers);
  });
}
