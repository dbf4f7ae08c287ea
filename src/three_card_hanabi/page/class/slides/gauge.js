// An average as a bar: its share of the top score, so that games of any size compare.

import { h } from "../../dom.js";
import { decimal, say, sayWith, withCommas } from "../../words.js";
import { isScored, paperAverage, standingOf } from "../wording.js";

/** @type {(figures: {mean: number | null, top: number, best?: number | null, scores?: number[]}) => Shape} */
export function gauge({ mean, top, best = null, scores = [] }) {
  const at = (/** @type {number} */ score) => `${(100 * score) / top}%`;
  const bar = { y: "20%", height: "60%", rx: 4 };
  const range = scores.length > 1 && { x1: at(Math.min(...scores)), x2: at(Math.max(...scores)) };
  return h(
    "svg.gauge",
    { "aria-hidden": true },
    h("rect.track", { ...bar, width: at(top) }),
    h("rect.mean", { ...bar, width: at(mean ?? 0) }),
    range && h("line.range", { ...range, y1: "50%", y2: "50%" }),
    best !== null && h("line.best", { x1: at(best), x2: at(best), y2: "100%" }),
  );
}

/** @type {(outcome: Api.RuleSetResult) => Api.Score[]} */
export const countedIn = ({ tables }) => tables.filter((it) => it.standing === "counted");

/** Paper tables shuffle for themselves, so it is no measure of them alone. @type {(outcome: Api.RuleSetResult) => number | null} */
export function bestOf(outcome) {
  const tables = outcome.counted > 0 ? countedIn(outcome) : outcome.tables;
  const onPaper = tables.length > 0 && tables.every((it) => it.paper !== null);
  return onPaper ? null : outcome.best_score;
}

/** The tables that are in no average, by reason. @type {(outcome: Api.RuleSetResult) => Api.Score[][]} */
export function leftOut({ tables }) {
  const reasons = new Set(tables.filter((it) => !isScored(it)).map((it) => it.standing));
  return [...reasons].sort().map((reason) => tables.filter((it) => it.standing === reason));
}

/** With the range of any `scores`. @type {(outcome: Api.RuleSetResult, scores?: number[]) => Shape} */
export const gaugeOf = (outcome, scores) =>
  gauge({ mean: outcome.average, top: outcome.ruleset.max_score, best: bestOf(outcome), scores });

/** With its share of `most`, for where top scores differ. @type {(score: string, most: number, mean?: number | null) => Shape} */
export const figure = (score, most, mean) =>
  h(
    "p.figure",
    {},
    sayWith("page.projector.of", { score: h("b", {}, score), most }),
    typeof mean === "number" && [" ", h("span.share", {}, percent(mean / most))],
  );

/** @param {number} share */
const percent = (share) =>
  share.toLocaleString(document.documentElement.lang, { style: "percent" });

/** One table's score is a whole number. @type {(outcome: Api.RuleSetResult, withShare: boolean) => Shape} */
export const figureOf = ({ average, counted, ruleset }, withShare) =>
  figure(
    average === null ? "–" : decimal(average, counted > 1 ? 1 : 0),
    ruleset.max_score,
    withShare ? average : null,
  );

/** What its figure rests on. @type {(outcome: Api.RuleSetResult) => Shape} */
export function captionOf(outcome) {
  const [count, best] = [outcome.counted, bestOf(outcome)];
  const reasons = leftOut(outcome).map((all) => `${standingOf(all[0])}\u00a0×${all.length}`);
  const parts = [
    count > 0 && say("page.projector.rests-on", { count }),
    ...unusual(countedIn(outcome)),
    corrections(outcome),
    best !== null && say("page.projector.best", { best }),
    paperAverage(outcome.tables),
    reasons.length > 0 && say("page.projector.left-out-because", { reasons: withCommas(reasons) }),
  ];
  return h(
    "ul.caption.facts",
    {},
    parts.map((text) => text && h("li", {}, text)),
  );
}

/** Nothing if there are none. @type {(outcome: Api.RuleSetResult) => string} */
export function corrections({ tables }) {
  const count = tables.filter((table) => table.corrected && isScored(table)).length;
  return count ? say("page.projector.corrected", { count }) : "";
}

/** Tables that count, but did not play as the others did. @type {(counted: Api.Score[]) => string[]} */
export function unusual(counted) {
  const onPaper = counted.filter((it) => it.paper !== null).length;
  const withBots = counted.filter((it) => it.bots > 0).length;
  return [
    ...(onPaper ? [say("page.projector.on-paper", { count: onPaper })] : []),
    ...(withBots ? [say("page.projector.with-bots", { count: withBots })] : []),
  ];
}
