// Opening a sheet: leave a newer build's character alone, upgrade an older one, then work everything out.
import { Character } from "./character.js";
import { Request } from "./host.js";
import { readPlanned } from "./kinds.js";
import { notify } from "./notices.js";
import { wholePlan } from "./plan.js";
import { RULES } from "./rules.js";
import { HISTORY_NAMES, isFromNewerRules, storedHistory } from "./upgrades/history.js";
import { finishInterrupted } from "./upgrades/journal.js";
import { upgrade } from "./upgrades/upgrade.js";

export const NEWER_NOTICE =
  "This character was last opened with a newer version of the sheet, so this one will not change or recalculate it. Ask the GM to install the newer sheet.";

// An edit on a token, or a macro, can reach a character that this build has not opened yet.
export const isOutdated = ({ attributes }) => attributes.get("rp_build") !== RULES.build;

function refresh(host, then) {
  readPlanned(host, wholePlan, "", (request) => request.add("", "rp_notice"), (plan, snapshot) => {
    const character = new Character(host, plan, snapshot);
    const notice = character.top.stored("rp_notice") || "";
    if (notice.includes(NEWER_NOTICE)) character.top.writes.rp_notice = notice.replace(NEWER_NOTICE, "").trim();
    if (isOutdated(snapshot)) Object.assign(character.top.writes, { rp_build: RULES.build, rp_version: RULES.version, rp_system: RULES.name });
    character.fillLists();
    character.save(then);
  });
}

// Calls back with whether the character is now this build's. `edited` is the key of a field whose edit led here.
export function openCharacter(host, then, edited) {
  const again = () => openCharacter(host, then);
  host.read(new Request("", HISTORY_NAMES), ({ attributes }) => {
    const history = storedHistory(attributes);
    if (finishInterrupted(host, attributes, history, edited, again)) return;
    if (isFromNewerRules(history)) notify(host, NEWER_NOTICE, () => then(false));
    else if (history.build !== RULES.build) upgrade(host, attributes, again);
    else refresh(host, () => then(true));
  });
}
