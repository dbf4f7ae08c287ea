// Every label on the page. Moves, refusals and the lesson arrive from the server as sentences.

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(items: string[]) => string} */
const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** For where a line must not wrap. @type {(name: string) => string} */
const short = (name) => ([...name].length > 14 ? `${[...name].slice(0, 12).join("")}…` : name);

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
  code: (/** @type {string} */ code) => `${code.slice(0, 3)} ${code.slice(3)}`,
};

export const front = {
  titleLines: ["Three-card", "Hanabi"],
  tagline: "You see everyone’s cards but your own. Light the sky together, in six minutes.",
  playNow: "Play now with bots",
  start: "Start a table",
  startIt: "Start the table",
  codeLabel: "Table code",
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
      "start it again with --lan on the end of its command. This table will wait.",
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
  deckChosen: "This deck was chosen, not shuffled.",
  gone: (/** @type {string} */ name) => `${short(name)} has been gone a minute.`,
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
  how: "Tap a teammate’s card to give a clue, or one of yours to play or discard it.",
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
  none: "no ",
  confirm: "Confirm",
  cancel: "Cancel",
};

export const ending = {
  /** From the lowest share of the most that the rules allow, to all of it. */
  verdicts: ["A fizzle", "A few sparks", "A fine show", "A dazzling night", "A perfect sky!"],
  playAgain: "Play again",
  waiting: (/** @type {string[]} */ names) => `Waiting for ${listed(names)}…`,
  keen: (/** @type {string[]} */ names) => `${listed(names)} would play again.`,
  download: "Download the record",
  cards: "Everyone’s cards",
  emptyHand: "no cards left",
  lesson: "Now you can talk",
  result: (/** @type {View} */ view) => `You scored ${view.score} out of ${view.max_score}.`,
};

export const help = {
  title: "How to play",
  /** @type {(ruleset: Ruleset) => [string, string][]} */
  steps: ({ rules, max_score }) => [
    [
      "Build the rows together.",
      `Each colour counts up from 1 to ${rules.copies.length}, and each card in a row scores a ` +
        "point. You see every hand but your own." +
        (Math.max(...rules.copies) === 1 ? " There is only one of each card." : ""),
    ],
    [
      "On your turn, give a clue.",
      "It costs a token. Name one colour or number to a teammate, and it marks all such " +
        "cards in their hand.",
    ],
    [
      "Or play a card.",
      "If it is not next in its row, it is lost, and so is a life. " +
        `The team has ${counted(rules.lives, "life", "lives")}.`,
    ],
    ["Or discard one", "to win a token back. After a play or a discard, you draw."],
    [
      "It ends",
      rules.ending === "play-out"
        ? "when the last life is lost, or every hand is empty."
        : "when the last life is lost, or one round after the pile runs out. " +
          `That leaves time for ${counted(max_score, "point")} at most.`,
    ],
    ["No talking.", "The clues are all that you may say. That limit is the game."],
  ],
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
  moveSeat: "Move my seat to another device",
  moveHow:
    "Open this on your other device. It works once, within ten minutes. " +
    "Keep it to yourself: whoever opens it gets your seat.",
};

export const rules = {
  title: "Change the rules",
  startFrom: "Start from",
  presets: { sheet: "Three-card", classic: "Classic Hanabi" },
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
  changed: "House rules",
  /** @type {(key: keyof Rules, value: Rules[keyof Rules]) => string} */
  setting(key, value) {
    if (typeof value === "boolean") return `${rules.labels[key]}: ${value ? "yes" : "no"}`;
    return `${rules.labels[key]}: ${typeof value === "string" ? rules.endings[value] : value}`;
  },
};

export const lab = {
  title: "The lab",
  intro: "Change a rule, and see what it does to the score.",
  play: "Play these rules",
  reset: "Reset",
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
