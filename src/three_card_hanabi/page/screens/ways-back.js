// The front page's links to recent tables that are worth going back to. Your games has the rest.

import { hasServer, hrefOf } from "../addresses.js";
import { h } from "../dom.js";
import { today } from "../games/days.js";
import { amend, noteEnding, noteStart, playedAt, unfinishedGames } from "../games/history.js";
import { dropRecentTable, recentTables, seatsInThisBrowser } from "../memory.js";
import { modeOf } from "../modes.js";
import { Refused, request } from "../transport/index.js";
import { say, spacedCode } from "../words.js";

const FOR_GOOD = ["no-table", "not-in-this-browser", "wrong-key"];

/** Asks how a table stands, and brings the notes of its games up to date. @param {string} code */
export async function catchUp(code) {
  const view = await viewOf(code).catch(() => null);
  if (view === null) return undefined;
  if (!view) dropRecentTable(code);
  for (const played of unfinishedGames().filter((it) => it.code === code)) {
    if (!view || played.game < view.game) amend(played, { gone: true });
  }
  // A game that is dealt to a shared device has no note until somebody takes it up.
  if (view?.dealt && !view.over && !modeOf(view).guided) noteStart(view, { title: view.title });
  // The bots may have finished a game after its player had left.
  const [review, played] = [view?.ending?.review, view && playedAt(view)];
  if (view && review && played && !played.result) await noteEnding(view, review).catch(() => {});
  return view;
}

/** Nothing, if this browser has no seat there any more. @type {(code: string) => Promise<Api.TableView | undefined>} */
async function viewOf(code) {
  for (const { key } of seatsInThisBrowser(code)) {
    try {
      return await request("GET", `/tables/${code}`, undefined, key);
    } catch (error) {
      if (!(error instanceof Refused && FOR_GOOD.includes(error.kind))) throw error;
    }
  }
}

/** The codes of the recent tables at which a game is yet to be dealt: the first, or a rematch. */
export async function askTables() {
  const views = await Promise.all(recentTables().map(catchUp));
  return views.flatMap((view) => (view && isWaiting(view) ? [view.code] : []));
}

/** @param {Api.TableView} view */
function isWaiting(view) {
  return view.over ? view.players.some((it) => it.wants_rematch && !it.away) : !view.dealt;
}

/** Without a server a table's code means nothing, so only the latest game is offered. @param {string[]} waiting */
export function waysBack(waiting) {
  // Today's deal has a button of its own.
  const underWay = unfinishedGames().flatMap((it) => (it.day === today() ? [] : [it.code]));
  const codes = recentTables().filter((code) => [...waiting, ...underWay].includes(code));
  /** @type {(code: string, label: string) => Shape} */
  const link = (code, label) => h("a.button.resume", { href: hrefOf(`/t/${code}`) }, label);
  if (!hasServer) return codes[0] && link(codes[0], say("page.site.carry-on"));
  return codes.map((code) => link(code, say("page.front.back-to", { code: spacedCode(code) })));
}
