// A class's rounds, for the teacher and the projector. No card is ever here.

import { isUsual, setupSummary } from "../dialogs/help.js";
import { h } from "../dom.js";
import { answer } from "../table/questions.js";
import { inTwoSteps } from "../table/turns.js";
import { decimal, say, sayWith, withCommas } from "../words.js";

/** The round being played, or the last one. @type {(view: Api.TeacherView | Api.ProjectorView) => Child} */
export function latestRound({ rounds }) {
  const round = rounds.at(-1);
  if (!round) return null;
  return h(
    "section.panel",
    {},
    h(
      "h2",
      {},
      say("page.results.round", { round: rounds.length }),
      h("small", {}, standing(round)),
    ),
    setupSummary(round),
    h(
      "ul.tiles",
      {},
      round.tables.map((table) => tile(table, round)),
    ),
  );
}

/** @type {(round: Api.RoundView) => string} */
function standing({ ended, best_score, tables }) {
  const count = tables.filter((it) => it.over).length;
  if (!ended) return say("page.results.tables-finished", { count, all: tables.length });
  return say(best_score === null ? "page.results.over" : "page.results.allowed", {
    best: best_score,
  });
}

/** @type {(table: Api.ClassTable, round: Api.RoundView) => Shape} */
function tile(table, round) {
  const { best_score, max_score } = round;
  const progress = inTwoSteps(round) ? "page.results.move" : "page.results.turn";
  const most = (!table.paper && best_score) || max_score;
  const ofBest = !table.paper && best_score !== null;
  return h(
    "li.sky",
    {},
    h(
      "h3",
      {},
      table.paper ? say("page.results.paper") : say("page.results.table", { group: table.group }),
    ),
    h(
      "p.score",
      {},
      sayWith(ofBest ? "page.results.of-best" : "page.table.out-of", {
        score: h("b", {}, table.score),
        most,
      }),
    ),
    h("p", {}, h("bdi", {}, withCommas(table.names))),
    table.review
      ? h(
          "a",
          { href: `/r/${table.review}` },
          say(table.stopped ? "page.results.review-cut-short" : "page.results.review"),
        )
      : h(
          "p",
          {},
          say(table.over ? "page.results.finished" : progress, {
            turn: (table.turn ?? 0) + 1,
          }),
        ),
  );
}

/** @type {(view: Api.TeacherView | Api.ProjectorView) => Child} */
export function answers({ rounds, questions }) {
  const round = rounds.at(-1);
  if (!round?.ended) return null;
  const all = [...round.answers, ...round.tables.flatMap((table) => table.answers)];
  const item = (/** @type {string} */ question, /** @type {number} */ index) =>
    h("li", {}, h("h3", {}, question), all.filter((it) => it.question === index).map(answer));
  return h(
    "section.panel",
    {},
    h("h2", {}, say("page.results.answers")),
    h("ol.questions", {}, questions.map(item)),
  );
}

/** @type {(view: Api.TeacherView | Api.ProjectorView) => Child} */
export function comparison({ rounds }) {
  const ended = rounds.filter((round) => round.ended);
  if (ended.length < 2) return null;
  const name = (/** @type {Api.ClassTable} */ it) =>
    it.paper
      ? say("page.results.paper-table", { name: it.names[0] })
      : say("page.results.table", { group: it.group });
  /** @type {(label: string, cell: (round: Api.RoundView) => Child, kind?: string) => Shape} */
  const row = (label, cell, kind) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, label),
      ended.map((round) => h("td", {}, cell(round))),
    );
  const average = (/** @type {Api.RoundView} */ { tables }) =>
    tables.length ? decimal(tables.reduce((sum, it) => sum + it.score, 0) / tables.length, 1) : "–";
  const names = [...new Set(ended.flatMap((round) => round.tables.map(name)))];
  return h(
    "section.panel.compared",
    { tabindex: 0, "aria-label": say("page.results.compared") },
    h("h2", {}, say("page.results.compared")),
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td"),
          ended.map((_, index) =>
            h("th", { scope: "col" }, say("page.results.round", { round: index + 1 })),
          ),
        ),
      ),
      h(
        "tbody",
        {},
        row(say("page.results.rules"), (round) => [
          // Long house rules scroll, so that the scores stay near their headings.
          round.house_rules.length
            ? h("div.round-rules", { tabindex: 0 }, setupSummary(round))
            : setupSummary(round),
          isUsual(round) && say("page.results.usual-rules"),
        ]),
        row(say("page.results.average"), average, "average"),
        row(say("page.results.best"), (round) => round.best_score ?? "–"),
        names.map((label) =>
          row(label, (round) => round.tables.find((it) => name(it) === label)?.score ?? "–"),
        ),
      ),
    ),
  );
}
