// Works out what to ask the player before an action runs, and what the answers count as.
import { among, same, unique } from "../builtins.js";
import { fit, readAs, toText } from "../fields.js";
import { compare, readNumber } from "../numbers.js";
import { Stop } from "./action_run.js";

const isAsked = ({ character, values }, input) => !input.when || input.when(character, values);
const fitted = (input, value) => (input.list ? value : fit(input, value));

function defaultOf({ character, values }, input) {
  return input.follow ? fitted(input, input.follow(character, values)) : input.list ? null : input.default;
}

// Null where any value of its type will do.
function offeredBy({ character, values }, input) {
  if (!input.among) return input.list ? character.rows(input.list) : null;
  return unique(input.among(character, values)).filter((each) => each !== "" && each !== null && same(each, fitted(input, each)));
}

// The answer that a prompt starts with.
function presetOf(run, input, offered) {
  const fallback = defaultOf(run, input);
  return !offered || among(fallback, offered) ? fallback : offered.length ? offered[0] : input.list ? null : "";
}

function readAnswer(run, input, text) {
  if (input.list) return text ? run.character.findRow(input.list, text) || run.refuse("That row is gone.") : undefined;
  const value = readAs(input, text);
  if (value === undefined && text && text.trim() && !input.table) run.refuse(`${input.label}: "${text}" is ${input.type.complaint.toLowerCase()}.`);
  if (value !== undefined && input.type.numeric && input.type.isPastLimit(text, input)) {
    run.refuse(`${input.label} must be at ${compare(readNumber(text), value) < 0 ? "least" : "most"} ${toText(value)}.`);
  }
  return value;
}

// An answer's value, given those before it. A blank one is the default.
export function inputValue(run, input, text) {
  if (!isAsked(run, input)) return defaultOf(run, input);
  const [value, offered] = [readAnswer(run, input, text), offeredBy(run, input)];
  if (offered && !offered.length && input.type && input.type.numeric) run.refuse(`${input.label}: there is nothing to choose from.`);
  if (value === undefined || (offered && (value === "" || !offered.length))) return presetOf(run, input, offered);
  return !offered || among(value, offered) ? value : run.refuse(`${input.label}: that is not on offer now.`);
}

// Each option is [answer, label]. Null is for an answer that is typed.
function optionsOf({ character }, input, offered) {
  if (input.list) {
    const title = (row) => (input.title && row.get(input.title)) || `Row ${character.rows(input.list).indexOf(row) + 1}`;
    return offered.map((row) => [row.id, title(row)]);
  }
  if (input.table) {
    const entries = (offered || input.table.ids).map((id) => [id, input.table.cell(id, input.title)]);
    return input.optional && !offered ? [["", "None"]].concat(entries) : entries;
  }
  if (offered) return offered.map((number) => [toText(number), toText(number)]);
  return typeof input.default === "boolean" ? [["0", "No"], ["1", "Yes"]] : null;
}

// With fewer than two options there is nothing to ask.
function questionFor(run, name, input) {
  if (!isAsked(run, input)) return null;
  const offered = offeredBy(run, input);
  const [options, preset] = [optionsOf(run, input, offered), presetOf(run, input, offered)];
  return options && options.length < 2 ? null : { name, label: input.label, options, preset: input.list ? preset.id : toText(preset) };
}

// Adds to `answers` the text of each, by input. Questions are put together until one needs another's answer.
export function askFor(run, inputs, answers, then) {
  const questions = [];
  let rest = inputs;
  try {
    for (; rest.length && !questions.some(({ name }) => (rest[0][1].needs || []).includes(name)); rest = rest.slice(1)) {
      const [name, input] = rest[0];
      const question = !answers.has(name) && questionFor(run, name, input);
      if (question) questions.push(question);
      else run.values[name] = inputValue(run, input, answers.get(name));
    }
  } catch (stop) {
    if (!(stop instanceof Stop)) throw stop;
    return then(); // the action will be refused for the same reason
  }
  if (!questions.length) return then();
  return run.character.host.ask(questions, (replies) => {
    questions.forEach(({ name }, index) => answers.set(name, replies[index]));
    askFor(run, inputs.filter(([name]) => !run.made(name)), answers, then);
  });
}
