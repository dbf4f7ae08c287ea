// Every label on the page. Moves, refusals and the lesson arrive from the server as sentences.

import { NoAnswerYet, Refused } from "./transport/index.js";

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(items: string[]) => string} */
const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** For where a line must not wrap. @type {(name: string) => string} */
const short = (name) =>
  [...name].length > 14 ? `${[...name].slice(0, 12).join("").trimEnd()}…` : name;

/** @type {Record<Colour, string>} */
export const colours = {
  red: "red",
  blue: "blue",
  green: "green",
  yellow: "yellow",
  purple: "purple",
  teal: "teal",
};

export const common = {
  title: "Three-card Hanabi",
  home: "Front page",
  close: "Close",
  yourName: "Your name",
  unreachable: "The server cannot be reached. Check your connection, and try again.",
  noAnswerYet: "The server is taking too long to answer. It may be busy: try again.",
  code: (/** @type {string} */ code) => `${code.slice(0, 3)} ${code.slice(3)}`,
};

export const front = {
  titleLines: ["Three-card", "Hanabi"],
  tagline: "You see everyone’s cards but your own. Light the sky together, in six minutes.",
  playNow: "Play now with bots",
  start: "Start a table",
  startIt: "Start the table",
  codeLabel: "Table or class code",
  join: "Join",
  noCode: "Type the table’s six digits, or paste its link.",
  unnamed: "Player",
  backTo: (/** @type {string} */ code) => `Back to table ${common.code(code)}`,
  credits:
    "An unofficial cut-down of Hanabi by Antoine Bauza, after a rule sheet from boardgameBuilder.",
};

export const door = {
  table: (/** @type {string} */ code) => `Table ${common.code(code)}`,
  seated: (/** @type {string[]} */ names) => `At the table: ${listed(names)}.`,
  sit: "Take a seat",
  who: "Who is playing here?",
  careful: "Choose only your own seat: any other would show you your cards.",
  iAm: (/** @type {string} */ name) => `I am ${name}`,
  someoneNew: "Or take a new seat",
  cannotOpen: "That did not open",
  moved: "This seat is no longer here",
  movedWhy: "It has moved to another device, or was given up before the deal.",
  moving: "Is this your own seat?",
  ownLinkOnly: "Go on only if you made this link. A teammate’s seat would show you your cards.",
  moveHere: "Move my seat here",
  keepMine: "Keep the seat that I have",
  sameName: (/** @type {string} */ name) =>
    `${name} is already seated. If that is you, go back to your other tab. If not, tap again.`,
  sealed: "This table is playing in a class. Its cards stay secret until the round ends.",
  retry: "Try again",
};

export const lobby = {
  heading: "Invite your team",
  scan: "Scan, or join with the code",
  qr: "QR code of the link",
  link: "Link",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected",
  reach: {
    network: "",
    "no-network": "This computer is on no network yet. Join the same Wi-Fi as your friends.",
    "this-machine":
      "For now, only this computer can open the link. To let phones in, stop the game and " +
      "start it again with --lan on the end of its command. Nothing will be lost.",
  },
  seats: "Seats",
  empty: "Empty seat",
  addBot: "Seat a bot",
  leave: "Leave",
  remove: "Remove",
  deals: "The cards are dealt when the last seat is taken.",
  joined: (/** @type {string} */ name) => `${name} has joined.`,
};

export const cards = {
  letter: (/** @type {number} */ slot) => "ABCDEF"[slot],
  name: (/** @type {Card} */ card) => `${colours[card.colour]} ${card.number}`,
  feature: (/** @type {Feature} */ it) => (typeof it === "number" ? `a ${it}` : colours[it]),
  noClues: "no clue",
  not: "not",
  or: "or",
  /** @type {(owner: string | null, slot: number, held: Held, isNot: Feature[]) => string} */
  described(owner, slot, { card, told }, isNot) {
    const is = [told.colour, told.number].flatMap((it) => (it ? [cards.feature(it)] : []));
    const known = [...is, ...isNot.map((it) => `not ${cards.feature(it)}`)];
    const whose = `${owner ? `${owner}’s` : "Your"} card ${cards.letter(slot)}`;
    return `${whose}: ${card ? cards.name(card) : "hidden"}. Told: ${listed(known) || "nothing"}.`;
  },
};

export const table = {
  noTalking: "No talking: clues only",
  offline: "Reconnecting…",
  you: "you",
  bot: "bot",
  standIn: "bot playing",
  away: "away",
  ownHint: "Only you can’t see these",
  hand: (/** @type {string} */ name) => `${name}’s hand`,
  yourHand: "Your hand",
  rows: "Rows",
  row: (/** @type {Colour} */ colour, /** @type {number} */ top) =>
    `The ${colours[colour]} row ${top ? `is up to ${top}` : "is empty"}.`,
  score: "Score",
  outOf: (/** @type {number} */ most) => `out of ${most}`,
  supplies: "Supplies",
  tokens: "Clues",
  lives: "Lives",
  pile: "Pile",
  discards: "Discards",
  none: "none",
  left: (/** @type {number} */ left, /** @type {number} */ all) => `${left} of ${all} left`,
  lastRound: (/** @type {number} */ turns) => `Last round: ${counted(turns, "turn")} left`,
  guided: "A guided game",
  practice: "Practice: this deal has been seen.",
  classDeal: "The whole class has this deal.",
  deckChosen: "This deck was chosen, not shuffled.",
  gone: (/** @type {string} */ name) => `${short(name)} has been gone a minute.`,
  idle: (/** @type {string} */ name) => `${short(name)} has been idle two minutes.`,
  stillThere: "Still there?",
  warning: "Still there? If not, a bot may play for you.",
  here: "I am here",
  handOver: "Let a bot play",
  log: "The moves",
  dealt: "The cards are dealt.",
  drew: (/** @type {string} */ name, /** @type {Card} */ card) =>
    `${name} drew ${cards.name(card)}.`,
};

export const dock = {
  label: "This turn",
  yourTurn: "Your turn",
  theirTurn: (/** @type {string} */ name) => `${short(name)}’s turn`,
  over: "The game is over",
  how: (/** @type {boolean} */ discard) =>
    `Tap a teammate’s card to give a clue, or one of yours to ${discard ? "play or discard" : "play"} it.`,
  howWithoutClues: (/** @type {boolean} */ discard, /** @type {boolean} */ hadTokens) =>
    `${hadTokens ? "No clue can be given now." : "These rules have no clues."} ` +
    `Tap one of your cards to ${discard ? "play or discard" : "play"} it.`,
  watching: "Every seat is taken, so you are watching, and see no hands.",
  botHasSeat: "A bot is playing for you",
  takeBack: "Take my seat back",
  whichClue: (/** @type {Player} */ { name, bot }) =>
    `Give ${short(name)} a clue. ${bot ? "A bot takes it to mean “play this”." : "Colour or number?"}`,
  whichMove: (/** @type {string} */ letter) => `Your card ${letter}: play it, or discard it?`,
  tell: (/** @type {string} */ name, /** @type {string} */ says) => `Tell ${short(name)}: ${says}.`,
  play: "Play",
  discard: "Discard",
  willPlay: (/** @type {string} */ letter) =>
    `Play card ${letter}. If it is not next in its row, you lose a life.`,
  willDiscard: (/** @type {string} */ letter, /** @type {boolean} */ full) =>
    `Discard card ${letter}${full ? ". You have every clue token already" : " for a clue token"}.`,
  willOnlyDiscard: (/** @type {string} */ letter) => `Discard card ${letter}.`,
  none: "no ",
  hint: "Hint",
  skip: "Skip",
  confirm: "Confirm",
  cancel: "Cancel",
};

export const ending = {
  /** From the lowest share of the most that the rules allow, to all of it. */
  verdicts: ["A fizzle", "A few sparks", "A fine show", "A dazzling night", "A perfect sky!"],
  playAgain: "Play again",
  realGame: "Play a real game",
  review: "Review the game",
  sealed: "Other tables are still playing. The cards and the review open when the round ends.",
  nextRound: "The next round will open here by itself.",
  waiting: (/** @type {string[]} */ names) => `Waiting for ${listed(names)}…`,
  keen: (/** @type {string[]} */ names) => `${listed(names)} would play again.`,
  download: "Download the record",
  cards: "Everyone’s cards",
  emptyHand: "no cards left",
  lesson: "Now you can talk",
  result: (/** @type {View} */ view) => `You scored ${view.score} out of ${view.max_score}.`,
};

export const answers = {
  yours: "Your answer",
  answerTo: (/** @type {number} */ question) => `Your answer to question ${question}`,
  who: "Who is answering?",
  /** @type {Record<DraftState, string>} */
  states: {
    empty: "",
    saving: "Saving…",
    saved: "Saved",
    waiting: "Not saved yet. It is kept here, and will be sent by itself.",
    incomplete: "",
    refused: "Not saved. ",
  },
};

export const help = {
  title: "How to play",
  lesson: "Learn in a two-minute game",
  bots: "What the bots expect",
  conventions: [
    "A clue means “play the newest card that I marked”, if that card could fit.",
    "If no marked card could fit, the clue is just news, or a way to wait.",
    "If nobody calls for a card of yours, you probably have nothing to play.",
    "Discard the card that is least likely to be needed.",
    "Near the end, spend spare lives on good guesses.",
  ],
  keys: "Keyboard: Tab or the arrows to move, Enter to choose, Escape to go back.",
};

export const menu = {
  title: "Menu",
  showIsNot: "Show what each card is not",
  showCouldBe: "Show what my cards could be",
  moveSeat: "Move my seat to another device",
  lastReview: "Review the last game",
  moveHow:
    "Open this on your other device. It works once, within ten minutes. " +
    "Keep it to yourself: whoever opens it gets your seat.",
};

export const rules = {
  title: "Change the rules",
  startFrom: "Start from",
  presets: { sheet: "Three-card", classic: "Classic Hanabi" },
  openSheet: "A sheet…",
  understood: (/** @type {string} */ name) => `Understood from “${name}”:`,
  asUsual: "The usual rules.",
  numbers: "Highest number",
  copiesOf: (/** @type {number} */ number) => `${number}s`,
  /** @type {Record<keyof Rules, string>} */
  labels: {
    players: "Players",
    colours: "Colours",
    copies: "Copies in each colour",
    hand_size: "Cards in a hand",
    clue_tokens: "Clue tokens",
    lives: "Lives",
    discard_at_full_tokens: "You may discard with every token in",
    token_for_finished_row: "A finished row wins a token back",
    empty_clues: "A clue may mark no card",
    zero_on_last_life: "Losing the last life scores 0",
    ending: "When the pile runs out",
  },
  endings: { "one-more-turn": "One more turn each", "play-out": "Play every card" },
  summary: (/** @type {TriedRules} */ tried) =>
    `${counted(tried.cards, "card")}, scored out of ${tried.max_score}.`,
  use: "Use these rules",
  reset: "Reset the rules",
  changed: "House rules",
  /** @param {number[]} copies */
  cardsOfAColour(copies) {
    const count = (/** @type {number} */ many) => ["one", "two", "three"][many - 1];
    if (copies.length > 1 && copies.every((it) => it === copies[0])) {
      return `Numbers 1 to ${copies.length}, ${count(copies[0])} of each card`;
    }
    const each = copies.map((many, at) => `${count(many)} ${at + 1}${many > 1 ? "s" : ""}`);
    return `Each colour has ${listed(each)}`;
  },
  /** @type {(key: keyof Rules, value: Rules[keyof Rules]) => string} */
  setting(key, value) {
    if (Array.isArray(value)) return rules.cardsOfAColour(value);
    if (key === "discard_at_full_tokens" && !value) return "No discards with every token in";
    if (typeof value === "boolean") return value ? rules.labels[key] : `${rules.labels[key]}: no`;
    return `${rules.labels[key]}: ${typeof value === "string" ? rules.endings[value] : value}`;
  },
};

export const lab = {
  title: "The lab",
  intro: "Change a rule, and see what it does to the score.",
  play: "Play these rules",
  reset: "Reset",
  openSheet: "Open a sheet",
  saveSheet: "Save as a sheet",
  silence: "The price of silence",
  atMost: "at most",
  points: (/** @type {Silence} */ { stderr }) => `points ± ${stderr.toFixed(2)}`,
  /** @param {Silence | null} price */
  silenceMeans: (price) =>
    `The gap between ${price?.bound === "known-deck" ? "a known deck" : "open hands"} and our ` +
    `best honest bot${price ? `, ${price.bot}` : ""}. “At most”, because a better bot may close some of it.`,
  usually: (/** @type {Silence} */ { at_most }) =>
    ` On the sheet’s rules it is at most ${at_most.toFixed(2)}.`,
  working: "Working it out…",
  unknown: "Not known for these rules",
  scores: "Average score",
  sheet: "The sheet’s rules",
  yours: "Your rules",
  outOf: (/** @type {Ruleset} */ { max_score }) => `, out of ${max_score}`,
  /** @type {Record<string, string>} */
  bounds: { "known-deck": "Known deck", "open-hands": "Open hands" },
  /** @type {Record<string, string>} */
  about: {
    "known-deck": "perfect play, knowing every card",
    "open-hands": "perfect play, seeing all but the pile",
    team: "a bot: clues in code",
    partner: "a bot: plays as a person might",
    simple: "a bot: a clue means “play this”",
    random: "a bot: any legal move",
  },
  /** @param {Figure} figure */
  error: ({ exact, stderr, caveat }) =>
    exact ? "exact" : `± ${stderr?.toFixed(2) ?? "?"}${caveat ? "*" : ""}`,
  outOfReach: "out of reach",
  stop: "Stop",
  states: {
    waiting: "Waiting for a free bench…",
    working: "Sharpening…",
    done: "Done. ± is one standard error.",
    stopped: "Stopped early. ± is one standard error.",
  },
};

export const show = {
  title: "Watch the bots play",
  thinking: "The cards are dealt.",
  again: "Deal again",
  /** @type {Record<string, string[]>} */
  about: {
    partner: ["Your teammate at a table. Its habits:"],
    team: [
      "The highest score that we can reach without cheating.",
      "It is for watching and measuring. Its clues are a code that means nothing to a person.",
      "Each clue tells both teammates something, whoever it is given to.",
    ],
    simple: ["It takes any clue to mean “play the newest marked card”, and counts the cards."],
  },
};

export const aid = {
  title: (/** @type {string} */ letter) => `Your card ${letter} could be`,
  /** @type {(letter: string, possible: Card[]) => string} */
  spoken: (letter, possible) =>
    `Card ${letter} could be: ${possible.map(cards.name).join(", ")}. Why?`,
  notThese: "It cannot be",
};

export const pass = {
  offer: "Or all play on this device",
  player: (/** @type {number} */ seat) => `Player ${seat}`,
  deal: "Deal",
  pass: (/** @type {string} */ name) => `Hide my view, and pass to ${short(name)}`,
  passTo: (/** @type {string} */ name) => `Pass this to ${name}`,
  lookAway: "Everyone else, look away: the next screen shows your cards.",
  iAm: (/** @type {string} */ name) => `I am ${name}`,
};

export const review = {
  title: "Review",
  loading: "Looking back at the game…",
  slow: "Still working. A server’s first review, or a large game’s, can take a minute or two.",
  backToTable: "Back to your table",
  dealtAgain: "New game: go back",
  inReach: "Best score still in reach",
  scored: "Score",
  spokenChart: (/** @type {number[]} */ scores) =>
    `Best score in reach, move by move: ${scores.join(", ")}`,
  clean: "Not one point slipped away.",
  fall: (/** @type {number} */ move, /** @type {string} */ title) => `Move ${move}: ${title}`,
  replay: "The game, move by move",
  move: (/** @type {number} */ move) => `Move ${move}. `,
  movesMade: "Moves made",
  back: "Back",
  next: "Next",
  viewpoint: "Point of view",
  allCards: "All cards",
  seenBy: (/** @type {string} */ name) => `As ${name} saw it`,
  tryIt: "Try it from here",
  talk: "To talk about",
};

export const teachers = {
  title: "For teachers",
  aboutClass: "One code seats a whole class in threes, all on the same deal.",
  startClass: "Start a class",
  backTo: (/** @type {string} */ code) => `Back to class ${common.code(code)}`,
  aboutPrint: "No phones? Print the cards, tokens and rules.",
  willPrint: "The printout will have:",
  papers: { a4: "PDF, A4", letter: "PDF, Letter" },
  aboutUpload: "Look back at a game: one of our records, or an export from hanab.live.",
  upload: "Review a saved game",
};

export const student = {
  title: (/** @type {string} */ code) => `Class ${common.code(code)}`,
  join: "Join the class",
  onPaper: "Our table has paper cards",
  onScreen: "I will play on this screen",
  paperName: "One of you joins for the whole table, with a name for it.",
  joinAgain: "Join again",
  someoneElse: "Someone else?",
  onlyIfShared: "Only if another student shares this device.",
  isThatYou: "Is that you?",
  nameTaken: (/** @type {string} */ name) => `Someone called ${name} is already in this class.`,
  thatIsMe: "Yes, ask for my seat back",
  notMe: "No, I am someone else",
  addInitial:
    "Add something to your name, such as an initial, so that the class can tell you apart.",
  showTeacher: "Show your teacher this number",
  claiming: (/** @type {string} */ name) =>
    `They can then give you ${name}’s seat, and it will open here by itself.`,
  cancel: "Cancel",
  welcome: (/** @type {string} */ name) => `You are in, ${name}`,
  table: (/** @type {number} */ group) => `Table ${group}`,
  team: (/** @type {string[]} */ names) =>
    names.length ? `Sit with ${listed(names)}.` : "Your teammates are still to come.",
  wait: "The game starts here when your teacher is ready.",
  score: (/** @type {number} */ round) => `Your score in round ${round}`,
  send: "Send to the class",
  /** @type {(most: number) => Record<DraftState, string>} */
  states: (most) => ({
    empty: "",
    saving: "Sending…",
    saved: "Sent. You can still change it here.",
    waiting: "Not sent yet. It is kept here, and will be sent by itself.",
    incomplete: `What is here is not sent yet: it needs a score from 0 to ${most}.`,
    refused: "Not sent. ",
  }),
};

export const teacher = {
  needsLink: "This page needs the teacher’s secret link.",
  project: "Open the projector view",
  start: (/** @type {number} */ round) => `Start round ${round}`,
  end: (/** @type {number} */ round) => `End round ${round}`,
  willUse: (/** @type {number} */ round) => `Round ${round} will use:`,
  claims: "Asking for a seat back",
  claim: (/** @type {string} */ name) => `${name}, on a device that shows`,
  checkClaim:
    "Check that it is their device: anyone else would see their own cards. The old device is shut out.",
  giveSeat: "Give the seat",
  refuse: "Refuse",
  showNames: "Project names beside answers",
  students: (/** @type {number} */ count) => `${count} joined`,
  nobody: "Project the code, and students appear here.",
  tapToEdit: "Tap a name to rename, remove or, between rounds, reseat. Bots fill the gaps.",
  shuffle: "Shuffle the seats",
  name: "Name",
  seat: "Seat. At a full table, this swaps two students.",
  save: "Save",
  remove: "Remove from the class",
  keeping: "Keep or delete",
  secretMeans:
    "This browser remembers the class. To run it from another, you need the secret link.",
  secret: "Copy the secret link",
  copyByHand: "Copy this, and keep it from the class:",
  export: "Export CSV",
  delete: "Delete the class",
  deleteMeans: "Every name, game, review and answer of this class will be erased.",
  deleteForGood: "Delete it for good",
};

export const projector = {
  needsLink: "Open the projector view from the teacher’s page.",
  join: "Join the class",
  here: (/** @type {number} */ count) => `${count} here`,
};

export const results = {
  round: (/** @type {number} */ round) => `Round ${round}`,
  /** @param {Round} round */
  standing({ ended, best_score, tables }) {
    if (!ended) return `${tables.filter((it) => it.over).length} of ${tables.length} finished`;
    return best_score === null ? "over" : `With every card known, this deal allowed ${best_score}.`;
  },
  table: student.table,
  paper: "Paper",
  paperTable: (/** @type {string} */ name) => `${name} (paper)`,
  outOf: (/** @type {number} */ most, /** @type {boolean} */ best) =>
    best ? ` of a possible ${most}` : ` out of ${most}`,
  progress: (/** @type {ClassTable} */ { over, turn = 0 }) =>
    over ? "Finished" : `Turn ${turn + 1}`,
  review: (/** @type {ClassTable} */ { stopped }) => (stopped ? "Review (cut short)" : "Review"),
  answers: "The class’s answers",
  compared: "Rounds compared",
  rules: "Rules",
  usualRules: "usual",
  average: "Average",
  best: "Deal’s best",
};

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refused) return error.message;
  return error instanceof NoAnswerYet ? common.noAnswerYet : common.unreachable;
}
