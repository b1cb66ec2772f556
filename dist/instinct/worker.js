(function () {
"use strict";

const wide = typeof BigInt === "function" ? BigInt : Number;
const top = (x) => (typeof x === "number" ? wide(x) : x.n);
const bottom = (x) => (typeof x === "number" ? wide(1) : x.d);
const powerOfTen = (places) => wide("1" + "0".repeat(places));
const isWhole = Number.isSafeInteger;

function gcd(a, b) {
  while (b) [a, b] = [b, a % b];
  return a < 0 ? -a : a;
}

function ratio(n, d) {
  if (!d) return 0;
  const common = d < 0 ? -gcd(n, d) : gcd(n, d);
  const exact = { n: n / common, d: d / common };
  return Number(exact.d) === 1 && isWhole(Number(exact.n)) ? Number(exact.n) : exact;
}

const bothWhole = (a, b) => typeof a === "number" && typeof b === "number";

function add(a, b) {
  if (bothWhole(a, b) && isWhole(a + b)) return a + b;
  return ratio(top(a) * bottom(b) + top(b) * bottom(a), bottom(a) * bottom(b));
}

function multiply(a, b) {
  if (bothWhole(a, b) && isWhole(a * b)) return a * b;
  return ratio(top(a) * top(b), bottom(a) * bottom(b));
}

const negate = (x) => multiply(x, -1);
const subtract = (a, b) => add(a, negate(b));
const divide = (a, b) => ratio(top(a) * bottom(b), bottom(a) * top(b));
const compare = (a, b) => (bothWhole(a, b) ? a - b : Number(top(subtract(a, b))));
const lower = (a, b) => (compare(a, b) <= 0 ? a : b);
const higher = (a, b) => (compare(a, b) >= 0 ? a : b);
const clamp = (x, lowest, highest) => higher(lowest, lower(x, highest));
const abs = (x) => higher(x, negate(x));
const ceil = (x) => negate(floor(negate(x)));

function floor(x) {
  return typeof x === "number" ? x : ratio(x.n - (((x.n % x.d) + x.d) % x.d), x.d);
}

function round(x, places) {
  if (typeof x === "number") return x;
  const scale = Number(powerOfTen(clamp(places, 0, 12)));
  return divide(floor(add(multiply(x, scale), divide(1, 2))), scale);
}

function readNumber(text) {
  const tidy = text.trim().replace(/\u2212/g, "-");
  const parts = tidy.length <= 40 && /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d\d?))?$/i.exec(tidy);
  if (!parts) return undefined;
  const shift = Number(parts[4] || 0) - parts[3].length;
  const digits = wide(parts[1] + parts[2] + parts[3]);
  return ratio(digits * powerOfTen(Math.max(shift, 0)), powerOfTen(Math.max(-shift, 0)));
}

function digits(x) {
  if (typeof x === "number") return String(x);
  let places = 0;
  let rest = x.d;
  for (; gcd(rest, wide(10)) > 1; places++) rest /= gcd(rest, wide(10));
  if (rest > 1) return digits(round(x, 4));
  const scaled = String((top(abs(x)) * powerOfTen(places)) / x.d).padStart(places + 1, "0");
  const point = scaled.length - places;
  return (x.n < 0 ? "-" : "") + scaled.slice(0, point) + (places ? "." + scaled.slice(point) : "");
}

function same(a, b) {
  if (Array.isArray(a)) return a.length === b.length && a.every((item, index) => same(item, b[index]));
  return a === b || Boolean(a && b && a.d && a.n === b.n && a.d === b.d);
}

const truth = (value) => Boolean(Array.isArray(value) ? value.length : value);
const among = (item, items) => items.some((other) => same(item, other));
const sum = (items) => items.reduce(add, 0);
const product = (items) => items.reduce(multiply, 1);
const lowest = (items) => (items.length ? items.reduce(lower) : 0);
const highest = (items) => (items.length ? items.reduce(higher) : 0);
const unique = (items) => items.filter((item, index) => !among(item, items.slice(0, index)));
const otherwise = (value, fallback) => (truth(value) ? value : fallback());

function range(first, last) {
  const length = clamp(add(subtract(last, first), 1), 0, 1000);
  return Array.from({ length }, (_, index) => add(first, index));
}

function table(columns, blank, rows) {
  const byId = new Map(rows.map((row) => [row[0], row]));
  return {
    ids: Array.from(byId.keys()),
    has: (id) => byId.has(id),
    cell: (id, column) => (byId.get(id) || blank)[columns.indexOf(column)],
  };
}

const LARGEST = 999999999999999;

function numberType(trim) {
  const fit = (x, field) =>
    clamp(trim(x), "min" in field ? field.min : -LARGEST, "max" in field ? field.max : LARGEST);
  const read = (text, field) => {
    const x = readNumber(text);
    return x === undefined ? x : fit(x, field);
  };
  return { read, fit, numeric: true };
}

const INTEGER = numberType(floor);
const NUMBER = numberType((x) => round(x, 12));
const TEXT = { read: (text) => text };
const BOOLEAN = { read: (text) => (text ? /^(1|true|on|yes)$/i.test(text) : undefined) };

const CHOICE = {
  read: (text, field) => (field.table.has(text) || (!text && field.optional) ? text : undefined),
  fit: (id, field) => id || (field.optional ? "" : field.default),
};

const DICE = {
  read(text) {
    const term = "(\\d{0,3}d[1-9]\\d{0,5}(k[hl][1-9]\\d{0,2})?|\\d{1,9})";
    const tidy = text.replace(/\s/g, "").replace(/\u2212/g, "-").toLowerCase();
    const readable = new RegExp(`^([+-]?${term}([+-]${term}){0,9})?$`).test(tidy) && !/\d\s+\d/.test(text);
    return readable ? tidy : undefined;
  },
};

const fit = (field, value) => (field.type.fit ? field.type.fit(value, field) : value);

function toText(value) {
  if (typeof value === "boolean") return value ? "1" : "0";
  return typeof value === "string" ? value : digits(value);
}

function readJson(text) {
  try {
    return Object.assign(Object.create(null), JSON.parse(text));
  } catch (error) {
    return Object.create(null);
  }
}

const marksName = (listId) => (listId ? "rp_row_follow" : "rp_follow");
const rowPrefix = (listId, id) => `${RULES.lists[listId].section}_${id}_`;

class Record {
  constructor(character, listId, id) {
    Object.assign(this, { character, listId, id, isNew: Boolean(listId) && !id });
    this.fields = listId ? RULES.lists[listId].fields : RULES.attributes;
    this.prefix = listId ? rowPrefix(listId, id) : "";
    this.entered = new Map();
  }

  stored(name) {
    return this.isNew ? undefined : this.character.stored.get(this.prefix + name);
  }

  marks() {
    if (!this.followMarks) this.followMarks = readJson(this.stored(marksName(this.listId)));
    return this.followMarks;
  }

  get(name) {
    const { character } = this;
    if (this.cachedAt !== character.changes) Object.assign(this, { cache: new Map(), cachedAt: character.changes });
    if (!this.cache.has(name)) this.cache.set(name, this.workOut(name, this.fields[name]));
    return this.cache.get(name);
  }

  workOut(name, field) {
    if (field.kept && this.character.kept.has(name)) return field.kept(this.stored(name));
    if (field.formula) return field.formula(this.character, this);
    const entry = this.entry(name);
    return entry === undefined ? this.unedited(name) : entry;
  }

  unedited(name) {
    const field = this.fields[name];
    return field.follow ? fit(field, field.follow(this.character, this)) : field.default;
  }
  lastEntry(name) {
    if (this.entered.has(name)) return this.entered.get(name);
    const field = this.fields[name];
    const text = this.stored(name);
    const value = text === undefined ? text : field.type.read(text, field);
    if (!field.follow) return { value };
    const basis = this.marks()[name];
    const neverWritten = basis === undefined && (value === "" || value === false);
    return text === basis || neverWritten || (value === "" && !field.table) ? {} : { value, basis };
  }
  entry(name) {
    const { value, basis } = this.lastEntry(name);
    const overtaken = this.fields[name].fleeting && basis !== undefined && basis !== toText(this.unedited(name));
    return overtaken ? undefined : value;
  }

  enter(name, value) {
    const field = this.fields[name];
    const cleared = field.follow && value === "" && !field.table;
    const basis = field.fleeting ? toText(this.unedited(name)) : undefined;
    this.entered.set(name, cleared ? {} : { value, basis });
    this.character.changes++;
  }
  collect(names, writes, all) {
    const write = (name, text, value) => {
      if (all || text !== this.stored(name)) writes[this.prefix + name] = typeof value === "number" ? value : text;
    };
    let marks;
    for (const name of names) {
      const field = this.fields[name];
      const value = this.get(name);
      const text = field.text ? field.text(this.character, this) : toText(value);
      const workedOut = field.formula || (field.follow && this.entry(name) === undefined);
      const typed = !workedOut && field.type.numeric ? readNumber(this.stored(name) || "") : undefined;
      const adjusted = typed !== undefined && !same(typed, value);
      if (workedOut || adjusted || this.isNew || this.entered.has(name)) write(name, text, value);
      if (field.follow) {
        marks = marks || Object.assign({}, this.marks());
        marks[name] = workedOut || field.fleeting ? toText(this.unedited(name)) : true;
      }
    }
    if (marks) write(marksName(this.listId), JSON.stringify(marks));
  }
}

const THIS_ROW = 1;
const EVERY_ROW = 2;
const own = (object, key) => (Object.prototype.hasOwnProperty.call(object, key) ? object[key] : undefined);
const listOf = (key) => (own(RULES.lists, key.split(".")[0]) ? key.split(".")[0] : "");
const fieldKeys = (listId) => Object.keys(RULES.lists[listId].fields).map((name) => `${listId}.${name}`);
const reaching = (keys, reach) => (keys || []).map((key) => [key, reach]);

const everyKey = () =>
  Object.keys(RULES.attributes).concat(...Object.keys(RULES.lists).map((id) => [id].concat(fieldKeys(id))));

function fieldAt(key) {
  const [first, name] = key.split(".");
  return name ? RULES.lists[first].fields[name] : own(RULES.attributes, first) || {};
}

function sources(key, reach) {
  const field = fieldAt(key);
  return reaching(field.reads, EVERY_ROW).concat(reaching(field.own, reach));
}

let readers;

function dependents(key, reach) {
  if (!readers) {
    readers = new Map(everyKey().map((each) => [each, []]));
    for (const reader of everyKey()) {
      for (const [source, how] of sources(reader, THIS_ROW)) readers.get(source).push([reader, how]);
    }
  }
  return readers.get(key).map(([reader, how]) => [reader, Math.max(how, reach)]);
}

function spread(seeds, neighbours) {
  const reached = new Map();
  for (const pending = seeds.slice(); pending.length; ) {
    const [key, reach] = pending.pop();
    if (reach > (reached.get(key) || 0)) {
      reached.set(key, reach);
      pending.push(...neighbours(key, reach));
    }
  }
  return reached;
}

const newRowIn = (listId) => [[listId, EVERY_ROW]].concat(reaching(fieldKeys(listId), THIS_ROW));

function makePlan(changed, alsoRead, trustTotals) {
  const affected = spread(changed, dependents);
  const isDue = ({ fill }) => fill && (fill.reads.some((key) => affected.has(key)) || affected.size === readers.size);
  const due = Object.keys(RULES.lists).filter((id) => affected.size && isDue(RULES.lists[id]));
  const unplanned = due.filter((id) => !fieldKeys(id).concat(id).every((key) => affected.has(key)));
  if (unplanned.length) return makePlan(changed.concat(...unplanned.map(newRowIn)), alsoRead, trustTotals);

  const forFills = due.map((id) => reaching(RULES.lists[id].fill.reads.concat(fieldKeys(id)), EVERY_ROW));
  const kept = new Set();
  const needed = spread(Array.from(affected).concat(alsoRead, ...forFills), (key, reach) => {
    if (!trustTotals || !fieldAt(key).kept || affected.has(key)) return sources(key, reach);
    kept.add(key);
    return [];
  });
  return { affected, needed, kept, fills: due };
}

const ORDER = "rp_row_order";
const orderName = (listId) => `_reporder_${RULES.lists[listId].section}`;
const deletedRows = new Set();
const knownRows = new Set();
const rowKey = (id) => `${getActiveCharacterId()}/${id.toLowerCase()}`;

function read(plan, rowId, moreNames, then) {
  const listIds = new Set(Array.from(plan.needed.keys(), listOf).filter(Boolean));
  const rowIds = new Map();

  function readValues() {
    const names = new Set(moreNames);
    for (const [key, reach] of plan.needed) {
      const field = fieldAt(key);
      const listId = listOf(key);
      if (key === listId || (field.formula && !plan.affected.has(key) && !plan.kept.has(key))) continue;
      const rows = (rowIds.get(listId) || []).filter((id) => reach === EVERY_ROW || id === rowId);
      for (const prefix of listId ? rows.map((id) => rowPrefix(listId, id)) : [""]) {
        names.add(prefix + key.split(".").pop());
        if (field.follow) names.add(prefix + marksName(listId));
      }
    }
    if (plan.fills.length) names.add("rp_filled");
    for (const [listId, ids] of rowIds) {
      if (!RULES.lists[listId].ordered) continue;
      names.add(orderName(listId));
      ids.forEach((id) => names.add(rowPrefix(listId, id) + ORDER));
    }
    const deliver = (values) => {
      const present = Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
      then({ plan, rowId, rowIds, stored: new Map(present.map(([name, value]) => [name, String(value)])) });
    };
    if (names.size) getAttrs(Array.from(names), deliver);
    else deliver({});
  }

  if (!listIds.size) readValues();
  for (const listId of listIds) {
    getSectionIDs(RULES.lists[listId].section, (ids) => {
      const live = ids.map((id) => id.toLowerCase()).filter((id) => !deletedRows.has(rowKey(id)));
      rowIds.set(listId, Array.from(new Set(live)));
      if (rowIds.size === listIds.size) readValues();
    });
  }
}

class Character {
  constructor({ plan, rowId, rowIds, stored }) {
    Object.assign(this, { plan, rowId, stored, kept: plan.kept, changes: 0, removed: [], writes: {} });
    this.top = new Record(this, "");
    this.lists = new Map();
    for (const [listId, ids] of rowIds) {
      const rows = ids.map((id) => new Record(this, listId, id));
      this.lists.set(listId, RULES.lists[listId].ordered ? this.inDisplayOrder(listId, rows) : rows);
    }
  }
  inDisplayOrder(listId, rows) {
    const dragged = (this.stored.get(orderName(listId)) || "").toLowerCase().split(",");
    const rank = (row) => dragged.indexOf(row.id) + 1 || dragged.length + (Number(row.stored(ORDER)) || 1e9);
    return rows.sort((a, b) => rank(a) - rank(b));
  }

  get(name) {
    return this.top.get(name);
  }

  rows(listId) {
    return this.lists.get(listId);
  }

  findRow(listId, id) {
    return this.rows(listId).find((row) => row.id && row.id.toLowerCase() === id);
  }

  holds(record) {
    return Boolean(record) && (!record.listId || this.rows(record.listId).includes(record));
  }

  addRow(listId) {
    const row = new Record(this, listId);
    this.lists.set(listId, this.rows(listId).concat(row));
    this.changes++;
    return row;
  }

  removeRow(row) {
    this.lists.set(row.listId, this.rows(row.listId).filter((other) => other !== row));
    if (row.id) this.removed.push(row);
    this.changes++;
  }

  fillLists() {
    while (this.plan.fills.filter((listId) => RULES.lists[listId].fill.run(this)).length);
  }
  nameNewRows() {
    for (const row of [].concat(...this.lists.values()).filter((each) => !each.id)) {
      do row.id = generateRowID();
      while (knownRows.has(rowKey(row.id)));
      knownRows.add(rowKey(row.id));
      row.prefix = rowPrefix(row.listId, row.id);
    }
  }
  affected() {
    const keys = Array.from(this.plan.affected.keys());
    const records = [[this.top, keys.filter((key) => !listOf(key))]];
    for (const [listId, rows] of this.lists) {
      const fields = Object.keys(RULES.lists[listId].fields);
      for (const row of rows) {
        const least = row.isNew || row.id === this.rowId ? 1 : EVERY_ROW;
        records.push([row, fields.filter((name) => this.plan.affected.get(`${listId}.${name}`) >= least)]);
      }
    }
    return records.filter(([record]) => !record.id || !deletedRows.has(rowKey(record.id)));
  }
  save(then, all) {
    this.nameNewRows();
    const { writes } = this;
    const lastOrder = new Map();
    for (const [record, names] of this.affected()) {
      record.collect(names, writes, all && !record.listId);
      if (!record.listId) continue;
      if (record.isNew) writes[`${record.prefix}rp_row_open`] = "0";
      if (names.length === Object.keys(record.fields).length) knownRows.add(rowKey(record.id));
      if (RULES.lists[record.listId].ordered && !record.stored(ORDER)) {
        const taken = this.rows(record.listId).map((row) => Number(row.stored(ORDER)) || 0);
        lastOrder.set(record.listId, (lastOrder.get(record.listId) || Math.max(...taken)) + 1);
        writes[record.prefix + ORDER] = lastOrder.get(record.listId);
      }
    }
    for (const row of this.removed) {
      deletedRows.add(rowKey(row.id));
      removeRepeatingRow(row.prefix.slice(0, -1));
    }
    if (Object.keys(writes).length) setAttrs(writes, { silent: true }, () => then());
    else then();
  }
}

function isUntouched(row, holder) {
  const editable = Object.keys(row.fields).filter((name) => !row.fields[name].formula && name !== holder);
  return editable.every((name) => same(row.get(name), row.unedited(name)));
}

function fillList(character, listId, holder, entries) {
  const filled = readJson(character.writes.rp_filled || character.stored.get("rp_filled"));
  const offered = new Map(filled[listId]);
  const wanted = unique(entries.filter(Boolean));
  const dropped = Array.from(offered.keys()).filter((entry) => !wanted.includes(entry));
  const fresh = wanted.filter((entry) => !offered.has(entry));
  const rowsOf = (entry) => character.rows(listId).filter((row) => row.get(holder) === entry);
  for (const entry of dropped) {
    const spare = offered.get(entry) && rowsOf(entry).find((row) => isUntouched(row, holder));
    if (spare) character.removeRow(spare);
    offered.delete(entry);
  }
  for (const entry of fresh) {
    offered.set(entry, !rowsOf(entry).length);
    if (offered.get(entry)) character.addRow(listId).enter(holder, entry);
  }
  if (!dropped.length && !fresh.length) return false;
  filled[listId] = Array.from(offered);
  character.writes.rp_filled = JSON.stringify(filled);
  return true;
}

const STALLED_AFTER_MS = 8000;
const queues = new Map();

function startNext(queue) {
  const job = queue.jobs.shift();
  const turn = job && { since: Date.now() };
  queue.turn = turn;
  if (job) job(() => queue.turn === turn && startNext(queue));
}

function enqueue(job) {
  const id = getActiveCharacterId();
  if (!queues.has(id)) queues.set(id, { jobs: [] });
  const queue = queues.get(id);
  queue.jobs.push(job);
  if (!queue.turn || Date.now() - queue.turn.since > STALLED_AFTER_MS) startNext(queue);
}

function rowEvent(event) {
  const [, id = "", name = ""] = /^repeating_[^_]+_([^_]+)_?(.*)$/.exec((event.sourceAttribute || "").toLowerCase()) || [];
  return { id, name };
}

function recalculate(changed, rowId, done, trustTotals) {
  read(makePlan(changed, [], trustTotals), rowId, [], (snapshot) => {
    const unreadable = (name) =>
      !snapshot.stored.has(name) || RULES.attributes[name].kept(snapshot.stored.get(name)) === undefined;
    if (Array.from(snapshot.plan.kept).some(unreadable)) return recalculate(changed, rowId, done, false);
    const character = new Character(snapshot);
    character.fillLists();
    return character.save(done);
  });
}

const edited = (changed, rowId) => enqueue((done) => recalculate(changed, rowId, done, true));

function opened(done) {
  read(makePlan(reaching(everyKey(), EVERY_ROW), [], false), "", ["rp_version"], (snapshot) => {
    const character = new Character(snapshot);
    const isFirst = snapshot.stored.get("rp_version") !== RULES.version;
    if (isFirst) character.writes.rp_version = RULES.version;
    character.fillLists();
    character.save(done, isFirst);
  });
}

const halves = (fields, name) => (fields[name].pool ? [name, `${name}_max`] : [name]);

function watchList(listId, { section, fields }) {
  on(`change:${section}`, (event) => {
    const { id, name } = rowEvent(event);
    if (!id || (Object.keys(fields).includes(name) && fields[name].formula)) return;
    if (!knownRows.has(rowKey(id))) edited(newRowIn(listId), id);
    else if (Object.keys(fields).includes(name)) {
      edited(reaching(halves(fields, name).map((half) => `${listId}.${half}`), THIS_ROW), id);
    }
  });
  on(`remove:${section}`, (event) => {
    const key = rowKey(rowEvent(event).id);
    if (deletedRows.has(key) && rowEvent(event).id) return;
    deletedRows.add(key);
    edited([[listId, EVERY_ROW]]);
  });
  on(`change:_reporder:${section.replace("repeating_", "")}`, () => edited([[listId, EVERY_ROW]]));
}

function watchEdits() {
  on("sheet:opened", () => enqueue(opened));
  for (const [name, field] of Object.entries(RULES.attributes)) {
    if (!field.formula) on(`change:${name}`, () => edited(reaching(halves(RULES.attributes, name), EVERY_ROW)));
  }
  Object.entries(RULES.lists).forEach(([listId, list]) => watchList(listId, list));
}

class Stop {
  constructor(why) {
    Object.assign(this, why);
  }
}

class Performance {
  constructor(character, action, faces, isRehearsal) {
    Object.assign(this, { character, action, faces, isRehearsal });
    Object.assign(this, { throws: [], notes: [], secrets: [], earlier: [], added: [], removed: [] });
    this.values = Object.create(Object.assign(Object.create(null), action.blanks));
    this.soleThrows = new Map();
  }

  made(name) {
    return Object.prototype.hasOwnProperty.call(this.values, name);
  }
  roll(name, label, isSum, formula) {
    const before = this.throws.length;
    const value = formula();
    const throws = this.throws.slice(before);
    const kept = [].concat(...throws.map((each) => each.kept));
    throws.forEach((each) => Object.assign(each, { label }));
    Object.assign(this.values, { [name]: value, [`${name}.natural`]: sum(kept), [`${name}.faces`]: kept });
    const modifier = isSum && throws.length === 1 && !throws[0].isSubtracted && subtract(value, sum(kept));
    this.soleThrows.set(name, typeof modifier === "number" && Object.assign(throws[0], { modifier }));
  }

  dice(count, sides, keep, isSubtracted) {
    const [number, size] = [clamp(count, 0, 999), clamp(sides, 0, 1000000)];
    if (!number || !size) return 0;
    const handful = `${number}d${size}${keep}`;
    const faces = this.faces[this.throws.length] || (this.isRehearsal && Array(number).fill(1));
    if (!faces) throw new Stop({ handful });
    const best = () => faces.slice().sort((a, b) => (keep[1] === "h" ? b - a : a - b));
    const kept = keep ? best().slice(0, Number(keep.slice(2))) : faces;
    this.throws.push({ handful, faces, kept, isSubtracted });
    return sum(kept);
  }

  set(record, name, wanted) {
    if (!this.character.holds(record)) return;
    const field = record.fields[name];
    const value = fit(field, field.pool ? clamp(wanted, 0, record.get(`${name}_max`)) : wanted);
    if (same(value, record.get(name))) return;
    const entry = record.entry(name);
    this.earlier.push([record, name, field.fleeting && same(entry, record.unedited(name)) ? undefined : entry]);
    record.enter(name, value);
  }

  add(listId, values) {
    const row = this.character.addRow(listId);
    this.added.push(row);
    Object.entries(values).forEach(([name, value]) => this.set(row, name, value));
    return row;
  }

  remove(row) {
    if (!this.character.holds(row)) return;
    this.removed.push(row);
    this.character.removeRow(row);
  }

  say(text, isLate) {
    if (text) this.notes.push({ text, isLate });
  }

  whisper(text) {
    if (text) this.secrets.push(text);
  }

  refuse(refusal) {
    throw new Stop({ refusal });
  }
}

function throwText(run, text) {
  const terms = (text.match(/[+-]?[^+-]+/g) || []).map((term) => {
    const [, sign, count, sides, keep] = /^([+-]?)(\d*)d?(\d*)(.*)$/.exec(term);
    const value = sides ? run.dice(Number(count || 1), Number(sides), keep, sign === "-") : Number(count);
    return sign === "-" ? -value : value;
  });
  return sum(terms);
}

const MOST_INLINE_ROLLS = 10;
const STRIP_SLOTS = 6;
const MOST_THROWS_LISTED = 12;
const asText = (text) => text.replace(/\r/g, "").replace(/[&<>{}[\]|,#@%*`]/g, (c) => `&#${c.charCodeAt(0)};`);

function message(isWhispered, fields) {
  const filled = fields.filter(([, value]) => value).map(([name, value]) => `{{${name}=${value}}}`);
  return `${isWhispered ? "/w gm " : ""}&{template:rulepress} ${filled.join(" ")}`;
}

function post(text, then) {
  startRoll(text, ({ rollId, results }) => {
    finishRoll(rollId, {});
    then(results || {});
  });
}

const part = (run, name) => (run.action.card[name] ? run.action.card[name](run.character, run.values) : "");

const refusalCard = (run, reason) =>
  message(part(run, "whisper"), [["title", asText(run.action.label)], ["refused", asText(reason) || "No."]]);

const secretCard = (run) =>
  message(true, [["title", asText(run.action.label)], ["secret", "1"], ["notes", asText(run.secrets.join("\n"))]]);

function resultCard(run, live) {
  const { action, character, values, throws } = run;
  const [rolled, plain, computed, homes] = [[], [], {}, new Map()];
  const put = (name, text, isLate) => {
    if (live && isLate) computed[`c${name}`] = text || " ";
    else plain.push([name, asText(text)]);
  };
  const inline = (name, thrown, extra) => {
    homes.set(thrown, name);
    rolled.push([name, `[[${thrown.handful}${extra}]]`]);
  };

  put("title", part(run, "title") || action.label);
  ["subtitle", "text"].forEach((name) => put(name, part(run, name)));
  put("tint", (/^#([0-9a-f]{6})$/i.exec(part(run, "colour")) || ["", ""])[1].toLowerCase());
  put("banner", part(run, "banner"), action.card.isBannerLate);
  const isShown = (line) => (!line.result || run.made(line.result)) && (!line.when || line.when(character, values));
  let isTrackerLost = false;
  action.card.lines.filter(isShown).forEach((line, index) => {
    const [slot, thrown] = [index + 1, live && line.isRoll && run.soleThrows.get(line.result)];
    const tracker = line.isTracked ? " &{tracker}" : "";
    put(`l${slot}`, line.label);
    if (line.detail) put(`d${slot}`, line.detail(character, values), line.isDetailLate);
    if (thrown && !homes.has(thrown)) {
      inline(`v${slot}`, thrown, (thrown.modifier > 0 ? "+" : "") + (thrown.modifier || "") + tracker);
    } else if (tracker) {
      isTrackerLost = live && line.isLate;
      rolled.push([`v${slot}`, `[[${digits(values[line.result])}${tracker}]]`]);
    } else put(`v${slot}`, line.value(character, values), line.isLate);
  });
  const notes = (isLate) => run.notes.filter((note) => Boolean(live && note.isLate) === isLate).map((note) => note.text);
  put("notes", notes(false).join("\n"));
  if (live && action.card.hasLateNotes) put("notes", notes(true).join(" "), true);

  const loose = action.hasSecrets ? [] : throws.filter((thrown) => !homes.has(thrown));
  if (live) {
    loose.forEach((thrown, index) => {
      put(`rl${index + 1}`, `${thrown.label} ${thrown.handful}`);
      inline(`r${index + 1}`, thrown, "");
    });
  } else if (loose.length <= MOST_THROWS_LISTED) {
    put("dice", loose.map(({ label, handful, faces }) => `${label} ${handful}: ${faces.join(", ")}`).join("; "));
  }
  const placeholders = Object.keys(computed).map((name) => [name, "[[0]]"]);
  const overflows = loose.length > STRIP_SLOTS || placeholders.length + rolled.length > MOST_INLINE_ROLLS;
  if (live && (overflows || isTrackerLost)) return null;
  const text = message(part(run, "whisper"), placeholders.concat(rolled, plain));
  return { text, computed, fields: throws.map((thrown) => homes.get(thrown)) };
}

function pressedRow(run, listId, id) {
  if (deletedRows.has(rowKey(id))) run.refuse("That row is gone.");
  return run.character.findRow(listId, id) || run.character.addRow(listId);
}

function settleStandIn(run, id) {
  const { character, values } = run;
  if (!values.row || !values.row.isNew) return;
  if (values.row.entered.size || !character.holds(values.row)) {
    character.removed.push(new Record(character, values.row.listId, id));
  } else character.removeRow(values.row);
}

function inputValue(run, input, text) {
  if (input.list) return text ? run.character.findRow(input.list, text) || run.refuse("That row is gone.") : null;
  const value = text === undefined ? text : input.type.read(text, input);
  return value === undefined ? input.default : value;
}

function pass({ action, snapshot, answers }, faces, isRehearsal) {
  const run = new Performance(new Character(snapshot), action, faces, isRehearsal);
  try {
    if (action.list) run.values.row = pressedRow(run, action.list, snapshot.rowId);
    for (const [name, input] of Object.entries(action.inputs)) run.values[name] = inputValue(run, input, answers.get(name));
    action.steps(run.character, run.values, run);
    run.character.fillLists();
  } catch (stop) {
    if (!(stop instanceof Stop)) throw stop;
    Object.assign(run, { stop, character: new Character(snapshot) });
  }
  return run;
}

function commit(run, done) {
  settleStandIn(run, run.character.rowId);
  if (RULES.remember) RULES.remember(run);
  run.character.save(() => (run.secrets.length ? post(secretCard(run), done) : done()));
}

function performStepwise(job, faces, done) {
  const run = pass(job, faces, false);
  if (run.stop && run.stop.handful) {
    post(`! {{dice=[[${run.stop.handful}]]}}`, (results) => performStepwise(job, faces.concat([results.dice.dice]), done));
  } else if (run.stop) post(refusalCard(run, run.stop.refusal), done);
  else if (job.action.isQuiet) commit(run, done);
  else post(resultCard(run, false).text, () => commit(run, done));
}

function perform(job, done) {
  const rehearsal = job.action.rollsOpenly && pass(job, [], true);
  const card = rehearsal && !rehearsal.stop && rehearsal.throws.length && resultCard(rehearsal, true);
  if (!card) return performStepwise(job, [], done);
  return startRoll(card.text, ({ rollId, results }) => {
    const run = pass(job, card.fields.map((field) => results[field].dice), false);
    finishRoll(rollId, resultCard(run, true).computed);
    commit(run, done);
  });
}

function begin(action, rowId, answers) {
  const stored = Object.entries(action.inputs).filter(([, input]) => input.stored);
  const fullName = (input) => (action.list ? rowPrefix(action.list, rowId) : "") + input.stored;
  const adds = (action.adds || []).map(newRowIn);
  const changed = reaching(action.writes, EVERY_ROW).concat(reaching(action.writesOwn, THIS_ROW), ...adds);
  const alsoRead = reaching(action.reads, EVERY_ROW).concat(reaching(action.own, THIS_ROW));
  const moreNames = stored.map(([, input]) => fullName(input)).concat(action.isUndo ? ["rp_undo"] : []);
  enqueue((done) =>
    read(makePlan(changed, alsoRead, false), rowId, moreNames, (snapshot) => {
      stored.forEach(([name, input]) => answers.set(name, snapshot.stored.get(fullName(input))));
      perform({ action, snapshot, answers }, done);
    })
  );
}

function press(action, rowId) {
  const asked = Object.entries(action.inputs).filter(([, input]) => !input.stored);
  if (!asked.length) return begin(action, rowId, new Map());
  return enqueue((done) =>
    read(makePlan([], reaching(action.picks, EVERY_ROW), false), "", [], (snapshot) => {
      action.ask(asked, new Character(snapshot), (answers) => begin(action, rowId, answers));
      done();
    })
  );
}

function watchActions() {
  for (const action of Object.values(RULES.actions)) {
    const scope = action.list ? `${RULES.lists[action.list].section}:` : "";
    on(`clicked:${scope}${action.button}`, (event) => press(action, action.list ? rowEvent(event).id : ""));
  }
}

const macroCall = (record, button) => `%{${getActiveCharacterId()}|${record.prefix.toLowerCase()}${button}}`;

const TABLES = {
  types: table(["", "name", "colour", "weak_to", "resists", "immune_to"], ["", "", "", [], [], []], [
    ["normal", "Normal", "#9a9a72", ["fighting"], [], ["ghost"]],
    ["fire", "Fire", "#e8682c", ["water", "ground", "rock"], ["fire", "grass", "ice", "bug", "steel", "fairy"], []],
    ["water", "Water", "#4a7fe0", ["electric", "grass"], ["fire", "water", "ice", "steel"], []],
    ["electric", "Electric", "#f2c623", ["ground"], ["electric", "flying", "steel"], []],
    ["grass", "Grass", "#5cab3c", ["fire", "ice", "poison", "flying", "bug"], ["water", "electric", "grass", "ground"], []],
    ["ice", "Ice", "#7fd0d4", ["fire", "fighting", "rock", "steel"], ["ice"], []],
    ["fighting", "Fighting", "#b8322a", ["flying", "psychic", "fairy"], ["bug", "rock", "dark"], []],
    ["poison", "Poison", "#96409a", ["ground", "psychic"], ["grass", "fighting", "poison", "bug", "fairy"], []],
    ["ground", "Ground", "#d2ae55", ["water", "grass", "ice"], ["poison", "rock"], ["electric"]],
    ["flying", "Flying", "#9c8ce8", ["electric", "ice", "rock"], ["grass", "fighting", "bug"], ["ground"]],
    ["psychic", "Psychic", "#ee5586", ["bug", "ghost", "dark"], ["fighting", "psychic"], []],
    ["bug", "Bug", "#9aab20", ["fire", "flying", "rock"], ["grass", "fighting", "ground"], []],
    ["rock", "Rock", "#a8923a", ["water", "grass", "fighting", "ground", "steel"], ["normal", "fire", "poison", "flying"], []],
    ["ghost", "Ghost", "#665292", ["ghost", "dark"], ["poison", "bug"], ["normal", "fighting"]],
    ["dragon", "Dragon", "#5f3fe0", ["ice", "dragon", "fairy"], ["fire", "water", "electric", "grass"], []],
    ["dark", "Dark", "#5f4c40", ["fighting", "bug", "fairy"], ["ghost", "dark"], ["psychic"]],
    ["steel", "Steel", "#a2a6bc", ["fire", "fighting", "ground"], ["normal", "grass", "ice", "flying", "psychic", "bug", "rock", "dragon", "steel", "fairy"], ["poison"]],
    ["fairy", "Fairy", "#e892b8", ["poison", "steel"], ["fighting", "bug", "dark"], ["dragon"]],
  ]),
  categories: table(["", "name"], ["", ""], [["physical", "Physical"], ["special", "Special"]]),
  move_book: table(["", "name", "type", "category", "pp_cost", "accuracy", "range", "dice", "strength_share", "intelligence_share", "effect"], ["", "", "", "", 1, 0, "Melee", "", 0, 0, ""], [
    ["melee", "Melee", "normal", "physical", 0, 0, "Melee", "1d6", divide(1, 2), 0, "A plain blow with claw, tail, head or whatever else you have."],
    ["ember", "Ember", "fire", "special", 1, -1, "Melee", "2d6", 0, divide(1, 2), "A short burst of flame at a foe in front of you."],
  ]),
  "the options of category": table(["", "name"], ["", ""], [["physical", "Physical"], ["special", "Special"], ["pure", "Pure"]]),
};

const FUNCTIONS = {
  matchup: (c, $attack, $defender) => among($attack, TABLES.types.cell($defender, "weak_to")) ? 2 : ((among($attack, TABLES.types.cell($defender, "immune_to")) && c.get("true_immunities")) ? 0 : (among($attack, TABLES.types.cell($defender, "resists").concat(TABLES.types.cell($defender, "immune_to"))) ? divide(1, 2) : 1)),
};

const RULES = {
  version: "1.1",
  attributes: {
    character_name: { type: TEXT, default: "" },
    level: { type: INTEGER, default: 1, min: 1 },
    type1: { type: CHOICE, default: "", table: TABLES.types, optional: true },
    type2: { type: CHOICE, default: "", table: TABLES.types, optional: true },
    strength: { type: INTEGER, default: 1, min: 0 },
    intelligence: { type: INTEGER, default: 1, min: 0 },
    constitution: { type: INTEGER, default: 1, min: 0 },
    wisdom: { type: INTEGER, default: 1, min: 0 },
    dexterity: { type: INTEGER, default: 1, min: 0 },
    own_types: {
      reads: ["type1", "type2"],
      formula: (c) => unique([c.get("type1"), c.get("type2")].filter(($kind) => truth($kind))),
      text: (c) => c.get("own_types").map(($item) => TABLES.types.cell($item, "name")).filter(Boolean).join(", "),
    },
    hp: { type: NUMBER, default: 0, pool: true, reads: ["hp_max"], follow: (c) => c.get("hp_max") },
    hp_max: {
      reads: ["constitution", "hp_per_constitution", "level"],
      formula: (c) => add(multiply(3, c.get("level")), multiply(c.get("hp_per_constitution"), c.get("constitution"))),
    },
    pp: { type: NUMBER, default: 0, pool: true, reads: ["pp_max"], follow: (c) => c.get("pp_max") },
    pp_max: { reads: ["wisdom"], formula: (c) => floor(add(2, divide(c.get("wisdom"), 2))) },
    belly: { type: NUMBER, default: 0, pool: true, reads: ["belly_max"], follow: (c) => c.get("belly_max") },
    belly_max: { formula: (c) => 12 },
    defense: { reads: ["constitution"], formula: (c) => floor(divide(c.get("constitution"), 2)) },
    special_defense: { reads: ["wisdom"], formula: (c) => floor(divide(c.get("wisdom"), 2)) },
    ac: { reads: ["dexterity"], formula: (c) => add(4, floor(divide(c.get("dexterity"), 5))) },
    accuracy: { reads: ["dexterity"], formula: (c) => floor(divide(c.get("dexterity"), 5)) },
    physical_accuracy: {
      reads: ["accuracy", "strength"],
      formula: (c) => highest([c.get("accuracy"), floor(divide(c.get("strength"), 7))]),
    },
    special_accuracy: {
      reads: ["accuracy", "intelligence"],
      formula: (c) => highest([c.get("accuracy"), floor(divide(c.get("intelligence"), 7))]),
    },
    speed: { reads: ["dexterity"], formula: (c) => add(4, floor(divide(c.get("dexterity"), 50))) },
    true_immunities: { type: BOOLEAN, default: false },
    defence_first: { type: BOOLEAN, default: false },
    hp_per_constitution: { type: INTEGER, default: 3, min: 0 },
    rp_bar_1: {
      reads: ["hp", "hp_max"],
      formula: (c) => clamp(ceil(multiply(divide(c.get("hp"), c.get("hp_max")), 40)), 0, 40),
    },
    rp_bar_2: {
      reads: ["pp", "pp_max"],
      formula: (c) => clamp(ceil(multiply(divide(c.get("pp"), c.get("pp_max")), 40)), 0, 40),
    },
    rp_bar_3: {
      reads: ["belly", "belly_max"],
      formula: (c) => clamp(ceil(multiply(divide(c.get("belly"), c.get("belly_max")), 40)), 0, 40),
    },
    rp_call_initiative: { formula: (c, record) => macroCall(record, "initiative") },
  },
  lists: {
    moves: {
      section: "repeating_moves",
      ordered: true,
      fill: {
        reads: ["own_types"],
        run: (c) => fillList(c, "moves", "move", ["melee"].concat((among("fire", c.get("own_types")) ? ["ember"] : []))),
      },
      fields: {
        name: {
          type: TEXT,
          default: "",
          own: ["moves.move"],
          follow: (c, $row) => TABLES.move_book.cell($row.get("move"), "name"),
        },
        move: { type: CHOICE, default: "", table: TABLES.move_book, optional: true },
        move_type: {
          type: CHOICE,
          default: "",
          table: TABLES.types,
          optional: true,
          own: ["moves.move"],
          follow: (c, $row) => TABLES.move_book.cell($row.get("move"), "type"),
        },
        category: {
          type: CHOICE,
          default: "physical",
          table: TABLES.categories,
          own: ["moves.move"],
          follow: (c, $row) => TABLES.move_book.cell($row.get("move"), "category"),
        },
        pp_cost: {
          type: INTEGER,
          default: 0,
          min: 0,
          own: ["moves.move"],
          follow: (c, $row) => TABLES.move_book.cell($row.get("move"), "pp_cost"),
        },
        move_accuracy: {
          type: INTEGER,
          default: 0,
          own: ["moves.move"],
          follow: (c, $row) => TABLES.move_book.cell($row.get("move"), "accuracy"),
        },
        range: {
          type: TEXT,
          default: "",
          own: ["moves.move"],
          follow: (c, $row) => TABLES.move_book.cell($row.get("move"), "range"),
        },
        dice: {
          type: DICE,
          default: "",
          own: ["moves.move"],
          follow: (c, $row) => TABLES.move_book.cell($row.get("move"), "dice"),
        },
        strength_share: {
          type: NUMBER,
          default: 0,
          own: ["moves.move"],
          follow: (c, $row) => TABLES.move_book.cell($row.get("move"), "strength_share"),
        },
        intelligence_share: {
          type: NUMBER,
          default: 0,
          own: ["moves.move"],
          follow: (c, $row) => TABLES.move_book.cell($row.get("move"), "intelligence_share"),
        },
        effect: {
          type: TEXT,
          default: "",
          own: ["moves.move"],
          follow: (c, $row) => TABLES.move_book.cell($row.get("move"), "effect"),
        },
        hit_bonus: {
          reads: ["physical_accuracy", "special_accuracy"],
          own: ["moves.category", "moves.move_accuracy"],
          formula: (c, $row) => add($row.get("move_accuracy"), ($row.get("category") === "physical") ? c.get("physical_accuracy") : c.get("special_accuracy")),
        },
        stat_damage: {
          reads: ["intelligence", "strength"],
          own: ["moves.intelligence_share", "moves.strength_share"],
          formula: (c, $row) => add(multiply($row.get("strength_share"), c.get("strength")), multiply($row.get("intelligence_share"), c.get("intelligence"))),
        },
        rp_tint_4: { own: ["moves.move_type"], formula: (c, $row) => TABLES.types.cell($row.get("move_type"), "colour") },
        rp_call_use_move: { formula: (c, record) => macroCall(record, "use-move") },
      },
    },
  },
  actions: {
    initiative: {
      label: "Initiative",
      button: "initiative",
      inputs: {},
      reads: ["ac", "type1"],
      rollsOpenly: true,
      blanks: { initiative: 0, "initiative.natural": 0, "initiative.faces": [] },
      steps: (c, v, run) => {
        run.roll("initiative", "Initiative", true, () => add(run.dice(1, 20, ""), c.get("ac")));
      },
      card: {
        title: (c, v) => "Initiative",
        colour: (c, v) => TABLES.types.cell(c.get("type1"), "colour"),
        lines: [
          {
            label: "Initiative",
            result: "initiative",
            value: (c, v) => digits(v.initiative),
            isRoll: true,
            isLate: true,
            isTracked: true,
          },
        ],
      },
    },
    take_damage: {
      label: "Take damage",
      button: "take-damage",
      inputs: {
        amount: { label: "Amount", type: INTEGER, default: 0, min: 0, stored: "take_damage_amount" },
        type: { label: "Type", type: CHOICE, default: "", table: TABLES.types, optional: true, stored: "take_damage_type" },
        category: {
          label: "Category",
          type: CHOICE,
          default: "physical",
          table: TABLES["the options of category"],
          stored: "take_damage_category",
        },
      },
      reads: ["defence_first", "defense", "hp", "hp_max", "own_types", "special_defense", "true_immunities"],
      writes: ["hp"],
      blanks: { multiplier: 0, blocked: 0, taken: 0 },
      steps: (c, v, run) => {
        v.multiplier = (v.category === "pure") ? 1 : product(c.get("own_types").map(($own) => FUNCTIONS.matchup(c, v.type, $own)));
        v.blocked = (v.category === "pure") ? 0 : ((v.category === "physical") ? c.get("defense") : c.get("special_defense"));
        v.taken = highest([0, c.get("defence_first") ? floor(multiply(subtract(v.amount, v.blocked), v.multiplier)) : subtract(floor(multiply(v.amount, v.multiplier)), v.blocked)]);
        run.set(c.top, "hp", subtract(c.get("hp"), v.taken));
      },
      card: {
        title: (c, v) => "Take damage",
        subtitle: (c, v) => digits(v.amount) + " " + [TABLES["the options of category"].cell(v.category, "name"), TABLES.types.cell(v.type, "name")].filter(Boolean).join(" "),
        colour: (c, v) => TABLES.types.cell(v.type, "colour"),
        lines: [
          {
            label: "Taken",
            result: "taken",
            value: (c, v) => digits(v.taken),
            detail: (c, v) => c.get("defence_first") ? ("(" + digits(v.amount) + " \u2212 " + digits(v.blocked) + ") \u00d7 " + digits(v.multiplier)) : (digits(v.amount) + " \u00d7 " + digits(v.multiplier) + " \u2212 " + digits(v.blocked)),
          },
          { label: "HP left", value: (c, v) => digits(c.get("hp")) },
        ],
      },
    },
    use_move: {
      label: "Use",
      button: "use-move",
      list: "moves",
      inputs: {},
      reads: ["moves", "own_types", "pp", "pp_max"],
      own: ["moves.category", "moves.dice", "moves.effect", "moves.hit_bonus", "moves.move_type", "moves.name", "moves.pp_cost", "moves.range", "moves.stat_damage"],
      writes: ["pp"],
      rollsOpenly: true,
      blanks: {
        to_hit: 0,
        damage_dice: 0,
        critical: false,
        stab: false,
        damage: 0,
        "to_hit.natural": 0,
        "to_hit.faces": [],
        "damage_dice.natural": 0,
        "damage_dice.faces": [],
      },
      steps: (c, v, run) => {
        if (compare(c.get("pp"), v.row.get("pp_cost")) < 0) {
          run.refuse(otherwise(v.row.get("name"), () => "This move") + " needs " + digits(v.row.get("pp_cost")) + " PP, and you have " + digits(c.get("pp")) + ".");
        }
        run.set(c.top, "pp", subtract(c.get("pp"), v.row.get("pp_cost")));
        run.roll("to_hit", "To hit", true, () => add(run.dice(1, 20, ""), v.row.get("hit_bonus")));
        run.roll("damage_dice", "Damage dice", true, () => throwText(run, v.row.get("dice")));
        v.critical = same(v["to_hit.natural"], 20);
        v.stab = among(v.row.get("move_type"), c.get("own_types"));
        v.damage = highest([0, floor(multiply(multiply(add(v.damage_dice, v.row.get("stat_damage")), v.stab ? divide(3, 2) : 1), v.critical ? 2 : 1))]);
      },
      card: {
        title: (c, v) => otherwise(v.row.get("name"), () => "Move"),
        subtitle: (c, v) => [TABLES.types.cell(v.row.get("move_type"), "name"), TABLES.categories.cell(v.row.get("category"), "name"), v.row.get("range")].filter(Boolean).join(" \u00b7 "),
        banner: (c, v) => v.critical ? "Critical hit!" : ((same(v["to_hit.natural"], 1)) ? "Fumble!" : ""),
        text: (c, v) => v.row.get("effect"),
        colour: (c, v) => TABLES.types.cell(v.row.get("move_type"), "colour"),
        isBannerLate: true,
        lines: [
          { label: "To hit", result: "to_hit", value: (c, v) => digits(v.to_hit), isRoll: true, isLate: true },
          {
            label: "Damage",
            result: "damage",
            value: (c, v) => digits(v.damage),
            detail: (c, v) => "(" + digits(v.damage_dice) + " + " + digits(v.row.get("stat_damage")) + ")" + (v.stab ? (" \u00d7 " + digits(divide(3, 2)) + " STAB") : "") + (v.critical ? (" \u00d7 " + digits(2) + " critical") : ""),
            isLate: true,
            isDetailLate: true,
          },
          { label: "PP left", value: (c, v) => digits(c.get("pp")) },
        ],
      },
    },
  },
};

watchEdits();
watchActions();
})();
