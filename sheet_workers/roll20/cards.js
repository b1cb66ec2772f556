// Writes cards as messages for the roll template.
import { resultCard } from "../core/actions/cards.js";
import { blocksOf, withEmphasis } from "../core/formatting.js";
import { asText, send, translated } from "./chat.js";

const MOST_INLINE_ROLLS = 10; // W46
// The template has as many slots, and gives a computed number these meanings: see sheet/markup.py.
const DIE_SLOTS = 40;
const BLOCK_SLOTS = 60;
const MARKS = ["", "dropped", "good", "bad"];
const TONES = ["", "critical", "success", "partial", "failure"];
const POOL_COLOURS = 4;

const filledIn = (card, fields) => fields.concat([["who", asText(card.name)]]).filter(([, value]) => value);

function message(card, fields) {
  const filled = fields.map(([name, value]) => `{{${name}=${value}}}`);
  return `${card.isWhispered ? "/w gm " : ""}&{template:rulepress} ${filled.join(" ")}`;
}

const formatted = (text) => withEmphasis(asText(text), (words, weight) => "*".repeat(weight) + words + "*".repeat(weight));
const tintOf = (colour) => (/^#([0-9a-f]{6})$/i.exec(colour) || ["", ""])[1].toLowerCase();

// Chat has no lists or tables, so each item and cell goes in a slot, with a class that draws it.
function textFields(text) {
  const blocks = blocksOf(text);
  if (!blocks.some(([style]) => style)) return [["text", formatted(text)]];
  if (blocks.length > BLOCK_SLOTS) blocks.push(["", blocks.splice(BLOCK_SLOTS - 1).map(([, words]) => words).join("\n")]);
  return [].concat(...blocks.map(([style, words], place) => [[`s${place + 1}`, style || "paragraph"], [`t${place + 1}`, formatted(words)]]));
}

// Every die, the first of each handful with its `caption`.
const diceOf = (card) =>
  [].concat(...card.pools.map((pool) => pool.dice.map((die, place) => {
    const caption = place ? "" : `${translated(pool.label)} ${pool.handful.replace("[", " [")}`.trim();
    const colour = `pool-${(pool.number % POOL_COLOURS) + 1}` + (tintOf(pool.colour) && ` sheet-tint-${tintOf(pool.colour)}`);
    // Roll20 is trusted with plain dice alone (X24).
    return Object.assign({ caption, colour, plain: `1${/d(\d+|F)/.exec(pool.handful)[0].replace("F", "3-2")}` }, die);
  })));

// With `open`, each die is an inline roll of the card's own, and what follows from them is computed (W44).
// It lists the `notes`, `values`, `details`, `banner` and `tone` that wait for the dice.
// Gives the fields and those computed values, or null if it will not fit.
function resultParts(card, open) {
  const [rolled, plain, computed] = [[], [], {}];
  const put = (name, text, isLate) => {
    if (isLate) computed[`c${name}`] = text || " ";
    else plain.push([name, formatted(text)]);
  };
  const isLate = (part, number) => Boolean(open) && open[part].includes(number);

  put("title", translated(card.title));
  put("subtitle", card.subtitle);
  put("tint", tintOf(card.colour));
  put("banner", card.banner, open && open.banner);
  if (open && open.tone) computed.ctone = TONES.indexOf(card.tone);
  else put("tone", card.tone);
  plain.push(...textFields(card.text));
  const dice = diceOf(card);
  dice.slice(0, DIE_SLOTS).forEach((die, index) => {
    const slot = index + 1;
    put(`p${slot}`, die.caption);
    put(`k${slot}`, [die.colour].concat(!open && die.mark ? `sheet-rp-${die.mark}` : []).join(" "));
    if (!open) return put(`f${slot}`, `${die.face}${die.isExploded ? "!" : ""}`);
    computed[`r${slot}`] = MARKS.indexOf(die.mark);
    return rolled.push([`r${slot}`, `[[${die.plain}]]`]);
  });
  if (dice.length > DIE_SLOTS) put("more", `and ${dice.length - DIE_SLOTS} more`);
  let heading = "";
  card.lines.filter((line) => line.value || isLate("values", line.number)).forEach((line, index) => {
    const slot = index + 1;
    if ((line.group || "") !== heading) plain.push([`g${slot}`, asText(translated((heading = line.group || ""))) || "&#160;"]);
    put(`l${slot}`, translated(line.label));
    put(`d${slot}`, line.detail, isLate("details", line.number));
    // Roll20 would round a very large number, so then the roll goes in a field that the card does not show.
    const isExact = String(Number(line.value)) === line.value;
    if (line.isTracked) rolled.push([isExact ? `v${slot}` : "turn", `[[${line.value} &{tracker}]]`]);
    if (!line.isTracked || !isExact) put(`v${slot}`, line.value, isLate("values", line.number));
  });
  put("changes", card.changes || "");
  const notes = (late) => card.notes.filter((note) => isLate("notes", note.step) === late).map((note) => note.text);
  put("notes", notes(false).join("\n"));
  if (open && open.notes.length) put("notes", notes(true).join(" "), true);

  const placeholders = Object.keys(computed).filter((name) => name[0] === "c").map((name) => [name, "[[0]]"]);
  if (open && placeholders.length + rolled.length > MOST_INLINE_ROLLS) return null;
  return { fields: filledIn(card, placeholders.concat(rolled, plain)), computed };
}

// A button with no `link` of its own presses rp-apply (X1, X4).
const linkOf = ({ label, link, character, text }) => `[${asText(label.replace(/\s+/g, " "))}](${link || ["~", character || "selected", "|rp-apply||", text].join("")})`;

// Each [name, text] for the template.
export function cardFields(card) {
  if (card.lines) return resultParts(card).fields;
  const title = ["title", asText(card.title)];
  if (card.buttons) return filledIn(card, [title, ["buttons", card.buttons.map(linkOf).join(" ")]]);
  return filledIn(card, [title, ...(card.secrets ? [["secret", "1"], ["notes", formatted(card.secrets.join("\n"))]] : [["refused", asText(card.refusal)]])]);
}

export const cardText = (card) => message(card, cardFields(card));

export const post = (card, then) => send(cardText(card), () => then());

const mayNeedMore = ({ handful }) => /^[^[]*[!r]/.test(handful);

// Where the dice to roll do not depend on each other, they are rolled on the card for everyone to see.
export function rollOnCard(open, attempt, then) {
  const rehearsal = attempt([], true);
  const card = !rehearsal.stop && rehearsal.throws.length && !rehearsal.throws.some(mayNeedMore) && resultCard(rehearsal);
  const draft = card && resultParts(card, open);
  if (!draft) return false;
  startRoll(message(card, draft.fields), ({ rollId, results }) => {
    let slot = 0;
    const run = attempt(rehearsal.throws.map(({ dice }) => dice.map(() => results[`r${++slot}`].dice[0])), false);
    finishRoll(rollId, resultParts(resultCard(run), open).computed);
    then(run);
  });
  return true;
}
