import { element, parseHtml } from "../dom.js";
import { Emitter } from "../emitter.js";
import { MOD_SEAT, recipientsOf } from "../seats.js";
import { sanitiseChat } from "../sheet/sanitise.js";
import { MacroError } from "./dice.js";
import { ROLL_MARKER, rollOfField } from "./messages.js";
import { DEFAULT_TEMPLATE, renderTemplate, wasCritical, wasFumble } from "./templates.js";

const DARK_TEMPLATE = "sheet-rolltemplate-darkmode";
const TEMPLATE_LINK = /\[([^[\]]*)\]\(((?:[~!]|https?:)[^)]*)\)/g;
const SLOT = /<span data-(roll|computed)=(\d+)><\/span>/g;

/** The log of every message, and the pane that shows the present seat's share of it. Emits `posted` and `drawn`. */
export class Chat extends Emitter {
  /** {message, content, item, readers, clearedBy}. `readers` is null for a public message. */
  #log = [];
  #dark = false;
  #held = null;

  constructor(list, game, sendMacro) {
    super();
    this.list = list;
    this.game = game;
    this.sendMacro = sendMacro;
    game.on("sat", () => this.#redraw());
  }

  /** What the present seat has been sent, shown or not. */
  get entries() {
    return this.#log.filter((entry) => reaches(entry, this.game.seat));
  }

  post(message) {
    try {
      if (message.hidden) this.#record({ message, content: element("div"), readers: [message.seat] });
      else this.#show(message, message.template === null ? this.#plain(message) : this.#card(message));
    } catch (error) {
      if (!(error instanceof MacroError)) throw error;
      this.game.report(error.kind, error.message);
      this.notice(error.message, message.seat);
    }
    this.emit("posted", message);
  }

  /** An error, which only the seat that caused it sees. */
  notice(text, seat) {
    const empty = {
      hidden: false,
      whisperTo: null,
      template: null,
      rolls: [],
      fields: new Map(),
      computed: new Map(),
    };
    this.#show({ ...empty, speaker: "Tabletop", style: "notice" }, text, [seat]);
  }

  /** Empties these seats' views, by default the present one's. */
  clear(seats = [this.game.seat]) {
    for (const entry of this.#log) for (const seat of seats) entry.clearedBy.add(seat);
    const everyone = [...this.game.seats.values()];
    this.#log = this.#log.filter((entry) => everyone.some((seat) => reaches(entry, seat)));
    this.#redraw();
  }

  /** The latest messages as plain data. A card is kept as it was drawn, since its template may change. */
  describe(most) {
    const ids = (seats) => seats && [...seats].map((seat) => seat.id);
    return this.#log
      .filter(({ item }) => item)
      .slice(-most)
      .map(({ message: { speaker, style, whisperTo, rollId, seat, character }, content, readers, clearedBy }) => ({
        message: { speaker, style, whisperTo, rollId, seat: seat?.id, character: character && { id: character.id } },
        html: content.innerHTML,
        readers: ids(readers),
        clearedBy: ids(clearedBy),
      }));
  }

  /** Takes what `describe` gave. Nobody hears these again. */
  restore(described) {
    const { seats } = this.game;
    const present = (ids) => ids && ids.flatMap((id) => seats.get(id) ?? []);
    for (const { message, html, readers, clearedBy } of described) {
      this.#show({ ...message, seat: seats.get(message.seat) }, parseHtml(html), present(readers));
      this.#log.at(-1).clearedBy = new Set(present(clearedBy));
    }
    this.#redraw();
  }

  /** Keeps new messages out of the pane until `release`. */
  hold() {
    this.#held ??= [];
  }

  release() {
    const held = this.#held ?? [];
    this.#held = null;
    for (const entry of held) this.#draw(entry);
  }

  speakerOf(message) {
    return message.seat === this.game.seat ? "You" : message.speaker;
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

  /** The sender sees a whisper too (R24). */
  #readersOf({ whisperTo, seat }) {
    if (whisperTo === null) return null;
    const recipients = recipientsOf(whisperTo, this.game);
    // Someone who tries a sheet alone may well whisper to a player who is not there.
    if (!recipients.length && (seat === MOD_SEAT || this.game.seats.size > 1))
      this.game.report("macro", `No player or character is called "${whisperTo}", so the whisper was lost (R24).`);
    return [seat, ...recipients];
  }

  #show(message, body, readers = this.#readersOf(message)) {
    const content = element("div", { className: "tt-content" }, body);
    const item = element("li", { className: "tt-message" }, element("div", { className: "tt-by" }), content);
    if (message.style) item.classList.add(`tt-${message.style}`);
    item.classList.toggle("tt-whisper", message.whisperTo !== null);
    item.addEventListener("click", (event) => this.#followLink(event, message));
    this.#record({ message, content, item, readers });
  }

  #record(parts) {
    const entry = { ...parts, clearedBy: new Set() };
    this.#log.push(entry);
    if (this.#held) this.#held.push(entry);
    else this.#draw(entry);
    if (entry.item?.isConnected) this.emit("drawn");
  }

  #draw(entry) {
    const { message, item } = entry;
    if (!item || !reaches(entry, this.game.seat)) return;
    const recipient = message.whisperTo === null ? "" : ` (to ${message.whisperTo})`;
    item.firstChild.textContent = this.speakerOf(message) + recipient;
    this.list.append(item);
  }

  #redraw() {
    this.list.replaceChildren();
    for (const entry of this.#log) this.#draw(entry);
    this.setDark(this.#dark);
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
    // A template's own markup may hold bold text, links and buttons too, with placeholders inside them (R26, X2).
    const html = renderTemplate(bold(source), message, { text: markup, computed }).replace(TEMPLATE_LINK, link);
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
    for (const button of fragment.querySelectorAll("a[href*='<span data-']")) {
      const address = button.getAttribute("href").replace(SLOT, (slot, kind, index) => {
        const name = [...message.fields.keys()][index];
        if (kind === "roll") return message.rolls[index]?.total ?? "";
        return message.computed.get(name) ?? rollOfField(message, name)?.total ?? "";
      });
      // A bracket probably ends the link (X7).
      button.setAttribute("href", address.split(")")[0]);
    }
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
      const [call, ...payload] = target.slice(1).split("||");
      const originalRollId = payload.length ? payload.join("||") : message.rollId; // X6
      this.game.clicks++;
      this.sendMacro(`%{${call}}`, { character: this.game.characters.get(message.character?.id), originalRollId });
    } else if (target.startsWith("!")) {
      this.game.clicks++;
      this.sendMacro(target, {});
    } else {
      window.open(target, "_blank", "noopener");
    }
  }
}

const reaches = ({ readers, clearedBy }, seat) => (!readers || readers.includes(seat)) && !clearedBy.has(seat);

const quoted = (address) => `"${address.replaceAll('"', "&quot;")}"`;
const link = (whole, label, address) =>
  /^https?:.*\.(png|jpe?g|gif)$/i.test(address) ? `<img src=${quoted(address)}>` : `<a href=${quoted(address)}>${label}</a>`;
const bold = (text) => text.replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>");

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
  const marked = text
    .replace(ROLL_MARKER, "<span data-roll=$1></span>")
    .replace(/\[([^[\]]*)\]\(([^)]+)\)/g, link)
    .replace(/``(.+?)``/g, "<code>$1</code>");
  return bold(marked)
    .replace(/\*(.+?)\*/g, "<em>$1</em>")
    .replace(/\r?\n/g, "<br>");
}
