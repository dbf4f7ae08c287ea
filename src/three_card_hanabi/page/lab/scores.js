// The average score of each bound and each bot.

import { h } from "../dom.js";
import { decimal, say } from "../words.js";

/** @typedef {import("./study.js").Study} Study */

const BOUNDS = ["known-deck", "open-hands", "first-move"];

/** @type {(studies: Study[]) => Shape} */
export function scores(studies) {
  const tops = new Set(studies.map(({ tried }) => tried.max_score));
  const bots = new Set(studies.flatMap(({ report }) => Object.keys(report.bots)));
  /** @type {(name: string, title: string, pick: (report: Api.Report) => Api.FigureView | null | undefined) => Shape} */
  const line = (name, title, pick) =>
    h(
      "div",
      { key: name },
      h("dt", {}, h("b", {}, title), " ", say(`page.lab.about.${name}`)),
      studies.map((study) => bar(study, pick(study.report))),
    );
  const key = (/** @type {Study} */ { name, isUsual, tried }) =>
    h(
      "span",
      { class: isUsual && "usual" },
      say("page.lab.key", { rules: name, most: tried.max_score }),
    );
  return h(
    "section.panel.scores",
    {},
    h("h2", {}, say("page.lab.scores")),
    h("p.key", {}, studies.map(key)),
    tops.size > 1 && h("p.aside", {}, say("page.lab.scores.scale")),
    h(
      "dl",
      {},
      BOUNDS.map((name) => line(name, say(`page.lab.bound.${name}`), (it) => it.bounds[name])),
      [...bots].map((name) => line(name, name, (it) => it.bots[name] ?? undefined)),
    ),
    Object.values(studies[0].report.bots).map(
      (it) => it?.caveat && h("p.aside", {}, `* ${it.caveat}`),
    ),
  );
}

/** @type {(figure: Api.FigureView) => string} */
function margin({ exact, stderr, caveat }) {
  if (exact) return say("page.lab.exact");
  return `± ${stderr === null ? "?" : decimal(stderr)}${caveat ? "*" : ""}`;
}

/**
 * A full bar is these rules' own top score.
 * A figure is undefined until it is known, and null if it is out of reach.
 * @type {(study: Study, figure: Api.FigureView | null | undefined) => Shape}
 */
function bar(study, figure) {
  const share = (figure?.mean ?? 0) / study.tried.max_score;
  const length = { width: `${100 * share}%`, height: "100%", rx: 5 };
  const missing = figure === null ? say("page.lab.out-of-reach") : study.blank;
  return h(
    "dd",
    { key: study.name, class: study.isUsual && "usual" },
    h("span.unseen", {}, say("page.labelled", { label: study.name, text: "" })),
    h("svg", { "aria-hidden": true }, h("rect", length)),
    h(
      "span",
      {},
      figure && h("b", {}, decimal(figure.mean)),
      h("small", {}, figure ? margin(figure) : missing),
    ),
  );
}
