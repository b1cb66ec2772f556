// A Rulepress sheet leaves a character from a later version alone. An author who steps back needs a way on.

import { notify } from "./notices.js";

function historyOf(character) {
  try {
    const history = JSON.parse(character.get("rp_history"));
    return Array.isArray(history.systems) ? history : null;
  } catch {
    return null;
  }
}

/** `systems()` gives [identity, name, version] for the installed game and each that it extends. */
export function offerWayBack({ game, activity }, bin, systems) {
  const versionNow = (record) => systems().find((each) => each.slice(0, 2).includes(record?.identity))?.[2];
  const isOther = (record) => versionNow(record) !== undefined && versionNow(record) !== record.version;
  const stepBack = (character) => {
    const history = historyOf(character);
    for (const record of history.systems.filter(isOther)) record.version = versionNow(record);
    game.write(character, { rp_history: JSON.stringify(history) }, { silent: true });
    game.open(character);
  };
  const check = async () => {
    notify("newer", "");
    // By then, a sheet that takes the character has written its own version there.
    await activity.settle().catch(() => {});
    const character = game.opened;
    const record = character && historyOf(character)?.systems.find(isOther);
    if (!record || !character.get("rp_notice")) return;
    const words = `${character.name} was last opened with version ${record.version}, so this sheet leaves it alone, as it would on Roll20.`;
    notify("newer", words, {
      [`Use it with ${versionNow(record)}`]: () => stepBack(character),
      "Reset it": () => bin.reset(character),
    });
  };
  // The worker is told of an opening just after this listener is.
  for (const event of ["opened", "sat"]) game.on(event, () => queueMicrotask(check));
}
