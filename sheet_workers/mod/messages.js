// The Mod's own words in chat. All text is escaped, since a stray @{ or [[ would stop every Mod (M24).
import { cardText } from "../roll20/cards.js";
import { asText } from "../roll20/chat.js";

const SPEAKER = "Rulepress";

export const showCard = (card) => sendChat(SPEAKER, cardText(card));
export const tellGm = (text) => sendChat(SPEAKER, `/w gm ${asText(text).replace(/\n/g, "<br>")}`);

// A whisper goes by name, so a player whose name could end the command is answered through the GM.
export function tell(playerId, text) {
  const player = !playerIsGM(playerId) && getObj("player", playerId);
  const name = player ? String(player.get("_displayname")) : "";
  return /^[^"@%?{}[\]\n]+$/.test(name) ? sendChat(SPEAKER, `/w "${name}" ${asText(text).replace(/\n/g, "<br>")}`) : tellGm(text);
}
