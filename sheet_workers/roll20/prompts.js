// Asks the player questions, in a message that chat does not show (W47).
import { asText, send, translated } from "./chat.js";

const oneLine = (text) => asText(text.replace(/\s+/g, " "));

// Only an option's index travels through Roll20, so any label is safe.
function query({ name, label, options, preset }, index, all) {
  // Roll20 asks a question once and reuses the answer (R22).
  const isRepeat = all.slice(0, index).some((other) => translated(other.label) === translated(label));
  const heading = oneLine(translated(label) + (isRepeat ? ` (${name})` : ""));
  if (!options) return `?{${heading}|${oneLine(preset)}}`;
  const items = options.map(([, words], place) => `${oneLine(words)},${place}`);
  // Roll20 selects the first option, so the default moves there.
  const first = options.findIndex(([answer]) => answer === preset);
  if (first > 0) items.unshift(...items.splice(first, 1));
  return `?{${heading}|${items.join("|")}}`;
}

export function answerIn(result, options) {
  const label = /\[:([^\]]*)/.exec((result || {}).expression || "");
  if (!label) return undefined;
  const typed = label[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  return options ? (options[typed] || [])[0] : typed;
}

export function ask(questions, then) {
  // The answer comes back as a label; the colon keeps a blank one from being an empty label.
  const fields = questions.map(query).map((text, index) => `{{q${index}=[[0[:${text}]]]}}`);
  send(`! ${fields.join(" ")}`, (results) => then(questions.map(({ options }, index) => answerIn(results[`q${index}`], options))));
}
