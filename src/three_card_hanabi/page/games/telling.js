// How a score, and a rival's, are put into words.

import { say, sentences } from "../words.js";

/** @type {(scored: {score: number, best: number | null}) => string} */
export const scoreOfBest = ({ score, best }) =>
  best
    ? say("page.table.out-of", { score, most: best })
    : say("page.ending.points", { count: score, score });

/** A sender may have given no name. @type {(rival: Rival) => string} */
export const nameOf = ({ name }) => name || say("page.challenge.friend");

/** Who did better, and anything that made it unequal. @type {(played: Played, rival: Rival) => string} */
export function against({ result, hinted }, rival) {
  if (!result) return "";
  const [yours, theirs] = [result.score, rival.score];
  const outcome = yours === theirs ? "tied" : yours > theirs ? "won" : "lost";
  return sentences([
    say(`page.challenge.outcome.${outcome}`, { name: nameOf(rival), theirs }),
    rival.hinted && say("page.challenge.they-had-hints"),
    hinted && say("page.challenge.you-had-hints"),
  ]);
}
