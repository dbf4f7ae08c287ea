// How each table is getting on in a round, or got on; and all rounds side by side.

import { h } from "../../dom.js";
import { rememberInTab } from "../../memory.js";
import { inTwoSteps } from "../../table/turns.js";
import { rulesSummary } from "../../variants/summary.js";
import { say, sayWith, sentences, withCommas } from "../../words.js";
import {
  averageOf,
  isScored,
  meanOf,
  paperAverage,
  rulesName,
  sideName,
  standingOf,
  tableName,
} from "../wording.js";
import { countdown } from "./countdown.js";
import { button } from "./desk.js";
import { canDrop, dropRound } from "./ending.js";
import { comparable, project } from "./projecting.js";
import { loading, roundName, roundPicker, tablesOf, verdictCount } from "./rounds.js";
import { editScore } from "./score.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @type {(tables: Api.Tile[], round: Api.RoundName) => string} */
export function progressOf(tables, { playtest }) {
  const { given, all: testers } = verdictCount(tables);
  const finished = tables.filter((it) => it.over).length;
  const id = playtest ? "page.teacher.playtested" : "page.teacher.finished";
  return say(id, { finished, all: tables.length, given, testers });
}

/** @type {(desk: Desk) => Child} */
export function tablesTab(desk) {
  const { rounds, slide } = desk.board;
  if (!rounds.length) return h("section.panel", {}, h("p", {}, say("page.teacher.no-rounds")));
  const number = desk.place.round;
  if (!number) return allRounds(desk);
  const round = desk.rounds.get(number);
  const picker = roundPicker(desk, number, true);
  if (!round) return h("section.panel", {}, h("div.heading", {}, picker), loading());
  const tables = tablesOf(round);
  const projectScores =
    round.ended &&
    !(slide.kind === "scores" && slide.round === number) &&
    button(say("page.teacher.project-scores"), () =>
      project(desk, { kind: "scores", round: number }),
    );
  const away = new Set(round.ended ? [] : desk.away.map((it) => it.name));
  const ruleSet = (/** @type {Api.RuleSetView} */ set, /** @type {number} */ index) =>
    h(
      "div.rule-set",
      {},
      round.rule_sets.length > 1 && h("h3", {}, halfName(index)),
      rulesSummary(set.ruleset),
      round.ended &&
        outcome(
          set,
          tables.filter((it) => it.rule_set === index),
        ),
    );
  return h(
    "section.panel",
    {},
    h("div.heading", {}, picker, projectScores),
    !round.ended && countdown(desk),
    round.ended &&
      canDrop(tables) && [
        h("p", {}, say("page.teacher.nothing-counts")),
        button(say("page.teacher.drop", { round: number }), () => dropRound(desk, number)),
      ],
    !round.playtest && h("div.halves", {}, round.rule_sets.map(ruleSet)),
    h(
      "ul.tiles",
      {},
      tables.map((table) => tile(desk, table, round, away)),
    ),
  );
}

/** @type {(index: number) => string} */
const halfName = (index) => say("page.teacher.half", { letter: sideName(index) });

/** The server says whose scores count. @type {(set: Api.RuleSetView, tables: Api.Tile[]) => Shape} */
export function outcome({ best_score, ruleset }, tables) {
  const counted = tables.filter((it) => it.standing === "counted");
  const count = tables.filter((it) => !isScored(it)).length;
  const dealt = best_score !== null && tables.some((it) => it.paper === null);
  return h(
    "div.outcome-line",
    {},
    h("b", {}, averageOf(counted.length ? meanOf(counted) : null, counted.length)),
    sentences([
      count > 0 && counted.length > 0 && say("page.teacher.left-out", { count }),
      dealt
        ? say("page.teacher.deal-allowed", { best: best_score })
        : say("page.teacher.top-score", { most: ruleset.max_score }),
    ]),
    h("p", {}, paperAverage(tables)),
  );
}

/** @type {(desk: Desk, table: Api.Tile, round: Api.RoundDetail, away: Set<string>) => Shape} */
function tile(desk, table, round, away) {
  const { ruleset, best_score, variant } = round.rule_sets[table.rule_set];
  const best = table.paper === null && !table.corrected ? best_score : null;
  const score = { score: h("b", {}, table.score), most: best ?? ruleset.max_score };
  const turn = inTwoSteps(ruleset) ? "page.teacher.move" : "page.teacher.turn";
  const state =
    table.standing === "playing" && table.paper === null
      ? say(turn, { turn: table.turn + 1 })
      : standingOf(table) || (!round.ended && say("page.teacher.table-finished"));
  const missing = table.over ? [] : table.names.filter((name) => away.has(name));
  const leftOut = !isScored(table) && table.standing !== "playing";
  const onclick = () => rememberInTab(`desk-of:${table.review}`, desk.board.code);
  return h(
    "li",
    { key: table.id, class: leftOut ? "uncounted" : "sky" },
    h("h3", {}, h("bdi", {}, tableName(table))),
    table.score !== null &&
      table.standing !== "never-moved" &&
      h(
        "p.score",
        {},
        sayWith(best === null ? "page.table.out-of" : "page.teacher.of-best", score),
      ),
    table.paper === null && h("p", {}, h("bdi", {}, withCommas(table.names))),
    variant && h("p", {}, say("page.teacher.variant-of", { table: tableName(variant.table) })),
    variant && h("p", {}, say("page.teacher.verdicts-in", verdictCount([table]))),
    !variant && round.rule_sets.length > 1 && h("p.side", {}, halfName(table.rule_set)),
    missing.length > 0 &&
      h("p.missing", {}, say("page.teacher.away-names", { names: withCommas(missing) })),
    table.corrected && h("p", {}, say("page.teacher.corrected")),
    state && h("p.table-state", {}, state),
    h(
      "p.tile-foot",
      {},
      (table.over || table.paper !== null) &&
        h("button", { onclick: () => editScore(desk, round, table) }, say("page.teacher.correct")),
      table.review && h("a", { href: `/r/${table.review}`, onclick }, say("page.teacher.review")),
    ),
  );
}

/** A line for each rule set. Tables are not lined up, since their people may have changed. @param {Desk} desk */
function allRounds(desk) {
  const { rounds, slide } = desk.board;
  const ended = rounds.filter((it) => it.ended && !it.playtest);
  const line = (/** @type {Api.RoundName} */ name) => {
    const round = desk.rounds.get(name.number);
    const sets = round?.rule_sets.map((set, index) => {
      const tables = tablesOf(round).filter((it) => it.rule_set === index);
      return [h("p", { dir: "auto" }, rulesName(set.ruleset, 120)), outcome(set, tables)];
    });
    return h("div.rule-set", {}, h("h3", {}, roundName(name)), sets ?? loading());
  };
  const compare =
    comparable(desk.board) &&
    slide.kind !== "compare" &&
    button(say("page.teacher.project-comparison"), () => project(desk, { kind: "compare" }));
  return h(
    "section.panel",
    {},
    h("div.heading", {}, roundPicker(desk, 0, true), compare),
    ended.map(line),
    ended.length < rounds.length && h("p.aside", {}, say("page.teacher.not-compared")),
  );
}
