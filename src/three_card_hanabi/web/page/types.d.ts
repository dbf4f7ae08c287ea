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

type ChosenRules = { preset?: string; rules?: Partial<Rules> };
type Ruleset = { rules: Rules; changed_rules: (keyof Rules)[]; max_score: number };
type TriedRules = Ruleset & { cards: number; ranges: Record<string, [number, number]> };

interface Player {
  seat: number;
  name: string;
  bot: string | null;
  person: boolean;
  away: boolean;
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
  show: boolean;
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
  ending?: { text: string; lesson: string; questions: string[]; pile?: Card[] };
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
type Picked = { seat: number; id: number; move?: string };

/** What the parts of a table are drawn from, and what they can do. */
interface Sitting {
  view: View;
  picked: Picked | null;
  online: boolean;
  trouble: string;
  invitation: Shared | null;
  pick(picked: Picked | null): void;
  confirm(): void;
  ask<Answer>(method: string, path: string, body?: object): Promise<Answer | undefined>;
  draw(): void;
}
