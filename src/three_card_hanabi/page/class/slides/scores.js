// A round's scores as a picture: each table stands over its score.

import { h, upTo } from "../../dom.js";
import { say, shortened, shortName, withCommas } from "../../words.js";
import { averageOf, isScored, paperAverage, rulesName, standingOf, tableName } from "../wording.js";
import { outcomeRows } from "./compare.js";
import { fitted } from "./fit.js";
import { showsPlaytest } from "./frame.js";
import { bestOf, corrections, leftOut, unusual } from "./gauge.js";
import { keyTo, side } from "./marks.js";

const MOST_LABELS = 16;
const MOST_LISTED = 3;
/** In characters: a word of a paper table's name, and the name of a split's rules. */
const [LONGEST_WORD, LONGEST_SIDE] = [7, 32];

/** @type {(board: Api.ClassBoard) => import("./frame.js").Slide} */
export function scoresSlide(board) {
  const { outcomes = [], round } = board.slide;
  const heading = say("page.projector.scores", { round });
  if (showsPlaytest(board)) return { heading, ...outcomeRows(outcomes) };
  const counted = outcomes.flatMap(({ tables }) => tables.filter(isScored));
  const tallest = Math.max(1, ...outcomes.flatMap(stacksOf).map((stack) => stack.length));
  const split = outcomes.length > 1;
  const plots = outcomes.map((outcome, place) =>
    h(
      "section.plot",
      { key: place },
      figures(
        outcome,
        split && h("h2", {}, side(place), h("bdi", {}, rulesName(outcome.ruleset, LONGEST_SIDE))),
      ),
      picture(outcome, tallest),
      leftOutOf(outcome),
    ),
  );
  return {
    heading,
    above: !split && h("bdi", {}, rulesName(outcomes[0].ruleset)),
    body: h("div.sky", {}, fitted("plots", plots, counted.length > 0 && legend(counted))),
  };
}

/** @type {(counted: Api.Score[]) => Shape} */
const legend = (counted) =>
  h(
    "div.legend",
    {},
    keyTo("a-table.if-numbered", say("page.projector.key.table")),
    counted.some(({ bots }) => bots > 0) &&
      keyTo("with-bot.if-tables", say("page.projector.key.bot")),
    counted.some(({ paper }) => paper !== null) &&
      keyTo("on-paper.if-tables", say("page.projector.key.paper")),
    [say("page.projector.key.bar"), ...unusual(counted)].map((text) => h("p.if-bars", {}, text)),
  );

/** The tables with each score, from 0 up. @type {(outcome: Api.RuleSetResult) => Api.Score[][]} */
const stacksOf = (outcome) =>
  [0, ...upTo(outcome.ruleset.max_score)].map((score) =>
    outcome.tables.filter((table) => isScored(table) && table.score === score),
  );

/** @type {(outcome: Api.RuleSetResult, name: Child) => Shape} */
function figures(outcome, name) {
  const { average, counted } = outcome;
  const [text, best] = [averageOf(average, counted), bestOf(outcome)];
  return h(
    "div.figures",
    {},
    name,
    counted ? keyTo("mean", text) : h("p", {}, text),
    best !== null &&
      keyTo("best", say(name ? "page.projector.best" : "page.projector.allowed", { best })),
    [paperAverage(outcome.tables), corrections(outcome)].map((note) => note && h("p", {}, note)),
  );
}

/** Its styles show tables by name, or else by number, or else as bars. @type {(outcome: Api.RuleSetResult, tallest: number) => Shape} */
function picture(outcome, tallest) {
  const [average, most] = [outcome.average, outcome.ruleset.max_score];
  const stacks = stacksOf(outcome);
  /** @type {(kind: string, score: number | null) => Child} */
  function line(kind, score) {
    if (score === null) return null;
    const x = `${(100 * (score + 0.5)) / (most + 1)}%`;
    return h(`line.${kind}`, { x1: x, x2: x, y2: "100%" });
  }
  /** @param {number} score */
  function column(score) {
    const tables = stacks[score];
    const count = tables.length;
    return h(
      "div.score-column",
      { key: score, role: "img", "aria-label": say("page.projector.scored", { count, score }) },
      h("div.bricks.if-tables", {}, tables.map(brick)),
      h("div.pillar.if-bars", {}, count > 0 && pillar(count, tallest)),
      h("span.tick", {}, isLabelled(score, most) && score),
    );
  }
  return h(
    "div.score-columns",
    {},
    h("svg.lines", { "aria-hidden": true }, line("best", bestOf(outcome)), line("mean", average)),
    [0, ...upTo(most)].map(column),
  );
}

/** @type {(score: number, most: number) => boolean} */
const isLabelled = (score, most) =>
  most <= MOST_LABELS || score === most || (score % 5 === 0 && most - score > 1);

/** @type {(table: Api.Score) => Shape} */
function brick(table) {
  const { id, paper, bots } = table;
  const words = paper?.split(" ").map((word) => shortened(word, LONGEST_WORD));
  const lines = words?.slice(0, 2) ?? [tableName(table)];
  return h(
    "p",
    { key: id, class: [bots > 0 && "with-bot", paper !== null && "on-paper"] },
    lines.map((line) => h("bdi.if-named", {}, line)),
    h("bdi.if-numbered", {}, paper === null ? id : [...paper][0]),
  );
}

/** @type {(count: number, tallest: number) => Shape} */
function pillar(count, tallest) {
  const share = (100 * count) / tallest;
  const y = `${100 - share}%`;
  return h(
    "svg",
    {},
    h("rect", { x: "12%", y, width: "76%", height: `${share}%`, rx: 4 }),
    h("text", { x: "50%", y, dy: "-0.25em" }, count),
  );
}

/** @type {(outcome: Api.RuleSetResult) => Child} */
function leftOutOf(outcome) {
  /** @param {Api.Score[]} tables */
  function reason(tables) {
    const few = tables.length <= MOST_LISTED;
    const because = (/** @type {string} */ text) =>
      say("page.labelled", { label: standingOf(tables[0]), text });
    const names = tables.map((it) => (it.paper === null ? tableName(it) : shortName(it.paper)));
    const count = say("page.projector.tables", { count: tables.length });
    return [
      few && h("span.if-tables", {}, because(withCommas(names))),
      h("span", { class: few && "if-bars" }, because(count)),
    ];
  }
  const reasons = leftOut(outcome).map(reason);
  const label = h("b", {}, say("page.projector.left-out"));
  return reasons.length > 0 && h("p.left-out", {}, label, reasons);
}
