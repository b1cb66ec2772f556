import { newId, splitRowName } from "./names.js";

/** What Roll20 stores for one character. Names are matched in lower case; row ids keep their case. */
export class Character {
  id = newId();
  /** The ids of the seats that control it, or "all" (M25). */
  controllers = [];
  #values = new Map();
  /** section -> lower-cased row id -> {id, stored}, oldest first. */
  #sections = new Map();

  constructor(name) {
    this.name = name;
  }

  get(key) {
    if (key === "character_name") return this.name;
    if (key === "character_id") return this.id;
    return this.#values.get(key);
  }

  /** Stores a value. Returns the row's name parts if that made a new stored row. */
  set(name, value) {
    const key = name.toLowerCase();
    if (key === "character_name") this.name = String(value);
    else if (key !== "character_id") this.#values.set(key, value);

    const parts = splitRowName(name);
    if (!parts || this.hasStoredRow(parts.section, parts.row)) return null;
    this.#rowsOf(parts.section).set(parts.row.toLowerCase(), { id: parts.row, stored: true });
    return parts;
  }

  /** Forgets both halves of an attribute. A row goes with its last one (M20). */
  erase(key) {
    for (const half of [key, `${key}_max`]) this.#values.delete(half);
    const parts = splitRowName(key);
    if (parts && ![...this.#values.keys()].some((other) => other.startsWith(`${parts.section}_${parts.row}_`)))
      this.removeRow(parts.section, parts.row);
  }

  /** A stored key, with its row's id in the original case. */
  spelling(key) {
    const parts = splitRowName(key);
    return parts ? `${parts.section}_${this.#rowsOf(parts.section).get(parts.row).id}_${parts.field}` : key;
  }

  hasStoredRow(section, id) {
    return Boolean(this.#rowsOf(section).get(id.toLowerCase())?.stored);
  }

  /** A row that is on screen only, until one of its fields is written (H29). */
  addUntouchedRow(section) {
    const id = newId();
    this.#rowsOf(section).set(id.toLowerCase(), { id, stored: false });
  }

  dropUntouchedRows() {
    for (const rows of this.#sections.values()) {
      for (const [key, row] of rows) if (!row.stored) rows.delete(key);
    }
  }

  /** Returns the values that the row held. Its id stays behind in the order attribute (W31). */
  removeRow(section, id) {
    const prefix = `${section}_${id.toLowerCase()}_`;
    const removed = [...this.#values].filter(([key]) => key.startsWith(prefix));
    for (const [key] of removed) this.#values.delete(key);
    this.#rowsOf(section).delete(id.toLowerCase());
    return Object.fromEntries(removed);
  }

  /** Lower-cased and newest first, so that code which takes this for display order is caught (W30). */
  sectionIds(section) {
    return [...this.#rowsOf(section)]
      .filter(([, row]) => row.stored)
      .map(([key]) => key)
      .reverse();
  }

  displayOrder(section) {
    const rows = this.#rowsOf(section);
    const listed = String(this.get(`_reporder_${section}`) ?? "")
      .toLowerCase()
      .split(",");
    const keys = new Set([...listed.filter((key) => rows.has(key)), ...rows.keys()]);
    return [...keys].map((key) => rows.get(key).id);
  }

  stored() {
    // Rows go first and oldest first, so that a character made from the result shows the same order.
    const rowFields = new Map();
    for (const [section, rows] of this.#sections) {
      for (const key of rows.keys()) rowFields.set(`${section}_${key}`, []);
    }
    const topLevel = [];
    for (const [key, value] of this.#values) {
      const parts = splitRowName(key);
      if (parts) rowFields.get(`${parts.section}_${parts.row}`).push([this.spelling(key), value]);
      else topLevel.push([key, value]);
    }
    return Object.fromEntries([...[...rowFields.values()].flat(), ...topLevel]);
  }

  #rowsOf(section) {
    if (!this.#sections.has(section)) this.#sections.set(section, new Map());
    return this.#sections.get(section);
  }
}
