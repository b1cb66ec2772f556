// The page's half of the Python driver: the open sheet and the logs.

import { clickOn, clickOnMark, isTick, useVisible } from "./click-targets.js";
import { DEFAULT_OPTIONS } from "./game.js";
import { sectionName, shortSectionName } from "./names.js";
import { lookAtChat, lookAtSheet } from "./sight/looking.js";

export class Automation {
  constructor(tabletop) {
    this.tabletop = tabletop;
    this.game = tabletop.game;
    this.view = tabletop.view;
    this.tokens = tabletop.tokens;
    this.activity = tabletop.activity;
    this.host = tabletop.host;
    this.host.calls = [];
    for (const parent of [document.body, this.view.root.parentElement]) disableAutofill(parent);
  }

  /** Takes `[method, arguments]` and gives `{value}` or `{error}`, as JSON, once the worker is idle. */
  async call(request) {
    const [method, parameters] = JSON.parse(request);
    try {
      this.tabletop.chat.release();
      // These must work while a worker is stuck, so that it can be replaced.
      if (!["load", "configure", "setMod"].includes(method)) await this.activity.settle();
      const value = await this[method](...parameters);
      if (method !== "configure") await this.activity.settle();
      return JSON.stringify({ value });
    } catch (error) {
      return JSON.stringify({ error: error.message });
    }
  }

  configure(options) {
    this.game.options = { ...DEFAULT_OPTIONS, ...options };
  }

  load() {
    return this.tabletop.load();
  }

  settle() {}

  newCharacter(stored, name) {
    this.game.open(this.game.addCharacter(stored, name));
    return this.game.opened.id;
  }

  reopen(id) {
    this.game.open(this.#character(id));
    this.game.clicks++;
  }

  rename(name) {
    this.game.write(this.#character(null), { character_name: name });
  }

  /** Prepares a field for `value`, and says what input the driver must send. */
  field(name, row, value) {
    const description = `field "${name}"`;
    const editable = (node) =>
      node.localName !== "span" && node.type !== "hidden" && !node.readOnly && !node.disabled;
    const all = (this.scope(row).fields.get(name.toLowerCase()) ?? []).filter(editable);
    // Beside a number box, ticks are the marks of a track. What no mark in view would set is typed.
    const boxes = all.filter((node) => node.type === "text");
    const mark = boxes.length && clickOnMark(all.filter((node) => isTick(node) && node.value === value));
    if (mark) return mark;
    const matching = boxes.length && all.some(isTick) ? boxes : all.filter((node) => node.type !== "radio" || node.value === value);
    if (all.length && !matching.length) throw new Error(`The ${description} has no option "${value}".`);
    const ticksOne = (node) => node.type === "checkbox" && node.value === value;
    const nodes = matching.some(ticksOne) ? matching.filter(ticksOne) : matching;
    return useVisible(nodes, `editable ${description}`, (node) => {
      if (node.type === "radio") return clickOn(node, description);
      if (node.type === "checkbox") {
        return node.checked === (value === true || value === node.value)
          ? { do: "nothing" }
          : clickOn(node, description);
      }
      if (node.localName === "select") return choose(node, value, description);
      node.focus({ preventScroll: true });
      node.select();
      return { do: "type" };
    });
  }

  button(name, row, script) {
    const { buttons } = this.scope(row);
    const nodes = ["act_", "roll_"].flatMap((prefix) => buttons.get(prefix + name.toLowerCase()) ?? []);
    const step = useVisible(nodes, `button "${name}"`, (node) => clickOn(node, `button "${name}"`));
    if (step.do === "click") this.setScript(script);
    return step;
  }

  sectionControl(section, kind) {
    const nodes = this.#section(section).copies.map(({ controls }) =>
      controls.querySelector(`.repcontrol_${kind}`),
    );
    const description = `${kind} button of "${section}"`;
    return useVisible(nodes, description, (node) => clickOn(node, description));
  }

  deleteControl(section, row) {
    const items = this.#section(section).rows.get(row.toLowerCase())?.items ?? [];
    const description = `delete button of row ${row}`;
    return useVisible(
      items.map((item) => item.querySelector(".repcontrol_del")),
      description,
      (node) => clickOn(node, description),
    );
  }

  /** Ends an edit or a press: text commits on blur (W10), and spare dice and answers are dropped. */
  async leave() {
    this.view.document.activeElement?.blur();
    await this.activity.settle();
    this.setScript({ dice: [], answers: [] });
  }

  async say(text, script) {
    this.setScript(script);
    this.tabletop.sendMacro(text, {});
    await this.leave();
  }

  reorder(section, rows) {
    this.game.reorder(this.#character(null), sectionName(section), rows);
  }

  rows(section) {
    return [...this.#section(section).copies[0].container.children].map((item) => item.dataset.reprowid);
  }

  screen() {
    this.#character(null);
    const sections = [...this.view.sections].map(([name, { rows }]) => [
      shortSectionName(name),
      this.rows(name).map((id) => ({ id, fields: shownIn(rows.get(id.toLowerCase())) })),
    ]);
    return { attributes: shownIn(this.view.top), sections: Object.fromEntries(sections) };
  }

  review() {
    return [this.screen(), this.calls(true), this.problems(true)];
  }

  look(sights, closely) {
    return lookAtSheet(this.tabletop, sights, closely);
  }

  unseenInChat() {
    return lookAtChat(this.tabletop);
  }

  stored(id = null) {
    return this.#character(id).stored();
  }

  chat(includeHidden, clear) {
    const { chat } = this.tabletop;
    const entries = chat.entries.filter(({ message }) => includeHidden || !message.hidden);
    const messages = entries.map(({ message, content }) => ({
      speaker: chat.speakerOf(message),
      whisper: message.whisperTo !== null,
      hidden: message.hidden,
      template: message.template,
      text: message.hidden ? message.text : content.innerText.trim(),
      html: content.innerHTML,
      fields: Object.fromEntries(
        [...message.fields.keys()].map((name) => [name, chat.fieldText(message, name)]),
      ),
      computed: Object.fromEntries(message.computed),
      dice: message.rolls.flatMap((roll) => roll.dice.map((die) => die.face)),
      expressions: message.rolls.map((roll) => roll.expression),
    }));
    if (clear) chat.clear();
    return messages;
  }

  prompts(clear) {
    return clear ? this.tabletop.queries.asked.splice(0) : this.tabletop.queries.asked;
  }

  calls(clear) {
    return clear ? this.host.calls.splice(0) : this.host.calls;
  }

  problems(clear) {
    const problems = [...this.game.reports, ...this.tabletop.rolls.unfinished()];
    if (clear) {
      this.game.clearProblems();
      this.tabletop.rolls.forgetUnfinished();
    }
    return problems;
  }

  clear() {
    this.tabletop.chat.clear([...this.game.seats.values()]);
    // Unheard by the Mod, which might answer in the chat that was just emptied.
    this.tabletop.tracker.set([], "api");
    this.prompts(true);
    this.calls(true);
    this.problems(true);
  }

  setDark(dark) {
    this.tabletop.setDark(dark);
  }

  setWidth(pixels) {
    this.tabletop.setWidth(pixels);
  }

  setScript({ dice, answers, targets = null }) {
    for (const id of targets ?? []) if (id !== null) this.tokens.get(id);
    this.tabletop.rolls.cup.fixed = dice;
    this.tabletop.queries.script = answers;
    this.tabletop.targets.script = targets;
    this.tabletop.mod.shareDice();
  }

  /** Null is the open one. */
  #character(id) {
    if (id !== null) return this.game.character(id);
    if (!this.game.opened) throw new Error(`${this.game.seat.name} has no sheet open.`);
    return this.game.opened;
  }

  #section(name) {
    this.#character(null);
    if (!this.view.sections.has(sectionName(name))) throw new Error(`The sheet has no section "${name}".`);
    return this.view.sections.get(sectionName(name));
  }

  scope(row) {
    this.#character(null);
    if (row === null) return this.view.top;
    const scope = [...this.view.sections.values()]
      .map(({ rows }) => rows.get(row.toLowerCase()))
      .find(Boolean);
    if (!scope) throw new Error(`The sheet has no row ${row}.`);
    return scope;
  }
}

/**
 * Chromium's autofill classifies every field whenever a form changes, which costs more than the edit, and no
 * flag stops it. It does skip a form of over 200 fields. These extra ones are outside the sheet.
 */
function disableAutofill(parent) {
  parent.insertAdjacentHTML("beforeend", `<div hidden>${"<input>".repeat(201)}</div>`);
}

/** A select's pop-up is outside the page, so this sends the events that Playwright's select_option does. */
function choose(select, value, description) {
  const options = [...select.options].filter((option) => !option.disabled);
  const option = options.find((item) => item.value === value) ?? options.find((item) => item.text === value);
  if (!option) throw new Error(`The ${description} has no option "${value}".`);
  if (!option.selected) {
    option.selected = true;
    for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
  }
  return { do: "nothing" };
}

function shownIn(scope) {
  return Object.fromEntries([...scope.fields].map(([name, nodes]) => [name, shownBy(nodes)]));
}

/** Read from the DOM alone. A hidden input is used only when no other control has its name. */
function shownBy(nodes) {
  const first = nodes.find((candidate) => candidate.type !== "hidden") ?? nodes[0];
  const node = (isTick(first) && nodes.find((candidate) => candidate.type === "text")) || first;
  if (node.localName === "span") return node.textContent;
  if (!isTick(node)) return node.value;
  return nodes.find((candidate) => candidate.checked)?.value ?? (node.type === "checkbox" ? "0" : "");
}
