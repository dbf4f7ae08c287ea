// The front page's links to tables that are worth going back to.

import { hasServer, hrefOf } from "../addresses.js";
import { h } from "../dom.js";
import { today } from "../games/days.js";
import { noteEnding, playedAt } from "../games/history.js";
import { seatsInThisBrowser } from "../memory.js";
import { modeOf } from "../modes.js";
import { request } from "../transport/index.js";
import { say, spacedCode } from "../words.js";

/** A game that is not over, or friends who want another. @param {string} code */
export async function stillWaiting(code) {
  for (const { key } of seatsInThisBrowser(code)) {
    /** @type {Api.TableView | void} */
    const view = await request("GET", `/tables/${code}`, undefined, key).catch(() => {});
    if (!view) continue;
    // The bots may have finished a game after its player had left.
    const [review, played] = [view.ending?.review, playedAt(view)];
    if (review && played && !played.result) await noteEnding(view, review).catch(() => {});
    if (modeOf(view).guided || played?.day === today()) return false;
    return !view.over || view.players.some((it) => it.wants_rematch && !it.away);
  }
  return false;
}

/** Without a server a table's code means nothing, so only the latest game is offered. @param {string[]} codes */
export function waysBack(codes) {
  /** @type {(code: string, label: string) => Shape} */
  const link = (code, label) => h("a.button.resume", { href: hrefOf(`/t/${code}`) }, label);
  if (!hasServer) return codes[0] && link(codes[0], say("page.site.carry-on"));
  return codes.map((code) => link(code, say("page.front.back-to", { code: spacedCode(code) })));
}
