// What people will score, and how their games will go, beside the usual rules.

import { h } from "../dom.js";
import { decimal, percent, say } from "../words.js";

/** @typedef {import("./study.js").Study} Study */

const ABOUT_THE_SAME = 0.015; // Three times the error of a first sample's share.

/** @type {(study: Study) => Api.FigureView | null} */
const scoreOf = ({ report }) => (report.people ? report.bots[report.people.bot] : null);

/** @type {(studies: Study[]) => Shape} */
export function headline(studies) {
  return h(
    "section.sky.headline",
    {},
    h("h2", {}, say("page.lab.people.title"), " ", h("small", {}, say("page.lab.people.by"))),
    h("div.beside", {}, studies.map(score)),
    studies.length > 1 && h("p.harder", {}, comparison(studies)),
  );
}

/**
 * By the share of perfect play, and only for games of one size. A longer game flatters the share,
 * as each slip is a smaller part of it, and it asks more of a memory that the bot never lacks.
 * @type {(studies: Study[]) => string}
 */
function comparison(studies) {
  const [most, usualMost] = studies.map(({ tried }) => tried.max_score);
  if (most !== usualMost) return say("page.lab.people.unlike");
  const [yours, usual] = studies.map(({ report }) => report.people?.share);
  if (yours == null || usual == null) return "";
  if (Math.abs(yours - usual) < ABOUT_THE_SAME) return say("page.lab.people.alike");
  return say(yours < usual ? "page.lab.people.harder" : "page.lab.people.easier");
}

/** @type {(study: Study) => Shape} */
function score(study) {
  const figure = scoreOf(study);
  const outOf = say("page.lab.people.out-of", { most: study.tried.max_score });
  return h(
    "div",
    { key: study.name, class: study.isUsual && "usual" },
    h("h3", {}, study.name),
    h(
      "p.score",
      {},
      h("b", {}, figure ? decimal(figure.mean) : study.blank),
      " ",
      h("small", {}, outOf),
    ),
    h("p", {}, share(study)),
  );
}

/** @type {(study: Study) => string} */
function share({ report, busy }) {
  const possible = report.bounds["known-deck"];
  if (possible === null) return say("page.lab.people.no-share");
  if (!possible || report.people?.share == null) return busy ? say("page.lab.working") : "";
  const values = { share: percent(report.people.share), possible: decimal(possible.mean, 1) };
  return say("page.lab.people.share", values);
}

/** @type {(studies: Study[]) => Shape} */
export function howGamesGo(studies) {
  /** @type {(fact: "turns" | "out_of_tokens" | "out_of_lives", shown: (value: number) => string) => Shape} */
  const row = (fact, shown) =>
    h(
      "tr",
      { key: fact },
      h("th", { scope: "row" }, say(`page.lab.games.${fact}`)),
      studies.map(({ report, blank, name }) => {
        const value = report.people?.[fact];
        if (value === undefined) return h("td", { key: name }, blank);
        return h("td", { key: name }, value === null ? say("page.lab.games.none") : shown(value));
      }),
    );
  const heading = (/** @type {Study} */ { name }) => h("th", { key: name, scope: "col" }, name);
  return h(
    "section.panel.games",
    {},
    h("h2", {}, say("page.lab.games.title")),
    h("p.aside", {}, say("page.lab.people.method")),
    h("div.beside", {}, studies.map(spread)),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("td"), studies.map(heading))),
      h(
        "tbody",
        {},
        row("turns", (turns) => decimal(turns, 1)),
        row("out_of_tokens", percent),
        row("out_of_lives", percent),
      ),
    ),
  );
}

/** How often each score comes up. @type {(study: Study) => Shape} */
function spread(study) {
  const counts = scoreOf(study)?.counts ?? [];
  const [most, tallest] = [study.tried.max_score, Math.max(1, ...counts)];
  const width = 100 / (most + 1);
  const bars = counts.map((count, score) => {
    const height = (100 * count) / tallest;
    const place = { x: `${width * (score + 0.1)}%`, y: `${100 - height}%` };
    return h("rect", { key: score, ...place, width: `${0.8 * width}%`, height: `${height}%` });
  });
  return h(
    "figure.spread",
    { key: study.name, class: study.isUsual && "usual" },
    h("svg", { "aria-hidden": true }, bars),
    h("p.ends", { "aria-hidden": true }, h("span", {}, 0), h("span", {}, most)),
    h("figcaption", {}, h("b", {}, study.name), " ", counts.length > 0 && mostScores(counts)),
  );
}

/** Leaves out the best and the worst tenth of games, at most. @type {(counts: number[]) => string} */
function mostScores(counts) {
  const games = counts.reduce((sum, count) => sum + count);
  const scoreAt = (/** @type {number} */ share) => {
    let passed = 0;
    return counts.findIndex((count) => {
      passed += count;
      return passed >= share * games;
    });
  };
  const [low, high] = [scoreAt(0.1), scoreAt(0.9)];
  return say(low === high ? "page.lab.games.mostly" : "page.lab.games.between", { low, high });
}
