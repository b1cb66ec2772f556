// Characters in and out: one as the sheet's own export, which Roll20 and `calc` read too, or all as a backup.

import { byId, element, listen } from "../../tabletop/page/dom.js";
import { showQuestion } from "./questions.js";
import { MADE, isStoredValues, storedValues } from "./store.js";

const BACKUP_FORMAT = 1;
const MOST_MEGABYTES = 20;

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Unlike `file.text()`, a reader knows the UTF-16 that PowerShell saves. */
const textOfFile = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsText(file);
  });

function backupIn(text) {
  try {
    const data = JSON.parse(text);
    return data.rulepress_backup ? data : null;
  } catch {
    return null;
  }
}

export class Transfer {
  constructor(play) {
    this.play = play;
    this.game = play.game;
    for (const id of ["back-up", "rescue"]) listen(id, "click", () => this.backUp());
    listen("characters", "close", () => (byId("import-report").textContent = ""));
    listen("import-text", "click", () => {
      const { report, isTaken } = this.#take(byId("pasted").value);
      if (isTaken) byId("pasted").value = "";
      byId("import-report").textContent = report;
    });
    listen("import-file", "change", async ({ target }) => {
      const reports = [];
      for (const file of [...target.files]) reports.push(`${file.name}: ${await this.#takeFile(file)}`);
      byId("import-report").textContent = reports.join("\n");
      target.value = "";
    });
  }

  export(character) {
    const name = this.play.roster.nameOf(character);
    const { text, report } = this.#press(character, "rp-export", "");
    if (!text) return showQuestion({ sort: "export", title: name, parts: [report] }, () => {});
    const box = element("textarea", { value: text, readOnly: true, ariaLabel: "The character as text" });
    const copy = element("button", { type: "button" }, "Copy");
    copy.onclick = async () => {
      box.select();
      const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
      copy.textContent = isCopied ? "Copied" : "Exported. Copy all of the box.";
    };
    const save = element("button", { type: "button", onclick: () => download(name, text) }, "Save as a file");
    showQuestion({ sort: "export", title: name, parts: [box, save, copy] }, () => {});
    box.setSelectionRange(0, 0);
    box.scrollTop = 0;
  }

  /** It holds what is stored, as it is. So it needs no rules, and suits a character of any build. */
  backUp() {
    const { built, store } = this.play;
    const characters = Object.fromEntries(store.all.map((each) => [each.id, storedValues(each)]));
    const backup = { rulepress_backup: BACKUP_FORMAT, game: built.id, system: built.name, characters };
    download(`${built.id}-${new Date().toISOString().slice(0, 10)}`, JSON.stringify(backup));
  }

  /** Uses the sheet's own box and button, and leaves the box as it was. */
  #press(character, button, text) {
    const before = { rp_transfer: character.get("rp_transfer") ?? "", rp_report: "" };
    this.game.write(character, { rp_transfer: text }, { silent: true });
    this.game.click(character, button);
    const result = { text: character.get("rp_transfer"), report: character.get("rp_report") ?? "" };
    this.game.write(character, before, { silent: true });
    return result;
  }

  async #takeFile(file) {
    if (file.size > MOST_MEGABYTES * 1e6) return `A file may hold ${MOST_MEGABYTES} MB.`;
    return textOfFile(file).then((text) => this.#take(text).report, () => "That file could not be read.");
  }

  #take(text) {
    const backup = backupIn(text);
    if (backup) return this.#restore(backup);
    const character = this.game.addCharacter({}, "");
    // The sheet empties its box once it has taken the text.
    const { text: left, report } = this.#press(character, "rp-import", text);
    const isTaken = Boolean(text.trim()) && !left;
    if (isTaken) {
      character.set("rp_replaced", "");
      this.play.store.keep(character);
      this.game.open(character);
    } else this.game.characters.delete(character.id);
    return { report, isTaken };
  }

  /** Nothing is replaced: a character that has changed since the backup comes back beside itself. */
  #restore({ rulepress_backup: format, game, system, characters }) {
    const { built, roster, store, rules } = this.play;
    const refused = (reason) => ({ report: `Nothing was imported. ${reason}`, isTaken: false });
    if (format !== BACKUP_FORMAT) return refused("That backup is from a newer page.");
    if (game !== built.id && system !== built.name) return refused(`That character is from another game, ${system}.`);
    const entries = characters?.constructor === Object && Object.entries(characters);
    if (!entries || !entries.every(([id, values]) => /^[\w-]+$/.test(id) && isStoredValues(values))) {
      return refused("That text is damaged.");
    }
    const print = (values) => JSON.stringify(Object.entries({ ...values, [MADE]: 0 }).sort());
    let added = 0;
    for (const [id, values] of entries) {
      // Compared as this build would have it, so that restoring twice adds nothing.
      const character = this.game.addCharacter(values, "", this.game.characters.has(id) ? null : id);
      rules.bringUpToDate(character);
      const prints = [values, storedValues(character)].map((each) => withoutId(print(each), character.id, id));
      if (store.all.some((each) => prints.includes(withoutId(print(storedValues(each)), each.id, id)))) {
        this.game.characters.delete(character.id);
        continue;
      }
      store.keep(character);
      added++;
    }
    roster.openLast();
    return { report: `Restored: ${added}. Here already: ${entries.length - added}.`, isTaken: true };
  }
}

/** A sheet's macro handles hold the character's own id. */
const withoutId = (text, ...ids) => ids.reduce((left, id) => left.replaceAll(id, ""), text);
