// What the server sends. docs/routes.md explains each field.

type Colour = "red" | "blue" | "green" | "yellow" | "purple" | "teal";
type Feature = Colour | number;
type Kind = "play" | "discard" | "clue";
type Card = { colour: Colour; number: number };
type Told = { colour: Colour | null; number: number | null; is_not: Feature[] };
type Held = { id: number; told: Told; card: Card | null };
type Ticket = { code: string; key: string; name: string };
type Shared = { link: string; qr: string; reach: "network" | "no-network" | "this-machine" };

interface Rules {
  players: number;
  colours: number;
  copies: number[];
  hand_size: number;
  clue_tokens: number;
  lives: number;
  discard_at_full_tokens: boolean;
  token_for_finished_row: boolean;
  empty_clues: boolean;
  zero_on_last_life: boolean;
  ending: "one-more-turn" | "play-out";
}

type Setup = { title: string | null; rules: Rules; questions: string[] };
type ChosenRules = Partial<Omit<Setup, "rules">> & { preset?: string; rules?: Partial<Rules> };
type Ruleset = Setup & {
  changed_rules: (keyof Rules)[];
  max_score: number;
  how_to_play: [string, string][];
};
type TriedRules = Ruleset & { cards: number; ranges: Record<string, [number, number]> };

interface Player {
  seat: number;
  name: string;
  bot: string | null;
  person: boolean;
  away: boolean;
  warned: boolean;
  idle: boolean;
  wants_rematch: boolean;
}

interface Turn {
  seat: number;
  move: string;
  kind: Kind;
  ids: number[];
  card: Card | null;
  fitted: boolean;
  text: string;
  why?: string;
}

interface MoveOption {
  move: string;
  kind: Kind;
  seat: number;
  ids: number[];
  about?: Feature;
  says?: string;
  why_not: string | null;
}

interface View extends Ruleset {
  code: string;
  deck_chosen: boolean;
  game: number;
  dealt: boolean;
  kind: "game" | "show" | "lesson" | "practice" | "class";
  sealed: boolean;
  hints?: boolean;
  tip?: string;
  legal_moves: string[];
  caveat: string | null;
  seat: number | null;
  players: Player[];
  turn: number;
  to_move: number | null;
  over: boolean;
  score: number;
  lives: number;
  clue_tokens: number;
  pile_size: number;
  turns_left: number | null;
  rows: Record<Colour, number>;
  history: Turn[];
  hands?: Held[][];
  options?: MoveOption[];
  ending?: {
    text: string;
    lesson: string;
    questions: string[];
    pile?: Card[];
    review?: string;
    story?: string[];
    moments?: Moment[][];
    answers?: Written[];
  };
}

type Candidate = Card & { why_not: string | null };
type Deductions = { game: number; turn: number; cards: Record<number, Candidate[]> };
type Moment = { turn: number; text: string };
type Written = { name: string | null; question: number; text: string };

interface Review extends Ruleset {
  summary: string;
  in_reach: number[];
  falls: { turn: number; verdict: string; title: string; text: string }[];
  names: string[];
  steps: (Pick<View, "score" | "to_move"> & { hands: Held[][] })[];
  history: Turn[];
  moments: Moment[][];
  answers: Written[];
}

type Student = { id: number; name: string; group: number };
type Claim = { number: number; name: string };
type Round = Ruleset & {
  ended: boolean;
  best_score: number | null;
  tables: ClassTable[];
  answers: Written[];
};

interface ClassTable {
  group: number;
  paper: boolean;
  names: string[];
  score: number;
  over: boolean;
  turn?: number;
  stopped?: boolean;
  review?: string | null;
  answers: Written[];
}

interface ClassView {
  code: string;
  playing: boolean;
  questions: string[];
  students: Student[];
  rounds: Round[];
  names_shown: boolean;
  projector?: string;
  claims?: Claim[];
}

interface StudentView {
  code: string;
  role: "student" | "paper";
  playing: boolean;
  name: string;
  group: number;
  teammates: string[];
  round: number;
  table: string | null;
  questions: string[];
  ruleset: Ruleset | null;
  report: { score: number; answers: string[] } | null;
}

type Figure = { mean: number; exact: boolean; stderr: number | null; caveat: string | null };
type Silence = { at_most: number; stderr: number; bound: string; bot: string };

interface Report {
  state: "waiting" | "working" | "done" | "stopped";
  bounds: Record<string, Figure | null>;
  bots: Record<string, Figure | null>;
  silence: Silence | null;
}

// The page's own.

type Shape = { tag: string; props: Record<string, unknown>; children: Child[] };
type Child = Shape | string | number | false | null | undefined | Child[];

/** A move in the making: the card that was tapped, then the move chosen for it. */
type Picked = { seat: number; id: number; move?: string; why?: string };

/** Where a seat is part of something larger: a shared device, or a class. */
interface SeatContext {
  seats?: Ticket[];
  passOn?(): void;
  playAgain?(game: number): void;
  classCode?: string;
  refused?(): void;
}

/** Someone who may answer the questions about one game. */
type Writer = Ticket & { game: number; review?: string; classCode?: string; answers: string[] };

/** What each box for an answer shows, and all that has been typed in it on this screen. */
type AnswerBoxes = Map<string, { text: string; saved: string; typed: Set<string> }>;

/** A request that is kept until it succeeds. */
type Draft<Body> = {
  path: string;
  key: string;
  body: Body;
  incomplete?: boolean;
  refusal?: string;
};
type DraftState = "empty" | "saving" | "saved" | "waiting" | "incomplete" | "refused";

/** What the parts of a table are drawn from, and what they can do. */
interface Sitting extends SeatContext {
  view: View;
  key: string | null;
  /** On a shared device, the key of the one who is answering. */
  writing?: string;
  deductions?: Deductions;
  deduce(): void;
  picked: Picked | null;
  online: boolean;
  trouble: string;
  invitation: Shared | null;
  /** Whether the last move of the game is still on show. */
  lingering: boolean;
  boxes: AnswerBoxes;
  pick(picked: Picked | null): void;
  confirm(): void;
  ask<Answer>(method: string, path: string, body?: object): Promise<Answer | undefined>;
  draw(): void;
}
