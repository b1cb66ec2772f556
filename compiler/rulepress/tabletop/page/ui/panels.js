// The controls around the sheet, for people.

import { byId, element } from "../dom.js";
import { MACRO_DRAG_TYPE } from "../sheet/view.js";

const PROBLEMS_SHOWN = 20;

export function connectPanels(tabletop) {
  connectCharacters(tabletop);
  connectWindow(tabletop);
  connectChat(tabletop);
  connectToken(tabletop);
  connectTracker(tabletop);
  connectProblems(tabletop);
  connectMacroBar(tabletop);
}

const listen = (id, event, listener) => byId(id).addEventListener(event, listener);

function connectCharacters(tabletop) {
  const { game } = tabletop;
  const options = new WeakMap();
  const showName = (character) => {
    if (!options.has(character))
      options.set(character, byId("characters").appendChild(new Option("", character.id)));
    options.get(character).text = character.name;
    if (character !== game.opened) return;
    byId("characters").value = character.id;
    byId("name").value = character.name;
  };
  game.on("opened", showName);
  game.on("written", (character, keys) => keys.includes("character_name") && showName(character));
  listen("characters", "change", ({ target }) => game.open(game.characters.get(target.value)));
  listen("new-character", "click", () => game.open(game.addCharacter()));
  listen("reopen", "click", () => game.open(game.opened));
  listen("name", "change", ({ target }) => tabletop.rename(target.value));
}

/** Lists what Roll20 would store for the open character, while that fold is open. */
export function connectStored({ game }) {
  const show = () => {
    if (!byId("stored-fold").open || !game.opened) return;
    const wanted = byId("stored-filter").value.trim().toLowerCase();
    const entries = Object.entries(game.opened.stored())
      .filter(([name]) => name.toLowerCase().includes(wanted))
      .sort(([a], [b]) => a.localeCompare(b));
    byId("stored").replaceChildren(
      ...entries.map(([name, value]) => element("li", {}, name, element("b", {}, String(value)))),
    );
  };
  for (const event of ["opened", "written", "rows"]) game.on(event, show);
  listen("stored-fold", "toggle", show);
  listen("stored-filter", "input", show);
}

function connectWindow(tabletop) {
  listen("dark", "change", ({ target }) => tabletop.setDark(target.checked));
  listen("width", "input", ({ target }) => tabletop.setWidth(target.value));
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

function connectToken({ game, tokens }) {
  const rows = [0, 1, 2].map((index) => {
    const link = element("input", {
      type: "text",
      placeholder: "attribute",
      ariaLabel: `Bar ${index + 1} attribute`,
    });
    const value = element("input", { type: "text", ariaLabel: `Bar ${index + 1} value` });
    const max = element("span");
    const fill = element("progress", { value: 0, ariaHidden: "true" });
    link.setAttribute("list", "linkable");
    link.addEventListener("change", () => tokens.linkBar(index, link.value.trim()));
    value.addEventListener("change", () => tokens.setBar(index, value.value.trim()));
    byId("bars").append(element("div", { className: "tt-bar" }, link, value, max, fill));
    return { link, value, max, fill };
  });
  tokens.on("bars", () => {
    byId("selected").checked = Boolean(tokens.selected);
    byId("bars").disabled = !tokens.selected;
    const bars = tokens.selected ? tokens.bars() : [];
    bars.forEach((bar, index) => {
      const { link, value, max, fill } = rows[index];
      link.value = bar.attribute;
      value.value = bar.value;
      max.textContent = bar.max && `/ ${bar.max}`;
      fill.value = Number(bar.max) > 0 ? Math.min(1, bar.value / bar.max) || 0 : 0;
    });
  });
  listen("selected", "change", ({ target }) => tokens.select(target.checked ? game.opened : null));
  listen("bars", "focusin", () => {
    const names = Object.keys(tokens.selected.stored()).filter((name) => !/^(repeating)?_|_max$/.test(name));
    byId("linkable").replaceChildren(...names.sort().map((name) => new Option(name)));
  });
}

function connectTracker({ tokens }) {
  tokens.on("turns", () => {
    const turns = [...tokens.turns].sort((a, b) => b[1] - a[1]);
    byId("turns").replaceChildren(
      ...turns.map(([{ name }, value]) => element("li", {}, name, element("b", {}, value))),
    );
  });
  listen("clear-turns", "click", () => tokens.clearTurns());
}

function connectProblems({ game }) {
  game.on("problems", () => {
    const latest = game.problems.slice(-PROBLEMS_SHOWN);
    byId("problems").replaceChildren(...latest.map(({ message }) => element("li", {}, message)));
  });
  listen("clear-problems", "click", () => game.clearProblems());
}

/** Takes roll buttons only; action buttons cannot be dragged on Roll20 either (H24). */
function connectMacroBar({ sendMacro }) {
  listen(
    "macro-bar",
    "dragover",
    (event) => event.dataTransfer.types.includes(MACRO_DRAG_TYPE) && event.preventDefault(),
  );
  listen("macro-bar", "drop", (event) => {
    event.preventDefault();
    const { label, text } = JSON.parse(event.dataTransfer.getData(MACRO_DRAG_TYPE));
    const run = element("button", { type: "button", title: text, onclick: () => sendMacro(text, {}) }, label);
    const remove = element("button", { type: "button", ariaLabel: `Remove ${label}` }, "\u00d7");
    const macro = element("span", { className: "tt-macro" }, run, remove);
    remove.addEventListener("click", () => macro.remove());
    byId("macro-bar").append(macro);
  });
}
