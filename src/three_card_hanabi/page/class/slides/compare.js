// Rounds or variants, one under another. No table is named: after a shuffle, it is other people.

import { h } from "../../dom.js";
import { say } from "../../words.js";
import { rulesName, tableName } from "../wording.js";
import { fitted } from "./fit.js";
import { nothingToShow } from "./frame.js";
import { bestOf, captionOf, countedIn, figureOf, gaugeOf } from "./gauge.js";
import { keyTo, side } from "./marks.js";

const LONGEST_NAME = 40;

/** @type {(board: Api.ClassBoard) => import("./frame.js").Slide} */
export function compareSlide({ rounds, slide: { outcomes = [] } }) {
  const heading = say("page.projector.compared");
  if (!outcomes.length) return { heading, body: nothingToShow(say("page.projector.no-round")) };
  const { body, foot } = outcomeRows(outcomes);
  const playtested = rounds.some((it) => it.playtest);
  return { heading, above: playtested && say("page.projector.no-playtests"), body, foot };
}

/** @type {(outcomes: Api.RuleSetResult[]) => {body: Child, foot: Child}} */
export function outcomeRows(outcomes) {
  const topsDiffer = new Set(outcomes.map(({ ruleset }) => ruleset.max_score)).size > 1;
  const rows = outcomes.map((outcome) => row(outcome, nameOf(outcome, outcomes), topsDiffer));
  return {
    body: h("div.sky", {}, fitted("outcomes.centred", h("ul", {}, rows))),
    foot: [
      topsDiffer && h("p", {}, say("page.projector.key.share")),
      outcomes.some((it) => it.counted > 1) && keyTo("range", say("page.projector.key.range")),
      outcomes.some((it) => bestOf(it) !== null) && keyTo("best", say("page.projector.key.best")),
    ],
  };
}

/** @type {(outcome: Api.RuleSetResult, all: Api.RuleSetResult[]) => Child} */
function nameOf(outcome, all) {
  const { round, variant } = outcome;
  if (variant) return say("page.projector.variant-by", { table: tableName(variant.table) });
  const sides = all.filter((it) => it.round === round);
  return [say("page.projector.round", { round }), sides.length > 1 && side(sides.indexOf(outcome))];
}

/** @type {(outcome: Api.RuleSetResult, name: Child, withShare: boolean) => Shape} */
function row(outcome, name, withShare) {
  const rules = outcome.variant?.withheld
    ? say("page.projector.withheld")
    : rulesName(outcome.ruleset, LONGEST_NAME);
  const scores = countedIn(outcome).map(({ score }) => score ?? 0);
  return h(
    "li.outcome",
    {},
    h("div", {}, h("h2", {}, name), h("p", {}, h("bdi", {}, rules))),
    figureOf(outcome, withShare),
    h("div", {}, gaugeOf(outcome, scores), captionOf(outcome)),
  );
}
