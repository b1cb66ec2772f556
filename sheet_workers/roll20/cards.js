// Writes cards as messages for the roll template.
import { resultCard } from "../core/actions/cards.js";
import { subtract } from "../core/numbers.js";
import { asText, send, translated } from "./chat.js";

const MOST_INLINE_ROLLS = 10; // W46
const STRIP_SLOTS = 6; // as many as CARD_ROLLS gives the card's template
const MOST_THROWS_LISTED = 12;
const MOST_FACES_LISTED = 40;

function message(card, fields) {
  const filled = fields.concat([["who", asText(card.name)]]).filter(([, value]) => value).map(([name, value]) => `{{${name}=${value}}}`);
  return `${card.isWhispered ? "/w gm " : ""}&{template:rulepress} ${filled.join(" ")}`;
}

const cutShort = (items, most) => (items.length > most ? items.slice(0, most).concat(`${items.length - most} more`) : items);

function facesText({ dice }) {
  const face = ({ value, isExploded, isSuccess }) => `${value}${isExploded ? "!" : ""}${isSuccess ? "\u2713" : ""}`;
  return cutShort(dice.map((die) => (die.isDropped || die.isRerolled ? `(${face(die)})` : face(die))), MOST_FACES_LISTED).join(", ");
}

// A throw goes by the line that shows its result. The name of a result that is not shown is the author's own.
function throwName(card, { result, handful }) {
  const line = card.lines.find((each) => each.result === result);
  return `${line ? translated(line.label) : ""} ${handful.replace("[", " [")}`.trim();
}

// Roll20 is trusted with plain dice alone (X24).
const plainDice = ({ handful }) => /^\d+d(\d+|F)/.exec(handful)[0].replace("F", 3);
const isSummed = ({ handful }) => /^\d+d\d+(\[|$)/.test(handful);
const mayNeedMore = ({ handful }) => /^[^[]*[!r]/.test(handful);

// A line's roll can be one inline roll if it is one handful plus a whole number.
function inlineRollOf(run, open, name) {
  const { step, value, throws } = run.rolls.get(name) || {};
  if (!open.sums.includes(step) || throws.length !== 1 || throws[0].isSubtracted || !isSummed(throws[0])) return null;
  const modifier = subtract(value, throws[0].total);
  return typeof modifier === "number" && Math.abs(modifier) < 1e15 ? { thrown: throws[0], extra: (modifier > 0 ? "+" : "") + (modifier || "") } : null;
}

// With `open`, the card's own inline rolls are the run's dice, and what follows from them is computed (W44).
// It lists the steps that are `sums`, and the `notes`, `values`, `details` and `banner` that wait for the dice.
// Gives the message, those computed values, and the field of each throw; or null if it will not fit.
function resultMessage(card, open, run) {
  const [rolled, plain, computed, homes] = [[], [], {}, new Map()];
  const put = (name, text, isLate) => {
    if (isLate) computed[`c${name}`] = text || " ";
    else plain.push([name, asText(text)]);
  };
  const inline = (name, thrown, extra) => {
    homes.set(thrown, name);
    computed[name] = facesText(thrown);
    plain.push([`n${name}`, asText(throwName(card, thrown))]);
    rolled.push([name, `[[${plainDice(thrown)}${extra}]]`, card.throws.indexOf(thrown)]);
  };
  const isLate = (part, number) => Boolean(open) && open[part].includes(number);

  put("title", translated(card.title));
  ["subtitle", "text"].forEach((name) => put(name, card[name]));
  put("tint", (/^#([0-9a-f]{6})$/i.exec(card.colour) || ["", ""])[1].toLowerCase());
  put("banner", card.banner, open && open.banner);
  let isTrackerLost = false;
  card.lines.forEach((line, index) => {
    const [slot, own] = [index + 1, open && inlineRollOf(run, open, line.result)];
    const tracker = line.isTracked ? " &{tracker}" : "";
    put(`l${slot}`, translated(line.label));
    put(`d${slot}`, line.detail, isLate("details", line.number));
    if (own && !homes.has(own.thrown)) inline(`v${slot}`, own.thrown, own.extra + tracker);
    else if (tracker) {
      isTrackerLost = isLate("values", line.number);
      // Roll20 would round a very large number, so then the roll goes in a field that the card does not show.
      const isExact = String(Number(line.value)) === line.value;
      rolled.push([isExact ? `v${slot}` : "turn", `[[${line.value}${tracker}]]`, card.throws.length]);
      if (!isExact) put(`v${slot}`, line.value);
    } else put(`v${slot}`, line.value, isLate("values", line.number));
  });
  const notes = (late) => card.notes.filter((note) => isLate("notes", note.step) === late).map((note) => note.text);
  put("notes", notes(false).join("\n"));
  if (open && open.notes.length) put("notes", notes(true).join(" "), true);

  const loose = card.throws.filter((thrown) => !homes.has(thrown));
  if (open) loose.forEach((thrown, index) => inline(`r${index + 1}`, thrown, ""));
  else put("dice", cutShort(loose.map((thrown) => `${throwName(card, thrown)}: ${facesText(thrown)}`), MOST_THROWS_LISTED).join("; "));
  const placeholders = Object.keys(computed).filter((name) => name[0] === "c").map((name) => [name, "[[0]]"]);
  const overflows = loose.length > STRIP_SLOTS || placeholders.length + rolled.length > MOST_INLINE_ROLLS;
  if (open && (overflows || isTrackerLost)) return null;
  rolled.sort((a, b) => a[2] - b[2]); // Roll20 rolls them as written, which should be the steps' order
  return { text: message(card, placeholders.concat(rolled, plain)), computed, fields: card.throws.map((thrown) => homes.get(thrown)) };
}

export function post(card, then) {
  if (card.lines) return send(resultMessage(card).text, () => then());
  const body = card.secrets ? [["secret", "1"], ["notes", asText(card.secrets.join("\n"))]] : [["refused", asText(card.refusal)]];
  return send(message(card, [["title", asText(card.title)], ...body]), () => then());
}

// Where the dice to roll do not depend on each other, they are rolled on the card for everyone to see.
export function rollOnCard(open, attempt, then) {
  const rehearsal = attempt([], true);
  const draft = !rehearsal.stop && rehearsal.throws.length && !rehearsal.throws.some(mayNeedMore) && resultMessage(resultCard(rehearsal), open, rehearsal);
  if (!draft) return false;
  startRoll(draft.text, ({ rollId, results }) => {
    const run = attempt(draft.fields.map((field) => results[field].dice), false);
    finishRoll(rollId, resultMessage(resultCard(run), open, run).computed);
    then(run);
  });
  return true;
}
