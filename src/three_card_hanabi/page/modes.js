// The ways of playing at a table. Each holds all that sets its screens apart from an ordinary game's.

import { ending, table } from "./words.js";

const game = {
  /** Said where the deck was not shuffled. */
  deckNote: table.deckChosen,
  playAgain: ending.playAgain,
  /** A teacher starts the next game and moves seats, so the players cannot. */
  runByTeacher: false,
  /** Tips lead the way, and it can be skipped but not gone back to. */
  guided: false,
  /** Nobody plays, and every bot gives its reasons. */
  onlyWatched: false,
};

/** @type {Record<View["kind"], typeof game>} */
const MODES = {
  game,
  lesson: { ...game, deckNote: table.guided, playAgain: ending.realGame, guided: true },
  practice: { ...game, deckNote: table.practice },
  show: { ...game, onlyWatched: true },
  class: { ...game, deckNote: table.classDeal, runByTeacher: true },
};

/** @param {View} view */
export const modeOf = ({ kind }) => MODES[kind];
