// Carries a snapshot's texts over to today's names. What was stored under the old names stays there.
import { plainObject, readAs, readJson } from "../fields.js";
import { fieldsOf } from "../graph.js";
import { editableFields, markedText, marksName, unstoredText } from "../record.js";
import { RULES } from "../rules.js";
import { formerNames, isInUse, sourcesOf, standingsIn } from "./history.js";

// A host that tells an unstored name from a blank one has nothing under this.
export const NEVER_STORED = "rp_never_stored";

// Gives the row with today's `texts`, the stored ones as `before`, and as `origins` the name that each field had.
function carriedRow(row, listId, standings, history, seesBlanks) {
  const before = row.texts;
  const [texts, origins, marks] = [new Map(before), new Map(), readJson(before.get(marksName(listId)))];
  const holdsValue = (name) => (standings[name] ? isInUse(standings[name]) : before.get(name) || (seesBlanks && before.has(name)));
  for (const [name, field] of editableFields(listId)) {
    const text = before.get(name);
    const isUnused = text === undefined || text === unstoredText(field);
    const isFree = isUnused || (standings[name] ? !isInUse(standings[name]) : !text);
    const origin = (isFree && formerNames(name, field, standings, fieldsOf(listId)).find(holdsValue)) || name;
    const [letter] = standings[origin] || "?";
    if (origin !== name) texts.set(name, before.get(origin));
    if (origin !== name || isInUse(standings[name])) origins.set(name, origin);
    // `unstored` is an earlier default, which only a character of format 1 can have seen.
    const showsOldDefault = field.unstored !== undefined && letter === "?" && history.sawDefaults;
    if (showsOldDefault && (texts.get(name) === undefined || (!texts.get(name) && field.type.numeric))) texts.set(name, field.unstored);
    if (field.unstored !== undefined && !history.sawDefaults && letter === "?" && isUnused && origin === name) texts.set(name, undefined);
    if (!field.follow) continue;
    const [value, mark] = [texts.get(name), markedText(marks[origin])];
    // An edit stays an edit, even if the new formula gives something else. So does what followed nothing before.
    const wasTyped = letter === "E" || (letter !== "D" && (mark === undefined ? showsOldDefault || origin !== name : value !== mark));
    marks[name] = wasTyped ? null : letter === "D" ? value : mark;
    texts.set(marksName(listId), JSON.stringify(marks));
  }
  return Object.assign({}, row, { texts, before, origins, standings });
}

// rp_filled goes by lists and entries, which may have been renamed too.
function carriedFills(text, history) {
  const filled = readJson(text);
  for (const [listId, { fill, fields }] of Object.entries(RULES.lists)) {
    const from = sourcesOf(history, listId).find((former) => filled[former]) || listId;
    if (fill && filled[from]) filled[listId] = filled[from].map(([entry, made]) => [readAs(fields[fill.field], entry) || entry, made]);
  }
  return JSON.stringify(filled);
}

// Gives the new snapshot, and the rows that it leaves out: stale ones, from an earlier time under the same name.
export function carry(snapshot, history) {
  const seesBlanks = !snapshot.attributes.has(NEVER_STORED);
  const carried = (row, listId, from) => carriedRow(row, listId, row.standings || standingsIn(history, from), history, seesBlanks);
  const top = carried({ texts: snapshot.attributes, standings: snapshot.standings }, "", "");
  if (top.texts.get("rp_filled")) top.texts.set("rp_filled", carriedFills(top.texts.get("rp_filled"), history));
  const [lists, stale] = [new Map(snapshot.lists), []];
  for (const listId of Object.keys(RULES.lists)) {
    const [sources, present] = [sourcesOf(history, listId), snapshot.lists.get(listId)];
    const isStale = sources.length && history.lists[listId] && !isInUse(history.lists[listId]);
    if (isStale) stale.push(...present.map(({ id }) => ({ listId, id })));
    const copies = sources.map((from) =>
      snapshot.lists.get(from).map((row) => plainObject(carried(row, listId, from), { id: undefined, isNew: true, source: row.id }))
    );
    lists.set(listId, (isStale ? [] : present).map((row) => carried(row, listId, listId)).concat(...copies));
  }
  return { snapshot: { attributes: top.texts, lists }, top, stale };
}
