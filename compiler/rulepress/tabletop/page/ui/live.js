// Listens for the server's builds, and loads whatever has changed.

import { byId } from "../dom.js";
import { SHEET_FILES } from "../tabletop.js";
import { showFaults } from "./faults.js";
import { keepTable } from "./saved.js";
import { Views } from "./views.js";

export function followBuilds(tabletop) {
  const views = new Views();
  let latest;
  let loaded;
  let source;
  let queue = Promise.resolve();

  async function catchUp() {
    const status = { source: "", problems: [], ...latest };
    // Another game is now served on this port, and it has characters of its own.
    if ((source ??= status.source) !== status.source) return location.reload();
    showFaults(status.problems);
    const version = SHEET_FILES.map((name) => status.versions[name]).join();
    if (version !== loaded) {
      await views.update({ ...status, building: true }); // a book in view need not wait for the sheet
      await reloadInPlace(tabletop);
      loaded = version;
    }
    if (!tabletop.game.characters.size) keepTable(tabletop, source);
    await views.update(status);
    byId("build-state").textContent = status.building ? "Building\u2026" : "Watching for saves";
  }

  const events = new EventSource("events");
  events.addEventListener("message", ({ data }) => {
    latest = JSON.parse(data);
    queue = queue.then(catchUp).catch((error) => (byId("build-state").textContent = error.message));
  });
  events.addEventListener("error", () => (byId("build-state").textContent = "The preview has stopped"));
}

/** The open tab is an attribute, so it stays by itself. Open <details> and scrolling must be restored. */
async function reloadInPlace(tabletop) {
  const { root } = tabletop.view;
  const folds = () => {
    const seen = new Map();
    return [...root.querySelectorAll("details")].map((fold) => {
      const label = fold.closest(".repitem")?.dataset.reprowid ?? fold.querySelector("summary")?.textContent;
      seen.set(label, (seen.get(label) ?? 0) + 1);
      return [`${label} ${seen.get(label)}`, fold];
    });
  };
  const wasOpen = new Map(folds().map(([key, fold]) => [key, fold.open]));
  const scrolled = [];
  for (let node = root; node; node = node.parentElement) scrolled.push([node, node.scrollTop]);
  await tabletop.load();
  for (const [key, fold] of folds()) fold.open = wasOpen.get(key) ?? fold.open;
  for (const [node, top] of scrolled) node.scrollTop = top;
}
