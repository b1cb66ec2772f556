// What an action sends and offers. It leaves only once the action's own changes are stored.
import { cardPart } from "../actions/cards.js";
import { toText } from "../fields.js";
import { RULES } from "../rules.js";
import { newParcel, parcelText } from "./parcels.js";

export function sendAction(run, action, to, label, values, isPrivate) {
  const addressee = { target: run.target, sender: run.scene.sender }[to];
  if (!addressee && (to === "target" || to === "sender")) return;
  const inputs = new Map(Object.entries(values).map(([name, value]) => [name, toText(value)]));
  run.sent = (run.sent || []).concat({ action, to, label, inputs, addressee, isPrivate });
}

// A button is { label, character, text }. With no `character` it is for whichever token is selected.
export function buttonFor(parcel) {
  const { label, recipient, to } = parcel;
  const whom = to === "target" ? recipient.name : !recipient.character && "selected token";
  return { label: whom ? `${label} \u2192 ${whom}` : label, character: recipient.character, text: parcelText(parcel) };
}

// The buttons have a card of their own, which says no more than whose they are. So a whisper can stay one.
export function dispatch(host, run, done) {
  const { character, scene, values } = run;
  const sender = scene.self || { character: host.characterId() };
  const parcels = (run.sent || []).map((each) => {
    const row = RULES.actions[each.action].list ? (values.row.id || character.rowId).toLowerCase() : "";
    const own = { recipient: sender, row, targets: (run.picked || []).map(({ target }) => target) };
    return newParcel(Object.assign({ sender, recipient: each.addressee || {} }, each, each.to === "self" && own));
  });
  if (!parcels.length) return done();
  const isWhispered = cardPart(run, "whisper");
  const title = (!isWhispered && cardPart(run, "title")) || run.action.label;
  const post = (some, isSecret, then) =>
    some.length ? host.post({ name: character.get("character_name"), title, isWhispered: isSecret, buttons: some.map(buttonFor) }, then) : then();
  const secret = parcels.filter(({ to, isPrivate }) => isPrivate || (isWhispered && to === "self"));
  const [offers, sent] = [true, false].map((isOffer) => parcels.filter((each) => !secret.includes(each) && (each.to === "self") === isOffer));
  return host.forward(sent, (left) => post(secret, true, () => post(left.concat(offers), false, done)));
}
