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
  /** This browser is keeping the score, so the seat cannot move to another. */
  staysHere: false,
  /** The id of why its score is left out of a player's average, if it is. */
  notCounted: "",
};

/** @type {Record<Api.TableView["kind"], typeof game>} */
export const MODES = {
  game,
  lesson: {
    ...game,
    deckNote: "page.table.guided",
    playAgain: "page.ending.real-game",
    guided: true,
    notCounted: "page.games.scripted",
  },
  practice: { ...game, deckNote: "page.table.practice", notCounted: "page.games.seen-before" },
  daily: {
    ...game,
    deckNote: "page.daily.note",
    playAgain: "page.ending.new-deal",
    staysHere: true,
  },
  challenge: {
    ...game,
    deckNote: "page.challenge.note",
    playAgain: "page.ending.new-deal",
    staysHere: true,
  },
  show: { ...game, onlyWatched: true },
  class: { ...game, deckNote: "page.table.class-deal", runByTeacher: true },
};

/** @param {Api.TableView} view */
export const modeOf = ({ kind }) => MODES[kind];
