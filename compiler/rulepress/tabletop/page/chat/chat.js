import { element, parseHtml } from "../dom.js";
import { sanitiseChat } from "../sheet/sanitise.js";
import { MacroError } from "./dice.js";
import { ROLL_MARKER, rollOfField } from "./messages.js";
import { DEFAULT_TEMPLATE, renderTemplate, wasCritical, wasFumble } from "./templates.js";

const DARK_TEMPLATE = "sheet-rolltemplate-darkmode";

/** The chat pane, and the log of every message, shown or not. */
export class Chat {
  entries = [];
  #dark = false;

  constructor(list, game, sendMacro) {
    this.list = list;
    this.game = game;
    this.sendMacro = sendMacro;
  }

  post(message) {
    if (message.hidden) {
      this.entries.push({ message, content: element("div") });
      return;
    }
    try {
      this.#show(message, message.template === null ? this.#plain(message) : this.#card(message));
    } catch (error) {
      if (!(error instanceof MacroError)) throw error;
      this.game.report(error.kind, error.message);
      this.notice(error.message);
    }
  }

  notice(text) {
    const empty = {
      hidden: false,
      whisperTo: null,
      template: null,
      rolls: [],
      fields: new Map(),
      computed: new Map(),
    };
    this.#show({ ...empty, speaker: "Tabletop", style: "notice" }, text);
  }

  clear() {
    this.entries = [];
    this.list.replaceChildren();
  }

  setDark(dark) {
    this.#dark = dark;
    document.body.classList.toggle("tt-dark", dark);
    for (const card of this.list.querySelectorAll(".tt-content > [class^='sheet-rolltemplate-']")) {
      card.classList.toggle(DARK_TEMPLATE, dark);
    }
  }

  /** A field as a reader would see it, with totals in place of rolls. */
  fieldText(message, name) {
    const fragment = this.#fragment(markup(message.fields.get(name)), message, () => {});
    for (const lineBreak of fragment.querySelectorAll("br")) lineBreak.replaceWith("\n");
    return fragment.textContent;
  }

  #show(message, body) {
    const content = element("div", { className: "tt-content" }, body);
    const byline =
      message.whisperTo === null ? message.speaker : `${message.speaker} (to ${message.whisperTo})`;
    const item = element(
      "li",
      { className: "tt-message" },
      element("div", { className: "tt-by" }, byline),
      content,
    );
    if (message.style) item.classList.add(`tt-${message.style}`);
    item.classList.toggle("tt-whisper", message.whisperTo !== null);
    item.addEventListener("click", (event) => this.#followLink(event, message));
    this.entries.push({ message, content });
    this.list.append(item);
  }

  #plain(message) {
    const fragment = this.#fragment(markup(message.text), message, this.game.report);
    if (message.style === "roll") fragment.prepend(`rolling ${message.rolls.at(-1).expression} = `);
    return fragment;
  }

  #card(message) {
    const { template } = message;
    const source =
      this.game.sheet.templates.get(template) ?? (template === "default" ? DEFAULT_TEMPLATE : null);
    if (source === null)
      throw new MacroError("template", `The sheet has no roll template called "${template}" (R1).`);
    const names = [...message.fields.keys()];
    const computed = (name) => `<span data-computed=${names.indexOf(name)}></span>`;
    const html = renderTemplate(source, message, { text: markup, computed });
    const card = element("div", { className: `sheet-rolltemplate-${template}` });
    card.classList.toggle(DARK_TEMPLATE, this.#dark);
    card.append(this.#fragment(html, message, this.game.report));
    return card;
  }

  /** Rolls are drawn after sanitising, because their classes take no `sheet-` prefix (C15). */
  #fragment(html, message, report) {
    const fragment = parseHtml(html);
    this.game.sheet.translations.apply(fragment);
    sanitiseChat(fragment, report);
    for (const slot of fragment.querySelectorAll("[data-roll], [data-computed]")) {
      const name = [...message.fields.keys()][slot.dataset.computed];
      const roll = name === undefined ? message.rolls[slot.dataset.roll] : rollOfField(message, name);
      if (!roll) continue;
      const value = parseHtml(String(message.computed.get(name) ?? roll.total));
      sanitiseChat(value, report);
      slot.replaceWith(rollBox(roll, value));
    }
    return fragment;
  }

  #followLink(event, message) {
    const target = event.target.closest("a")?.getAttribute("href");
    if (!target) return;
    event.preventDefault();
    if (target.startsWith("~")) {
      const [call, originalRollId = message.rollId] = target.slice(1).split("||");
      this.sendMacro(`%{${call}}`, { character: message.character, originalRollId });
    } else if (target.startsWith("!")) {
      this.sendMacro(target, {});
    } else {
      window.open(target, "_blank", "noopener");
    }
  }
}

function rollBox(roll, value) {
  const [critical, fumble] = [wasCritical(roll), wasFumble(roll)];
  const faces = roll.dice.map((die) => (die.kept ? die.face : `(${die.face})`)).join(", ");
  const title = `Rolling ${roll.expression}${faces && `: ${faces}`}`;
  const box = element("span", { className: "inlinerollresult", title }, value);
  if (critical || fumble)
    box.classList.add(critical && fumble ? "importantroll" : critical ? "fullcrit" : "fullfail");
  return box;
}

/** Chat's Markdown (R26). Entities stay encoded until display, which is how they protect text (R27). */
function markup(text) {
  return text
    .replace(ROLL_MARKER, "<span data-roll=$1></span>")
    .replace(/\[([^[\]]*)\]\(([^)]+)\)/g, (link, label, address) => {
      const quoted = `"${address.replaceAll('"', "&quot;")}"`;
      return /^https?:.*\.(png|jpe?g|gif)$/i.test(address)
        ? `<img src=${quoted}>`
        : `<a href=${quoted}>${label}</a>`;
    })
    .replace(/``(.+?)``/g, "<code>$1</code>")
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>")
    .replace(/\*(.+?)\*/g, "<em>$1</em>")
    .replace(/\r?\n/g, "<br>");
}
