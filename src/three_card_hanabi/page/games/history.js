// The games played in this browser, newest first. Each is noted as it starts, and completed when
// its ending is seen. So an old ending, opened again, cannot bring back what has been cleared.

import { recallJson, remember } from "../memory.js";
import { MODES } from "../modes.js";
import { request } from "../transport/index.js";
import { dayOf, today } from "./days.js";

const MOST_KEPT = 200;

/** @type {<Item>(what: "games" | "days") => Item[]} */
function list(what) {
  const kept = recallJson(what);
  return Array.isArray(kept) ? kept.filter(Boolean) : [];
}

/** Always read afresh, because another tab may have added one. @type {() => Played[]} */
const games = () => list("games");

/** @param {Played[]} all */
const keep = (all) => remember("games", JSON.stringify(all.slice(0, MOST_KEPT)));

export const finishedGames = () => games().filter((it) => it.result);

/** @type {(at: Pick<Played, "code" | "game">) => Played | undefined} */
export const playedAt = ({ code, game }) =>
  games().find((it) => it.code === code && it.game === game);

/** Today's deal has a button of its own, and the guided game is not gone back to. @param {string} code */
export function unfinishedAt(code) {
  const latest = games().find((it) => it.code === code);
  return !!latest && !latest.result && !latest.guided && latest.day !== today();
}

/** @type {(played: WhichDeal & {started: number}) => boolean} */
export const triedBefore = (played) => triesOf(played).some((it) => it.started < played.started);

/** A link to an old day cannot mend a run. One from a friend whose day starts sooner is in time. @param {Played} played */
export const daysWith = ({ day, started }) =>
  day && dayOf(new Date(started)) <= day ? [...new Set([...daysPlayed(), day])] : daysPlayed();

/** Oldest first. @type {(deal: WhichDeal) => Played[]} */
export const triesOf = ({ day, deal }) =>
  games()
    .filter((it) => (day && it.day === day) || (deal && it.deal === deal))
    .reverse();

/** @type {(at: Pick<Played, "code" | "game">, facts?: Partial<Played>) => void} */
export function noteStart({ code, game }, facts) {
  if (!playedAt({ code, game })) keep([{ code, game, started: Date.now(), ...facts }, ...games()]);
}

/** @type {(at: Pick<Played, "code" | "game">, facts: Partial<Played>) => void} */
export const amend = ({ code, game }, facts) =>
  keep(games().map((it) => (it.code === code && it.game === game ? { ...it, ...facts } : it)));

/** Asks about an ended game's deal, and completes its note. @type {(view: Api.TableView, review: string) => Promise<Api.DealView>} */
export async function noteEnding(view, review) {
  /** @type {Api.DealView} */
  const deal = await request("GET", `/reviews/${review}/deal`);
  const played = playedAt(view);
  if (!played || played.result) return deal;
  const result = {
    review,
    kind: view.kind,
    seat: view.seat ?? 1,
    title: view.title,
    rulesChanged: view.changed_rules.length > 0,
    score: view.score,
    best: deal.best_score,
    cutShort: view.ending?.reason === "stopped",
    seenBefore: triedBefore({ ...played, deal: deal.code }),
    team: view.players.filter((it) => it.person).length > 1,
  };
  amend(view, { deal: deal.code, result });
  if (played.day) remember("days", JSON.stringify(daysWith(played)));
  return deal;
}

/** Why its score is no measure of the player, as a sentence's id. @type {(result: Result) => string | undefined} */
export function unfairBecause({ kind, cutShort, seenBefore }) {
  if (MODES[kind]?.notCounted) return MODES[kind].notCounted;
  if (cutShort) return "page.games.cut-short";
  return seenBefore ? "page.games.seen-before" : undefined;
}

/** Of the deal's best, for a game that counts towards the average. @type {(result: Result) => number | undefined} */
export const shareOf = (result) =>
  result.best && !unfairBecause(result) ? result.score / result.best : undefined;

/** Those whose deal was played in time, and finished. @type {() => string[]} */
export const daysPlayed = () => list("days");

export const hasHistory = () => finishedGames().length > 0;

export function clearHistory() {
  remember("games", "");
  remember("days", "");
}
