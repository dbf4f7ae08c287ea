// What the browser keeps of its games, and what a challenge's link holds.

/** A day's deal goes by its date, and any other by its code. */
type WhichDeal = { day?: string; deal?: string };

/** The one who sent a link, and their first try at its deal. */
type Rival = { name: string; score: number; best: number | null; hinted: boolean };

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
};

/** One game at a table. It has no result until its ending has been seen. */
type Played = WhichDeal & {
  code: string;
  game: number;
  started: number;
  rival?: Rival;
  hinted?: boolean;
  result?: Result;
};
