// The box beside a long drop-down, which picks the entry whose name is typed into it.
import { changesOf } from "../core/host.js";
import { STORAGE } from "./storage.js";

const folded = (text) => text.normalize("NFD").replace(/[\u0300-\u036f\s'\u2019.:_-]/g, "").toLowerCase();

// A whole name wins over the start of one, and that over a part.
function entriesLike(text, table, title) {
  const [sought, names] = [folded(text), table.ids.map((id) => [id, folded(table.cell(id, title))])];
  const tests = [(id) => table.cell(id, title) === text, (id, name) => name === sought, (id, name) => name.startsWith(sought), (id, name) => name.includes(sought)];
  return tests.map((test) => names.filter((each) => test(...each))).find((found) => found.length) || [];
}

// `prefix` is that of the row's fields. Calls `picked` once the choice is stored; text that picks nothing stays.
export function search({ name, box, table, title }, prefix, text, picked, done) {
  const found = text.trim() ? entriesLike(text.trim(), table, title) : null;
  const isOne = found && found.length === 1;
  const remark = !found || isOne ? "" : found.length ? `${found.length} match: type more` : "No match";
  const choice = isOne ? { [prefix + name]: found[0][0], [prefix + box]: "" } : {};
  STORAGE.write(changesOf(Object.assign({ [`${prefix}${box}_miss`]: remark }, choice)), () => {
    if (isOne) picked();
    done();
  });
}
