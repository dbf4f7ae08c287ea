// What the browser keeps of its games, and what a challenge's link holds.

/** A day's deal goes by its date, and any other by its code. */
type WhichDeal = { day?: string; deal?: string };

/** The one who sent a link, and their first try at its deal. */
type Rival = { name: string; score: number; best: number | null; hinted: boolean; team?: boolean };

type Challenge = WhichDeal & { seat: number; ruleset: Api.Ruleset; rival?: Rival };

type Result = {
  review: string;
  kind: Api.TableView["kind"];
  seat: number;
  title: string | null;
  rulesChanged: boolean;
  score: number;
  best: number | null;
  cutShort: boolean;
  seenBefore: boolean;
  /** Whether several people played. */
  team?: boolean;
};

/** One game at a table. It has no result until its ending has been seen. */
type Played = WhichDeal & {
  code: string;
  game: number;
  started: number;
  rival?: Rival;
  hinted?: boolean;
  guided?: boolean;
  /** The fragment of the challenge that a guided game leads back to. */
  leadsTo?: string;
  /** The fragment of the link that was last made to share it. */
  sent?: string;
  result?: Result;
};
