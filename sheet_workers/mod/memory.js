// What the Mod keeps between sessions of play: the GM's switches, and each separate token's own values.

export function memory() {
  if (!state.Rulepress) state.Rulepress = { trust: false, turns: true, tokens: {} };
  return state.Rulepress;
}

// `values` lie over those of the token's sheet, and `gone` has the prefixes of rows that it has lost.
export function ownOf(token) {
  const { tokens } = memory();
  const character = token.get("represents");
  if (!tokens[token.id] || tokens[token.id].character !== character) tokens[token.id] = { character, values: {}, gone: [] };
  return tokens[token.id];
}
