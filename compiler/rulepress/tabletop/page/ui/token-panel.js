// The list of tokens, which stands for the map, and the selected token's settings.

import { byId, element, listen } from "../dom.js";

export function connectTokens(tabletop) {
  connectList(tabletop);
  connectPicking(tabletop);
  connectAdding(tabletop);
  connectSettings(tabletop);
}

function connectList({ game, tokens, targets }) {
  const buttons = new Map();
  const click = (token, event) => {
    if (targets.waiting.length) return targets.answer(token);
    if (!game.seat.controls(token)) return;
    const selected = tokens.selectedBy(game.seat);
    const others = selected.filter((each) => each !== token);
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    if (adds) tokens.select(selected.includes(token) ? others : [...others, token]);
    else tokens.select(selected.length && !others.length ? [] : [token]);
    game.clicks++;
  };
  const draw = () => {
    const selected = tokens.selectedBy(game.seat);
    for (const token of tokens.all.values()) {
      if (!buttons.has(token)) {
        buttons.set(token, element("button", { type: "button", onclick: (event) => click(token, event) }));
        byId("tokens").append(element("li", {}, buttons.get(token)));
      }
      const button = buttons.get(token);
      const controlled = game.seat.controls(token);
      button.ariaPressed = String(selected.includes(token));
      button.ariaDisabled = String(!controlled && !targets.waiting.length);
      // Replacing what is under the pointer between press and release would lose the click.
      const face = element("div", {}, ...faceOf(token, controlled));
      if (face.innerHTML !== button.innerHTML) button.replaceChildren(...face.childNodes);
    }
  };
  // Drawn with the next frame, so that a driver which paints nothing pays nothing for many tokens.
  let frame = null;
  const drawSoon = () => {
    frame ??= requestAnimationFrame(() => {
      frame = null;
      draw();
    });
  };
  for (const event of ["changed", "selected"]) tokens.on(event, drawSoon);
  for (const event of ["sat", "character"]) game.on(event, drawSoon);
  targets.on("asking", drawSoon);
  tokens.on("removed", (token) => {
    buttons.get(token)?.parentElement.remove();
    buttons.delete(token);
  });
}

/** A player sees the bars of their own tokens only. */
function faceOf({ name, markers, bars }, controlled) {
  const gauges = bars.flatMap(({ value, max }, index) => {
    if (!controlled || !(value || max)) return [];
    const gauge = element("span", { className: `tt-gauge tt-bar-${index + 1}` }, max ? `${value} / ${max}` : value);
    gauge.style.setProperty("--full", `${Number(max) > 0 ? (100 * value) / max || 0 : 100}%`);
    return gauge;
  });
  const isLinked = controlled && bars.some(({ attribute }) => attribute);
  return [
    element("b", {}, name || "Token"),
    ...markers.map((marker) => element("span", { className: "tt-marker" }, marker)),
    ...(isLinked ? [element("small", {}, "linked")] : []),
    element("span", { className: "tt-gauges" }, ...gauges),
  ];
}

function connectPicking({ targets }) {
  targets.on("asking", () => {
    const [pick] = targets.waiting;
    byId("picking").hidden = !pick;
    byId("picking-label").textContent = pick ? `Click a token: ${pick.label}` : "";
    if (pick) byId("picking").scrollIntoView({ block: "nearest" });
  });
  listen("cancel-pick", "click", () => targets.answer(null));
}

/** A new token copies the bars of the character's first: their links, or else their numbers. */
function connectAdding({ game, tokens }) {
  const add = (linked) => {
    const siblings = tokens.of(game.opened);
    const properties = siblings.length ? { name: `${game.opened.name} ${siblings.length + 1}` } : {};
    siblings[0]?.bars.forEach(({ attribute, value, max }, index) => {
      const bar = `bar${index + 1}`;
      if (linked && attribute) properties[`${bar}_link`] = attribute;
      else Object.assign(properties, { [`${bar}_value`]: value, [`${bar}_max`]: max });
    });
    tokens.select([tokens.add(game.opened, properties)]);
  };
  listen("add-linked", "click", () => add(true));
  listen("add-unlinked", "click", () => add(false));
  for (const event of ["opened", "sat"])
    game.on(event, () => (byId("add-linked").disabled = byId("add-unlinked").disabled = !game.opened));
}

function connectSettings({ game, tokens }) {
  /** property -> [input, what it shows of a token] */
  const fields = new Map([
    ["name", [byId("token-name"), (token) => token.name]],
    ["statusmarkers", [byId("markers"), (token) => token.statusmarkers]],
  ]);
  for (const number of [1, 2, 3]) {
    const inputs = Object.entries({ link: "attribute", value: "value", max: "max" }).map(([part, key]) => {
      const input = element("input", { type: "text", placeholder: key, ariaLabel: `Bar ${number} ${key}` });
      fields.set(`bar${number}_${part}`, [input, (token) => token.bars[number - 1][key]]);
      return input;
    });
    inputs[0].setAttribute("list", "linkable");
    byId("bars").append(element("div", { className: `tt-bar tt-bar-${number}` }, ...inputs));
  }
  const show = () => {
    const token = tokens.selected;
    if (byId("token").hidden !== !token) byId("token").hidden = !token;
    for (const [property, [input, read]] of token ? fields : []) {
      if (input.value !== read(token)) input.value = read(token);
      if (property.endsWith("_link")) input.disabled = !token.character;
    }
  };
  for (const [property, [input]] of fields)
    input.addEventListener("change", () => tokens.selected && tokens.enter(tokens.selected, { [property]: input.value.trim() }));
  tokens.on("changed", (token) => token === tokens.selected && show());
  for (const event of ["selected", "removed"]) tokens.on(event, show);
  game.on("sat", show);
  listen("remove-token", "click", () => tokens.selectedBy(game.seat).forEach((token) => tokens.remove(token)));
  listen("bars", "focusin", () => {
    const names = Object.keys(tokens.selected.character?.stored() ?? {}).filter((name) => !/^(repeating)?_|_max$/.test(name));
    byId("linkable").replaceChildren(...names.sort().map((name) => new Option(name)));
  });
}
