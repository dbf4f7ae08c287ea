// How a score, and a rival's, are put into words.

import { say, sentences } from "../words.js";
import { runOf, today } from "./days.js";
import { daysPlayed } from "./history.js";

/** @type {(scored: {score: number, best: number | null}) => string} */
export const scoreOfBest = ({ score, best }) =>
  best
    ? say("page.table.out-of", { score, most: best })
    : say("page.ending.points", { count: score, score });

/** A sender may have given no name. @type {(rival: Rival) => string} */
export const nameOf = ({ name }) => name || say("page.challenge.friend");

/** What there is to say of a finished try at a day's deal or a friend's. @type {(played: Played, rival?: Rival) => string} */
export function remarks({ day, hinted, result }, rival) {
  if (!result || !(day || rival)) return "";
  const run = day && daysPlayed().includes(day) ? runOf(daysPlayed()) : 0;
  return sentences([
    rival && against(result.score, rival),
    rival?.hinted && say("page.challenge.they-had-hints"),
    rival && hinted && say("page.challenge.you-had-hints"),
    result.seenBefore && say("page.ending.seen-before"),
    run > 1 && say("page.daily.run", { count: run }),
    day === today() && say("page.daily.tomorrow"),
  ]);
}

/** @type {(score: number, rival: Rival) => string} */
function against(score, rival) {
  const outcome = score === rival.score ? "tied" : score > rival.score ? "won" : "lost";
  return say(`page.challenge.outcome.${outcome}`, { name: nameOf(rival), theirs: rival.score });
}
