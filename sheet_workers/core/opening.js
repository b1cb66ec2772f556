// Opening a sheet: leave a newer build's character alone, migrate an older one, then work everything out.
import { Character } from "./character.js";
import { Request, changesOf } from "./host.js";
import { requestFor, wholePlan } from "./plan.js";
import { RULES } from "./rules.js";

export const NEWER_NOTICE =
  "This character was last opened with a newer version of the sheet, so this one will not change or recalculate it. Ask the GM to install the newer sheet.";

// Versions compare by their numbers, so 1.10 is after 1.9. Another system's version says nothing.
export function isNewer(system, version) {
  const [theirs, ours] = [version, RULES.version].map((text) => String(text).match(/\d+/g) || []);
  return (!system || system === RULES.name) && theirs.map((number, index) => number - (ours[index] || 0)).find(Boolean) > 0;
}

// An edit on a token, or a macro, can reach a character that this build has not opened yet.
export function isOutdated({ attributes }) {
  const version = attributes.get("rp_version");
  return version ? version !== RULES.version : RULES.migrate;
}

function refresh(host, then) {
  host.read(requestFor(wholePlan(), "", ["rp_version", "rp_system", "rp_notice"]), (snapshot) => {
    const character = new Character(host, wholePlan(), snapshot);
    const { texts, writes } = character.top;
    const isFirst = texts.get("rp_version") !== RULES.version || texts.get("rp_system") !== RULES.name;
    if (isFirst) Object.assign(writes, { rp_version: RULES.version, rp_system: RULES.name });
    if (texts.get("rp_notice") === NEWER_NOTICE) writes.rp_notice = "";
    character.fillLists();
    character.save(() => then(true), isFirst);
  });
}

// Calls back with whether the character is now this build's.
export function openCharacter(host, then) {
  host.read(new Request("", ["rp_version", "rp_system", "rp_migrated", "rp_pending"]), ({ attributes }) => {
    if (isNewer(attributes.get("rp_system"), attributes.get("rp_version"))) host.write(changesOf({ rp_notice: NEWER_NOTICE }), then);
    else if (RULES.migrate) RULES.migrate(host, attributes, () => refresh(host, then));
    else refresh(host, then);
  });
}
