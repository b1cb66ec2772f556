// What an action has to show, as plain text for the host to draw.

export const cardPart = (run, name) => (run.action.card[name] ? run.action.card[name](run.character, run.values) : "");

const nameIn = (character) => character.get("character_name");

export const refusalCard = (action, character, isWhispered, reason) =>
  ({ name: nameIn(character), title: action.label, isWhispered, refusal: reason || "No." });

export const secretCard = (run) => ({ name: nameIn(run.character), title: run.action.label, isWhispered: true, secrets: run.secrets });

// A line's `number` is its place among all the action's lines. A note has its `text` and the `step` that said it.
export function resultCard(run) {
  const { action, character, values } = run;
  const card = { isWhispered: cardPart(run, "whisper"), notes: run.notes, throws: action.hasSecrets ? [] : run.throws, lines: [] };
  for (const name of ["subtitle", "banner", "text", "colour"]) card[name] = cardPart(run, name);
  card.name = nameIn(character);
  card.title = cardPart(run, "title") || action.label;
  action.card.lines.forEach(({ label, result, when, value, detail, isTracked }, number) => {
    if ((result && !run.made(result)) || (when && !when(character, values))) return;
    const texts = { value: value(character, values), detail: detail ? detail(character, values) : "" };
    card.lines.push(Object.assign({ number, label, result, isTracked }, texts));
  });
  return card;
}
