// Just enough of Roll20 to run a worker in QuickJS. Replies wait, and come back in any order (W22, W28).
// Each player has a worker, and they share one store.
let players = [];
const waiting = [];
const state = { stored: {}, defaults: {}, rows: {}, faces: [], answers: [], cards: [], active: false, stringify: false, seed: 1 };
let rowCount = 0;

function random(below) {
  state.seed = (state.seed * 48271) % 2147483647;
  return state.seed % below;
}

// A call is served at one moment and answered at a later one.
function request(serve, then) {
  if (!state.active) throw new Error("no character is active (W38)");
  const step = () => {
    const answer = serve();
    waiting.push(() => then?.(answer));
  };
  waiting.push(Object.assign(step, { serve }));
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

// The stored value, or else the HTML's default (W24).
const read = (name) => state.stored[name] ?? state.defaults[name.replace(/^(repeating_[^_]+)_[^_]+/, "$1")];

function newPlayer(script) {
  const handlers = new Map();
  const api = {
    on: (events, handler) => events.split(" ").forEach((event) => handlers.set(event, handler)),
    getActiveCharacterId: () => (state.active ? "-Hero" : false),
    generateRowID: () => `-Row${String(++rowCount).padStart(16, "0")}`,
    getSectionIDs: (section, then) => request(() => (state.rows[section] || []).slice().reverse(), then),
    getAttrs: (names, then) => request(() => Object.fromEntries(names.map((name) => [name, read(name)])), then),
    setAttrs(values, options, then) {
      if (options.silent !== true) throw new Error("a write was not silent");
      request((isKept = () => true) => Object.entries(values).filter(isKept).forEach((pair) => store(...pair)), then);
    },
    removeRepeatingRow: forget,
    startRoll(text, then) {
      const rolls = [...text.matchAll(/\{\{(\w+)=\[\[(.*?)\]\]\}\}/g)].map(([, name, roll]) => [name, inlineRoll(roll)]);
      if (!text.startsWith("!")) state.cards.push(text.includes("{{refused=") ? "refused" : "done");
      if (!state.losesRolls) request(() => ({ rollId: "roll", results: Object.fromEntries(rolls) }), then);
    },
    finishRoll() {},
    Date: { now: () => state.now ?? Date.now() },
  };
  new Function(...Object.keys(api), script)(...Object.values(api));
  return handlers;
}

// What the test calls. Events may come while replies are still waiting.
Object.assign(globalThis, {
  configure: (json) => void Object.assign(state, JSON.parse(json)),
  load: (script, count) => void (players = Array.from({ length: count }, () => newPlayer(script))),
  fire: (event, json) => asCharacter(() => players[0].get(event)?.(JSON.parse(json))),
  openAs: (player) => asCharacter(() => players[player].get("sheet:opened")({})),
  typeIn: (name, text) => store(name, text),
  deleteRow: forget,
  deliver(most) {
    for (let count = 0; waiting.length && count < most; count++) asCharacter(waiting.splice(random(waiting.length), 1)[0]);
    return waiting.length;
  },
  // The browser is closed: a write that was on its way lands in part, and nothing is answered.
  cutOff() {
    waiting.splice(0).forEach((step) => step.serve?.(() => random(2)));
  },
  snapshot: () => JSON.stringify({ ...state, cards: state.cards.splice(0) }),
});
