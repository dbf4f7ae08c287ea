// The best score still in reach after each move, above the score so far.

import { h } from "../dom.js";
import { say, withCommas } from "../words.js";

const [WIDTH, HEIGHT, EDGE] = [320, 96, 14];

/** @type {(review: Api.ReviewView, step: number) => Shape} */
export function chart({ in_reach, steps, max_score }, step) {
  const falls = [...in_reach.keys()].filter((turn) => in_reach[turn] < in_reach[turn - 1]);
  const x = (/** @type {number} */ turn) =>
    1.6 * EDGE + ((WIDTH - 3.2 * EDGE) * turn) / Math.max(steps.length - 1, 1);
  const y = (/** @type {number} */ score) =>
    HEIGHT - EDGE / 2 - ((HEIGHT - 1.2 * EDGE) * score) / max_score;
  /** @type {(kind: string, scores: number[]) => Shape} */
  const line = (kind, scores) =>
    h(`polyline.${kind}`, {
      points: scores.map((score, turn) => `${x(turn)},${y(score)}`).join(" "),
    });
  const label = (/** @type {number} */ turn, /** @type {number} */ shift) =>
    h("text", { x: x(turn) + shift, y: y(in_reach[turn]) + 4 }, in_reach[turn]);
  return h(
    "figure.chart",
    {},
    h(
      "svg",
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: "img",
        "aria-label": say("page.review.spoken-chart", { scores: withCommas(in_reach.map(String)) }),
      },
      h("path.now", { d: `M${x(step)} 0V${HEIGHT}` }),
      line(
        "scored",
        steps.map(({ score }) => score),
      ),
      line("in-reach", in_reach),
      falls.map((turn) => h("circle", { cx: x(turn), cy: y(in_reach[turn]), r: 4 })),
      label(0, -EDGE),
      label(steps.length - 1, EDGE),
    ),
    h(
      "figcaption.key",
      {},
      h("span", {}, say("page.review.in-reach")),
      h("span.usual", {}, say("page.review.scored")),
    ),
  );
}
