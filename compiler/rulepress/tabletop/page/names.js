// Roll20's names for rows and sections. Shared by the page and the worker.

const ID_ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const ROW_NAME = /^(repeating_[^_]+)_([^_]+)_(.+)$/i;

/** Twenty characters of mixed case, starting with a hyphen, with no underscore (W32). */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(17));
  return `-Ox${Array.from(bytes, (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join("")}`;
}

/** Splits `repeating_gear_<row>_weight` the way Roll20 does (W20). Null for a top-level name. */
export function splitRowName(name) {
  const match = ROW_NAME.exec(name);
  return match && { section: match[1].toLowerCase(), row: match[2], field: match[3].toLowerCase() };
}

export function sectionName(name) {
  const lower = name.toLowerCase();
  return lower.startsWith("repeating_") ? lower : `repeating_${lower}`;
}

export const shortSectionName = (section) => section.slice("repeating_".length);

/** The other half of a current and max pair (H11). */
export const otherHalf = (name) => (name.endsWith("_max") ? name.slice(0, -"_max".length) : `${name}_max`);

export const isBrokenRowId = (id) => id.startsWith("-") && id === id.toLowerCase();

export const commaList = (text) => String(text).split(",").filter(Boolean);

/** The page and the Mod sandbox can each work this out, so a new attribute needs no round trip. */
export const attributeId = (characterId, name) => `${characterId}:${name.toLowerCase()}`;
