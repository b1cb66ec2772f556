// The controls around the sheet, for people.

import { byId, element, listen } from "../dom.js";
import { MACRO_DRAG_TYPE } from "../sheet/view.js";
import { connectCharacters } from "./character-panel.js";
import { connectSeats } from "./seat-panel.js";
import { connectTokens } from "./token-panel.js";

const PROBLEMS_SHOWN = 20;

export function connectPanels(tabletop) {
  connectSeats(tabletop);
  connectCharacters(tabletop);
  connectWindow(tabletop);
  connectChat(tabletop);
  connectTokens(tabletop);
  connectMod(tabletop);
  connectTracker(tabletop);
  connectProblems(tabletop);
  connectMacroBar(tabletop);
}

/** Lists what Roll20 would store for the open character, while that fold is open. */
export function connectStored({ game }) {
  const show = () => {
    if (!byId("stored-fold").open) return;
    const wanted = byId("stored-filter").value.trim().toLowerCase();
    const entries = Object.entries(game.opened?.stored() ?? {})
      .filter(([name]) => name.toLowerCase().includes(wanted))
      .sort(([a], [b]) => a.localeCompare(b));
    byId("stored").replaceChildren(
      ...entries.map(([name, value]) => element("li", {}, name, element("b", {}, String(value)))),
    );
  };
  for (const event of ["opened", "sat", "written", "rows"]) game.on(event, show);
  listen("stored-fold", "toggle", show);
  listen("stored-filter", "input", show);
}

function connectWindow(tabletop) {
  listen("dark", "change", ({ target }) => tabletop.setDark(target.checked));
  listen("width", "input", ({ target }) => tabletop.setWidth(target.value));
  listen("fit", "change", ({ target }) => tabletop.setWidth(target.checked ? null : byId("width").value));
}

function connectChat({ chat, rolls, sendMacro }) {
  listen("say", "keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    sendMacro(event.target.value, {});
    event.target.value = "";
  });
  listen("clear-chat", "click", () => chat.clear());
  listen(
    "dice",
    "input",
    ({ target }) => (rolls.cup.fixed = (target.value.match(/-?\d+/g) ?? []).map(Number)),
  );
  rolls.cup.on("drawn", () => (byId("dice").value = rolls.cup.fixed.join(", ")));
}

function connectMod({ mod }) {
  mod.on("status", () => {
    byId("mod-switch").hidden = mod.script === null;
    byId("mod").checked = mod.running;
  });
  listen("mod", "change", ({ target }) => mod.run(target.checked));
}

function connectTracker({ tokens, tracker }) {
  const show = () =>
    byId("turns").replaceChildren(
      ...tracker.turns.map(({ name, value }) => element("li", {}, name, element("b", {}, value))),
    );
  tracker.on("changed", show);
  tokens.on("changed", (token) => tracker.entries.some(({ id }) => id === token.id) && show());
  listen("next-turn", "click", () => tracker.next());
  listen("sort-turns", "click", () => tracker.sort());
  listen("clear-turns", "click", () => tracker.set([]));
}

function connectProblems({ game }) {
  const list = (id, messages) =>
    byId(id).replaceChildren(...messages.slice(-PROBLEMS_SHOWN).map((message) => element("li", {}, message)));
  game.on("problems", () => {
    const [problems, gaps] = [game.problems, game.gaps].map((reports) => reports.map(({ message }) => message));
    // The panel may be folded, or scrolled past.
    byId("problem-count").textContent = problems.length || "";
    list("problems", problems);
    byId("gaps").hidden = !gaps.length;
    list("gap-list", [...new Set(gaps)]);
  });
  listen("clear-problems", "click", () => game.clearProblems());
}

/** Takes roll buttons only; action buttons cannot be dragged on Roll20 either (H24). */
function connectMacroBar({ game, sendMacro }) {
  const shown = (macro) => {
    const { label, text } = macro;
    const run = element("button", { type: "button", title: text }, label);
    const remove = element("button", { type: "button", ariaLabel: `Remove ${label}` }, "\u00d7");
    run.addEventListener("click", () => {
      game.clicks++;
      sendMacro(text, {});
    });
    remove.addEventListener("click", () => game.setMacros(game.seat.macros.filter((each) => each !== macro)));
    return element("span", { className: "tt-macro" }, run, remove);
  };
  for (const event of ["macros", "sat"])
    game.on(event, () => byId("macro-bar").replaceChildren(...game.seat.macros.map(shown)));
  listen(
    "macro-bar",
    "dragover",
    (event) => event.dataTransfer.types.includes(MACRO_DRAG_TYPE) && event.preventDefault(),
  );
  listen("macro-bar", "drop", (event) => {
    event.preventDefault();
    game.setMacros([...game.seat.macros, JSON.parse(event.dataTransfer.getData(MACRO_DRAG_TYPE))]);
  });
}
