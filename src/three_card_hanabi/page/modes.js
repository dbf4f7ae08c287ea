// The ways of playing at a table. Each holds all that sets its screens apart from an ordinary game's.

const game = {
  /** The id of what is said where the deck was not shuffled. */
  deckNote: "page.table.deck-chosen",
  /** The id of the ending's main button. */
  playAgain: "page.ending.play-again",
  /** A teacher starts the next game and moves seats, so the players cannot. */
  runByTeacher: false,
  /** Tips lead the way, and it can be skipped but not gone back to. */
  guided: false,
  /** Nobody plays, and every bot gives its reasons. */
  onlyWatched: false,
};

/** @type {Record<Api.TableView["kind"], typeof game>} */
const MODES = {
  game,
  lesson: {
    ...game,
    deckNote: "page.table.guided",
    playAgain: "page.ending.real-game",
    guided: true,
  },
  practice: { ...game, deckNote: "page.table.practice" },
  show: { ...game, onlyWatched: true },
  class: { ...game, deckNote: "page.table.class-deal", runByTeacher: true },
};

/** @param {Api.TableView} view */
export const modeOf = ({ kind }) => MODES[kind];
