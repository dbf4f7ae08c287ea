// A table's own variant, as its designers see it.

import { h } from "../dom.js";
import { say, withCommas } from "../words.js";
import { whatChanged } from "./briefing.js";
import { predictionOf, votesOf } from "./wording.js";

/** @type {(variant: {ruleset: Api.VariantView, prediction: string, why: string}) => Child} */
export const variantCard = (variant) => [
  whatChanged(variant.ruleset),
  h(
    "div.predicted",
    {},
    h("p.aside", {}, say("page.design.prediction")),
    h("p", {}, h("b", {}, predictionOf(variant))),
    variant.why && h("p", { dir: "auto" }, variant.why),
  ),
];

/** Who saved it last, and whether it will be played. @type {(variant: Api.DesignView) => Shape} */
export const standing = ({ saved_by, withheld }) =>
  h(
    "div.standing",
    { role: "status" },
    saved_by === null
      ? h("p.from-teacher", {}, say("page.design.edited"))
      : h("p.save-state.saved", {}, say("page.design.sent-by", { name: saved_by })),
    withheld && h("p.from-teacher", {}, say("page.design.withheld")),
  );

/** What its last playtesters scored and said. @type {(feedback: Api.Feedback) => Shape} */
export function feedbackPanel({ round, scores, max_score, best_score, hard, fun, changes }) {
  const votes = [...votesOf("hard", hard), ...votesOf("fun", fun)];
  const values = { count: scores.length, scores: withCommas(scores.map(String)), most: max_score };
  return h(
    "section.panel.feedback",
    {},
    h("h2", {}, say("page.feedback.title", { round })),
    h("p", {}, scores.length ? say("page.feedback.scores", values) : say("page.feedback.no-score")),
    scores.length > 0 &&
      best_score !== null &&
      h("p.aside", {}, say("page.feedback.best", { best: best_score })),
    votes.length > 0
      ? h(
          "ul.badges",
          {},
          votes.map(({ text }) => h("li", {}, text)),
        )
      : h("p.aside", {}, say("page.feedback.no-verdict")),
    changes.length > 0 && h("p", {}, h("b", {}, say("page.feedback.changes"))),
    changes.map((text) => h("p.answer", { dir: "auto" }, text)),
  );
}
