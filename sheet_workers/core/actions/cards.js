// What an action has to show, as plain text for the host to draw.

export const cardPart = (run, name) => (run.action.card[name] ? run.action.card[name](run.character, run.values) : "");

const nameIn = (character) => character.get("character_name");

export const refusalCard = (action, character, isWhispered, reason, title) =>
  ({ name: nameIn(character), title: title || action.label, isWhispered, refusal: reason || "No." });

export const secretCard = (run) => ({ name: nameIn(run.character), title: run.action.label, isWhispered: true, secrets: run.secrets });

// Each handful has the `label` of its roll, and `dice` with their `face`, `mark` and `isExploded`.
// Those of one roll and one label have the same `number`, by which a host can tell pools apart.
function pools({ action, character, values, throws }, lines) {
  const seen = [];
  return throws.map(({ result, handful, sides, dice }) => {
    const look = Object.assign(Object.create(null), action.card.dice)[result] || {};
    const holds = (test, die) => look[test] && look[test](character, values, die.value, sides);
    const mark = (die) => (die.isDropped || die.isRerolled ? "dropped" : die.isSuccess || holds("good", die) ? "good" : holds("bad", die) ? "bad" : "");
    const key = result + handful.replace(/^[^[]*/, " ");
    if (!seen.includes(key)) seen.push(key);
    return {
      // The name of a result that no line shows is the author's own.
      label: look.label || (lines.find((line) => line.result === result) || {}).label || "",
      handful,
      colour: look.colour ? look.colour(character, values) : "",
      number: seen.indexOf(key),
      dice: dice.map((die) => ({ face: die.value, mark: mark(die), isExploded: die.isExploded })),
    };
  });
}

// A line's `number` is its place among all the action's lines. A note has its `text` and the `step` that said it.
export function resultCard(run) {
  const { action, character, values } = run;
  const card = { isWhispered: cardPart(run, "whisper"), notes: run.notes, lines: [] };
  for (const name of ["subtitle", "banner", "text", "colour", "tone"]) card[name] = cardPart(run, name);
  card.name = nameIn(character);
  card.changes = run.scene.changes ? run.scene.changes(run) : "";
  card.title = cardPart(run, "title") || action.label;
  action.card.lines.forEach(({ label, result, when, value, detail, isTracked, group }, number) => {
    if ((result && !run.made(result)) || (when && !when(character, values))) return;
    const texts = { value: value(character, values), detail: detail ? detail(character, values) : "" };
    card.lines.push(Object.assign({ number, label, result, isTracked, group }, texts));
  });
  card.pools = action.hidesDice ? [] : pools(run, card.lines);
  return card;
}
