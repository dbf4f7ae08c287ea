// Where the teacher is on their page. It follows the class, and outlasts a reload or a review.

import { recallInTab, rememberInTab } from "../../memory.js";

/**
 * @typedef {object} Place
 * @property {import("../teacher.js").Tab} tab
 * @property {number} round For the tables and the answers. 0 is all of them, side by side.
 * @property {number | null} question For the answers. Null is a playtest's verdicts.
 */

/** It changes when the class moves on, and so when every device should. @type {(board: Api.ClassBoard) => string} */
export const stageOf = ({ rounds, playing, designing }) =>
  [rounds.length, playing, designing].join();

/** @type {(board: Api.ClassBoard, round: number) => number | null} */
const firstQuestion = ({ rounds }, round) => (rounds[round - 1]?.playtest ? null : 0);

/** @type {(place: Place, change: Partial<Place>, board: Api.ClassBoard) => Place} */
export function moved(place, change, board) {
  const { tab, round: asked } = { ...place, ...change };
  const round = asked || (tab === "tables" ? 0 : board.rounds.length);
  const question = round === place.round ? place.question : firstQuestion(board, round);
  return { tab, question, ...change, round };
}

/** Where the page has what is being projected. @type {(board: Api.ClassBoard) => Place} */
export function placeOfSlide(board) {
  const { slide, rounds } = board;
  const round = slide.round ?? rounds.length;
  const question = firstQuestion(board, round);
  /** @type {Record<Api.SlideView["kind"], Place>} */
  const places = {
    join: { tab: "students", round, question },
    design: { tab: "studio", round, question },
    play: { tab: "tables", round, question },
    scores: { tab: "tables", round, question },
    compare: { tab: "tables", round: 0, question },
    answers: { tab: "answers", round, question: slide.question },
    variant: { tab: "answers", round, question },
  };
  return places[slide.kind];
}

/** @type {(one: Place, other: Partial<Place>) => boolean} */
export function isAt({ tab, round, question }, other) {
  if (tab !== other.tab) return false;
  if (tab === "answers") return round === other.round && question === other.question;
  return tab !== "tables" || round === other.round;
}

/** A teacher who has gone to look at something else is left there. @type {(place: Place, before: Api.ClassBoard, board: Api.ClassBoard) => Place} */
export function placeAfter(place, before, board) {
  const [was, now] = [placeOfSlide(before), placeOfSlide(board)];
  const follows = isAt(place, was) && !isAt(place, now);
  return follows || stageOf(before) !== stageOf(board) ? now : place;
}

/** @type {(board: Api.ClassBoard, place: Place) => void} */
export const keepPlace = (board, place) =>
  rememberInTab(`place:${board.code}`, JSON.stringify({ stage: stageOf(board), place, scrollY }));

/** @type {(board: Api.ClassBoard) => {place: Place, scrollY: number}} */
export function keptPlace(board) {
  const kept = JSON.parse(recallInTab(`place:${board.code}`) || "{}");
  return kept.stage === stageOf(board) ? kept : { place: placeOfSlide(board), scrollY: 0 };
}
