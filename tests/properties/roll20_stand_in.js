// Just enough of Roll20 to run a worker in QuickJS. Replies wait, and come back in any order (W22, W28).
const handlers = new Map();
const waiting = [];
const state = { stored: {}, rows: {}, faces: [], answers: [], cards: [], active: false, stringify: false, seed: 1 };
let rowCount = 0;

function random(below) {
  state.seed = (state.seed * 48271) % 2147483647;
  return state.seed % below;
}

function later(reply) {
  if (!state.active) throw new Error("no character is active (W38)");
  waiting.push(reply);
}

function asCharacter(run) {
  state.active = true;
  run();
  state.active = false;
}

function store(name, value) {
  const [, section, id] = /^(repeating_[^_]+)_([^_]+)_/.exec(name) || [];
  if (section && !(state.rows[section] ||= []).includes(id.toLowerCase())) {
    if (id === id.toLowerCase()) throw new Error(`a row was made under a lower-cased id (W33): ${name}`);
    state.rows[section].push(id.toLowerCase());
  }
  state.stored[name.toLowerCase()] = state.stringify ? String(value) : value;
}

function forget(row) {
  const [, section, id] = /^(repeating_[^_]+)_(.+)$/.exec(row.toLowerCase());
  state.rows[section] = (state.rows[section] || []).filter((other) => other !== id);
  Object.keys(state.stored).forEach((name) => name.startsWith(`${section}_${id}_`) && delete state.stored[name]);
}

function inlineRoll(expression) {
  const query = /^0\[:\?\{/.test(expression);
  if (query) return { expression: `0[:${state.answers.shift()}]`, dice: [] };
  const count = Number((/^(\d+)d/.exec(expression) || [0, 0])[1]);
  return { expression, dice: state.faces.splice(0, count) };
}

Object.assign(globalThis, {
  on: (events, handler) => events.split(" ").forEach((event) => handlers.set(event, handler)),
  getActiveCharacterId: () => (state.active ? "-Hero" : false),
  generateRowID: () => `-Row${String(++rowCount).padStart(16, "0")}`,
  getSectionIDs: (section, then) => later(() => then((state.rows[section] || []).slice().reverse())),
  getAttrs: (names, then) => later(() => then(Object.fromEntries(names.map((name) => [name, state.stored[name]])))),
  setAttrs: (values, options, then) =>
    later(() => {
      if (options.silent !== true) throw new Error("a write was not silent");
      Object.entries(values).forEach(([name, value]) => store(name, value));
      if (then) then();
    }),
  removeRepeatingRow: forget,
  startRoll(text, then) {
    const rolls = [...text.matchAll(/\{\{(\w+)=\[\[(.*?)\]\]\}\}/g)].map(([, name, roll]) => [name, inlineRoll(roll)]);
    if (!text.startsWith("!")) state.cards.push(text.includes("{{refused=") ? "refused" : "done");
    later(() => then({ rollId: "roll", results: Object.fromEntries(rolls) }));
  },
  finishRoll() {},

  // What the test calls. Events may come while replies are still waiting.
  configure: (json) => void Object.assign(state, JSON.parse(json)),
  fire: (event, sourceAttribute) => asCharacter(() => handlers.get(event)?.({ sourceAttribute })),
  typeIn: (name, text) => store(name, text),
  deleteRow: forget,
  deliver(most) {
    for (let count = 0; waiting.length && count < most; count++) asCharacter(waiting.splice(random(waiting.length), 1)[0]);
  },
  snapshot: () => JSON.stringify({ ...state, cards: state.cards.splice(0) }),
});
