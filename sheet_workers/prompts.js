// Asks the player for an action's inputs, in a message that chat does not show (W47).
import { asText, post, translated } from "./cards.js";
import { toText } from "./fields.js";

// Each option is [answer, label]. Only its index travels through Roll20, so any label is safe.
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

function query(input, options) {
  const oneLine = (text) => asText(text.replace(/\s+/g, " "));
  if (!options) return `?{${oneLine(translated(input.label))}|${oneLine(toText(input.default))}}`;
  const items = options.map(([, label], index) => `${oneLine(label)},${index}`);
  // Roll20 selects the first option, so the default moves there.
  const preset = input.list ? -1 : options.findIndex(([answer]) => answer === toText(input.default));
  if (preset > 0) items.unshift(...items.splice(preset, 1));
  return `?{${oneLine(translated(input.label))}|${items.join("|")}}`;
}

// Calls back with the text of each answer, by input. If the player cancels, it never does.
export function ask(inputs, character, then) {
  const answers = new Map();
  const questions = [];
  for (const [name, input] of inputs) {
    const options = optionsOf(input, character);
    // Roll20 would read a list of one as a text box.
    if (options && options.length < 2) answers.set(name, options.length ? options[0][0] : "");
    else questions.push({ name, options, text: query(input, options) });
  }
  if (!questions.length) return then(answers);
  // The answer comes back as a label; the colon keeps a blank one from being an empty label.
  const fields = questions.map(({ text }, index) => `{{q${index}=[[0[:${text}]]]}}`);
  return post(`! ${fields.join(" ")}`, (results) => {
    questions.forEach(({ name, options }, index) => {
      const label = /\[:([^\]]*)/.exec((results[`q${index}`] || {}).expression || "");
      const typed = label && label[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
      if (label) answers.set(name, options ? (options[typed] || [])[0] : typed);
    });
    then(answers);
  });
}
