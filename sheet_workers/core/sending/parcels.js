// An action on its way to a character, as text that survives a link in chat (X7).
// A parcel is { time, nonce, to, action, inputs, row, recipient, sender, targets }. Its `inputs` are a Map of
// texts. Each address is { character, token }, and a target's has its `name` too.
import { hashOf } from "../fields.js";
import { RULES } from "../rules.js";

export const DAMAGED_BUTTON = "This button is damaged, so nothing was changed.";
const OUTDATED = "This button is from another version of the sheet, so nothing was changed.";

const packed = (text = "") => text.replace(/[^A-Ya-z0-9]/g, (letter) => `Z${letter.charCodeAt(0).toString(36)}Z`);
const unpacked = (text) => text.replace(/Z([a-z0-9]+)Z/g, (_, code) => String.fromCharCode(parseInt(code, 36)));
const sealOf = (body) => hashOf(body, 2166136261).toString(36);

export const newParcel = (parts) =>
  Object.assign({ time: Date.now(), nonce: Math.random().toString(36).slice(2, 10), recipient: {}, sender: {}, targets: [] }, parts);

export function parcelText({ time, nonce, to, action, inputs, row, recipient, sender, targets }) {
  const answers = Object.keys(RULES.actions[action].inputs).map((name) => (inputs.get(name) === undefined ? "" : `v${inputs.get(name)}`));
  const addresses = [].concat(...[recipient, sender, ...targets].map(({ character, token, name }, place) => [character, token, place > 1 ? name : ""]));
  const body = ["rp", RULES.build, time.toString(36), nonce, to, action, row, ...answers, ...addresses].map(packed).join("-");
  return `${body}-${sealOf(body)}`;
}

// Gives the parcel, or its `fault`. The seal tells damage, not forgery: anyone can type one (X8).
export function readParcel(text) {
  const [, body, seal] = /^(rp-[A-Za-z0-9-]+)-([a-z0-9]+)$/.exec(String(text)) || [];
  if (!body || seal !== sealOf(body)) return { fault: DAMAGED_BUTTON };
  const [, build, time, nonce, to, action, row, ...rest] = body.split("-").map(unpacked);
  if (build !== RULES.build) return { fault: OUTDATED };
  if (!Object.keys(RULES.actions).includes(action) || !/^[a-z0-9]{1,12}$/.test(time) || !/^[a-z0-9]{1,12}$/.test(nonce)) return { fault: DAMAGED_BUTTON };
  const answers = Object.keys(RULES.actions[action].inputs).map((name) => [name, rest.shift()]);
  const addresses = [];
  while (rest.length) addresses.push({ character: rest.shift(), token: rest.shift() || "", name: rest.shift() || "" });
  // An id goes back into a link, so it must be nothing else.
  if (addresses.length < 2 || !addresses.every(({ character, token }) => /^[\w-]*$/.test(character + token))) return { fault: DAMAGED_BUTTON };
  const [recipient, sender, ...targets] = addresses;
  const inputs = new Map(answers.filter(([, answer]) => answer).map(([name, answer]) => [name, answer.slice(1)]));
  return { time: parseInt(time, 36), nonce, to, action, inputs, row, recipient, sender, targets };
}
