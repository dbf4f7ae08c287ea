// The tab's title and icon, which are all that is seen of the game from another tab.

import { find } from "../dom.js";
import { say, shortName } from "../words.js";
import { keenTeammates } from "./turns.js";

/** What the player is wanted for, if anything. @type {(sitting: Sitting) => string | false} */
export function callTo({ view, dealtUnseen }) {
  const player = view.seat && view.players[view.seat - 1];
  if (!player) return false;
  if (player.warned) return say("page.table.still-there");
  if (view.to_move === view.seat) return say("page.dock.your-turn");
  const [keen] = keenTeammates(view);
  if (keen) return say("page.ending.keen", { names: shortName(keen), count: 1 });
  return !!dealtUnseen && !view.over && say("page.table.dealt");
}

/** A `call` goes first, and lights the icon. @type {(parts: Child[], call?: string | false, title?: string | null) => void} */
export function nameTab(parts, call, title) {
  document.title = [call, ...parts, title ?? say("page.title")].filter(Boolean).join(" · ");
  const icon = /** @type {HTMLLinkElement} */ (find("link[rel=icon]"));
  const { href } = new URL(call ? "icon-lit.svg" : "icon.svg", icon.href);
  if (icon.href !== href) icon.href = href;
}
