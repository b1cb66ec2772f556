// Makes changes whole, although a host may be cut off after any part of a write.
// They are first stored in rp_pending, new row ids included. The next opening then writes just the same again.
import { readJson } from "../fields.js";
import { changesOf } from "../host.js";

function finish(host, { changes, history }, then) {
  host.write(changes, () => host.write(changesOf({ rp_history: JSON.stringify(history) }), () => host.write(changesOf({ rp_pending: "" }), then)));
}

// `history` is the character's once the changes are made. Its `serial` is higher than before.
export function writeWhole(host, changes, history, then) {
  // With no build noted, an edit finishes the changes before it does anything else.
  const begin = () => host.write(changesOf({ rp_pending: JSON.stringify({ changes, history }) }), () => finish(host, { changes, history }, then));
  host.write(changesOf({ rp_build: "" }), begin);
}

// Tells whether there was anything to finish. If so, it calls back. `edited` is an attribute that was just typed in.
export function finishInterrupted(host, attributes, history, edited, then) {
  const pending = readJson(attributes.get("rp_pending"));
  if (pending.writes) {
    // Format 1 stored the host's own names.
    host.write(changesOf(pending.writes), () => host.write(changesOf({ rp_migrated: pending.ids, rp_pending: "" }), then));
    return true;
  }
  // A second player's copy may be left over from changes that are already made.
  const isDue = pending.changes && pending.history && pending.history.serial > history.serial;
  if (isDue) delete pending.changes.attributes[edited];
  if (isDue) finish(host, pending, then);
  return isDue;
}
