// Writes a finished pass as a message for the roll template.
import { digits } from "./numbers.js";
import { RULES } from "./rules.js";

const MOST_INLINE_ROLLS = 10; // W46
const STRIP_SLOTS = 6; // as many as CARD_ROLLS gives the card's template
const MOST_THROWS_LISTED = 12;

// Keeps text from being read as a macro, a roll or markup (R27).
export const asText = (text) => text.replace(/\r/g, "").replace(/[&<>{}[\]|,#@%*`]/g, (c) => `&#${c.charCodeAt(0)};`);

export const translated = (text) => (RULES.keys && RULES.keys.has(text) && getTranslationByKey(RULES.keys.get(text))) || text;

function message(isWhispered, fields) {
  const filled = fields.filter(([, value]) => value).map(([name, value]) => `{{${name}=${value}}}`);
  return `${isWhispered ? "/w gm " : ""}&{template:rulepress} ${filled.join(" ")}`;
}

export function post(text, then) {
  startRoll(text, ({ rollId, results }) => {
    finishRoll(rollId, {});
    then(results || {});
  });
}

export const part = (run, name) => (run.action.card[name] ? run.action.card[name](run.character, run.values) : "");

export const refusalCard = (action, isWhispered, reason) =>
  message(isWhispered, [["title", asText(action.label)], ["refused", asText(reason) || "No."]]);

export const secretCard = (run) =>
  message(true, [["title", asText(run.action.label)], ["secret", "1"], ["notes", asText(run.secrets.join("\n"))]]);

// With `live`, the card's own inline rolls are the action's dice, and what follows from them is computed (W44).
// Gives the message, those computed values, and the field of each throw; or null if it will not fit.
export function resultCard(run, live) {
  const { action, character, values, throws } = run;
  const [rolled, plain, computed, homes] = [[], [], {}, new Map()];
  const put = (name, text, isLate) => {
    if (live && isLate) computed[`c${name}`] = text || " ";
    else plain.push([name, asText(text)]);
  };
  const inline = (name, thrown, extra) => {
    homes.set(thrown, name);
    rolled.push([name, `[[${thrown.handful}${extra}]]`, throws.indexOf(thrown)]);
  };

  put("title", translated(part(run, "title") || action.label));
  ["subtitle", "text"].forEach((name) => put(name, part(run, name)));
  put("tint", (/^#([0-9a-f]{6})$/i.exec(part(run, "colour")) || ["", ""])[1].toLowerCase());
  put("banner", part(run, "banner"), action.card.isBannerLate);
  const isShown = (line) => (!line.result || run.made(line.result)) && (!line.when || line.when(character, values));
  let isTrackerLost = false;
  action.card.lines.filter(isShown).forEach((line, index) => {
    const [slot, thrown] = [index + 1, live && line.isRoll && run.soleThrows.get(line.result)];
    const tracker = line.isTracked ? " &{tracker}" : "";
    put(`l${slot}`, translated(line.label));
    if (line.detail) put(`d${slot}`, line.detail(character, values), line.isDetailLate);
    if (thrown && !homes.has(thrown)) {
      inline(`v${slot}`, thrown, (thrown.modifier > 0 ? "+" : "") + (thrown.modifier || "") + tracker);
    } else if (tracker) {
      isTrackerLost = live && line.isLate;
      rolled.push([`v${slot}`, `[[${digits(values[line.result])}${tracker}]]`, throws.length]);
    } else put(`v${slot}`, line.value(character, values), line.isLate);
  });
  const notes = (isLate) => run.notes.filter((note) => Boolean(live && note.isLate) === isLate).map((note) => note.text);
  put("notes", notes(false).join("\n"));
  if (live && action.card.hasLateNotes) put("notes", notes(true).join(" "), true);

  const loose = action.hasSecrets ? [] : throws.filter((thrown) => !homes.has(thrown));
  if (live) {
    loose.forEach((thrown, index) => {
      put(`rl${index + 1}`, `${thrown.label} ${thrown.handful}`);
      inline(`r${index + 1}`, thrown, "");
    });
  } else if (loose.length <= MOST_THROWS_LISTED) {
    put("dice", loose.map(({ label, handful, faces }) => `${label} ${handful}: ${faces.join(", ")}`).join("; "));
  }
  const placeholders = Object.keys(computed).map((name) => [name, "[[0]]"]);
  const overflows = loose.length > STRIP_SLOTS || placeholders.length + rolled.length > MOST_INLINE_ROLLS;
  if (live && (overflows || isTrackerLost)) return null;
  rolled.sort((a, b) => a[2] - b[2]); // Roll20 rolls them as written, which should be the steps' order
  const text = message(part(run, "whisper"), placeholders.concat(rolled, plain));
  return { text, computed, fields: throws.map((thrown) => homes.get(thrown)) };
}
