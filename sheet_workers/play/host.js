// How the rules talk to play.html, which gives them PAGE. It answers a worker's calls for stored values too,
// so the events and storage of ../roll20 serve here as they are.
import { namesOfTarget, targetCount } from "../core/actions/targets.js";
import { cardFields } from "../roll20/cards.js";

export const askOnPage = (questions, then) => PAGE.ask(questions, then);

export function rollOnPage(handful, then, { action, stop }) {
  const [count, sides] = handful.split("d").map(Number);
  PAGE.roll({ title: action.label, count, sides, isFate: stop.isFate }, then);
}

export function postOnPage(card, then) {
  const turn = (card.lines || []).find((line) => line.isTracked && line.value);
  const lines = card.lines && card.lines.map((line) => Object.assign({}, line, { isTracked: false }));
  PAGE.post({ fields: cardFields(Object.assign({}, card, { lines })), isWhispered: Boolean(card.isWhispered) }, turn && turn.value);
  then();
}

// Nothing else is listening, so whatever is sent gets a button.
export const keepParcels = (parcels, then) => then(parcels);

export function pickOnPage(scene, run, then) {
  PAGE.pick(targetCount(run), namesOfTarget(run.action), (targets) => {
    scene.targets = targets;
    then();
  });
}
