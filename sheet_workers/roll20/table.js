// Reaches other characters: picks targets, takes the buttons in chat, and tells a Mod, if there is one.
import { namesOfTarget, targetCount } from "../core/actions/targets.js";
import { DAMAGED_BUTTON, newParcel, parcelText, readParcel } from "../core/sending/parcels.js";
import { take } from "../core/sending/receiving.js";
import { RULES } from "../core/rules.js";
import { send } from "./chat.js";
import { answerIn } from "./prompts.js";
import { SHEET } from "./sheet.js";

const KEPT_BY_MOD = "2";

// Each value comes back as a label, since junk could break a formula (X13, X15).
export function pickTargets(scene, run, then) {
  const count = targetCount(run);
  if (!count) return then();
  const names = ["token_id", "character_id", "rp_shared", "rp_who", ...namesOfTarget(run.action)];
  const labels = Array.from({ length: count }, (_, place) => (count > 1 ? `Target ${place + 1}` : "Target"));
  const fields = labels.map((label, place) => names.map((name, index) => `{{t${place}n${index}=[[0[:@{target|${label}|${name.replace(/_max$/, "|max")}}]]]}}`).join(" "));
  return send(`! &{noerror} ${fields.join(" ")}`, (results) => {
    scene.targets = labels.map((_, place) => {
      const texts = new Map(names.map((name, index) => [name, answerIn(results[`t${place}n${index}`]) || ""]));
      const [token, character] = ["token_id", "character_id"].map((name) => (/^[\w-]+$/.test(texts.get(name)) ? texts.get(name) : ""));
      return { token, character, name: texts.get("rp_who"), texts };
    });
    then();
  });
}

// With no Mod, nothing hears a command, and chat does not show it (W47).
const tellMod = (command, parcels, then) => send(`!rulepress ${command} ${parcels.map(parcelText).join(" ")}`, () => then());

export const forward = (parcels, then) => (parcels.length ? tellMod("sent", parcels, () => then(parcels)) : then([]));

// Only the Mod knows the numbers of a token that it keeps.
export function handOver({ action, row, answers, scene: { parcel, targets = [] } }, { attributes }, then) {
  const isKept = (texts) => texts && texts.get("rp_shared") === KEPT_BY_MOD;
  if (!isKept(attributes) && !targets.some(({ texts }) => isKept(texts))) return false;
  const recipient = { character: getActiveCharacterId(), token: parcel && parcel.recipient.token };
  const id = Object.keys(RULES.actions).find((each) => RULES.actions[each] === action);
  tellMod("apply", [Object.assign(newParcel({ to: "self", action: id, row: row.id }), parcel, { inputs: answers, recipient, targets })], then);
  return true;
}

function faultOf({ fault, action, recipient, to }) {
  if (fault) return fault;
  if (!(SHEET.actions[action].takenAs || []).includes(to)) return DAMAGED_BUTTON;
  return recipient.character && recipient.character !== getActiveCharacterId() && "That button is for another character.";
}

// `hostFor` gives an action's host, by its id.
export function watchCards(hostFor) {
  on("clicked:rp-apply", ({ originalRollId }) => {
    const parcel = readParcel(originalRollId);
    if (faultOf(parcel)) return SHEET.talk.post({ name: "", title: "Button", refusal: faultOf(parcel) }, () => {});
    // A follow-up keeps its targets, unless it must read them afresh.
    const picksAgain = parcel.targets.length && RULES.actions[parcel.action].targetReads;
    return take(hostFor(parcel.action), parcel, picksAgain ? { pick: SHEET.actions[parcel.action].pick } : {});
  });
}
