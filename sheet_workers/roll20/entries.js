// A player can type at any moment of a job. What the job worked out without that entry must not replace it.
const fullName = (name) => getActiveCharacterId() + name.toLowerCase();

// The latest entry in each field whose own job has not begun.
const waiting = new Map();
// The fields in a write that is on its way to Roll20.
const beingWritten = new Set();
// For each character, the values that its last read gave.
const lastRead = new Map();

export const noteRead = (values) => lastRead.set(getActiveCharacterId(), values);

// Gives a function for the entry's turn in the queue, which tells whether a write may have landed on top of it.
export function noteEntry(name, text) {
  const key = fullName(name);
  const entry = { text, isAtRisk: beingWritten.has(key) };
  waiting.set(key, entry);
  return () => {
    const isLatest = waiting.get(key) === entry;
    if (isLatest) waiting.delete(key);
    return isLatest && entry.isAtRisk;
  };
}

// An entry's event may come after a read that already has it.
function hasUnreadEntry(name) {
  const entry = waiting.get(fullName(name));
  return entry && String((lastRead.get(getActiveCharacterId()) || {})[name]) !== entry.text;
}

export function writeAroundEntries(values, then) {
  Object.keys(values).filter(hasUnreadEntry).forEach((name) => delete values[name]);
  const keys = Object.keys(values).map(fullName);
  if (!keys.length) return then();
  keys.forEach((key) => beingWritten.add(key));
  return setAttrs(values, { silent: true }, () => {
    keys.forEach((key) => beingWritten.delete(key));
    then();
  });
}
