import { Emitter } from "./emitter.js";
import { PAGE_ID } from "./tokens.js";

export const turnOf = (token, value) => ({ id: token.id, pr: value, custom: "", _pageid: PAGE_ID });
const valueOf = (entry) => Number(entry?.pr) || 0;

/** The turn order, kept as Roll20 keeps it (R23, M15). The first entry is current. Emits `changed`. */
export class Tracker extends Emitter {
  entries = [];

  constructor(tokens) {
    super();
    this.tokens = tokens;
    tokens.on("removed", (token, source) => {
      const others = this.entries.filter(({ id }) => id !== token.id);
      if (others.length < this.entries.length) this.set(others, source);
    });
  }

  get turns() {
    return this.entries.map((entry) => {
      const token = this.tokens.all.get(entry.id);
      return { name: token?.name ?? String(entry.custom ?? ""), value: valueOf(entry), token: token?.id ?? "" };
    });
  }

  set(entries, source = "player") {
    this.entries = entries;
    this.emit("changed", source);
  }

  /** `operation` is "=", "+" or "-". */
  roll(token, operation, total) {
    const index = this.entries.findIndex(({ id }) => id === token.id);
    const base = operation === "=" ? 0 : valueOf(this.entries[index]);
    const entry = turnOf(token, operation === "-" ? base - total : base + total);
    this.set(index < 0 ? [...this.entries, entry] : this.entries.with(index, entry));
  }

  next() {
    this.set([...this.entries.slice(1), ...this.entries.slice(0, 1)]);
  }

  sort() {
    this.set(this.entries.toSorted((a, b) => valueOf(b) - valueOf(a)));
  }
}
