// A class's rounds, for the teacher and the projector. No card is ever here.

import { setupSummary } from "../dialogs/help.js";
import { h } from "../dom.js";
import { answer } from "../table/questions.js";
import { results as words } from "../words.js";

/** The round being played, or the last one. @type {(view: ClassView) => Child} */
export function latestRound({ rounds }) {
  const round = rounds.at(-1);
  if (!round) return null;
  return h(
    "section.panel",
    {},
    h("h2", {}, words.round(rounds.length), h("small", {}, words.standing(round))),
    setupSummary(round),
    h(
      "ul.tiles",
      {},
      round.tables.map((table) => tile(table, round)),
    ),
  );
}

/** @type {(table: ClassTable, round: Round) => Shape} */
function tile(table, { best_score, max_score }) {
  const most = (!table.paper && best_score) || max_score;
  return h(
    "li.sky",
    {},
    h("h3", {}, table.paper ? words.paper : words.table(table.group)),
    h(
      "p.score",
      {},
      h("b", {}, table.score),
      words.outOf(most, !table.paper && best_score !== null),
    ),
    h("p", {}, h("bdi", {}, table.names.join(", "))),
    table.review
      ? h("a", { href: `/r/${table.review}` }, words.review(table))
      : h("p", {}, words.progress(table)),
  );
}

/** @type {(view: ClassView) => Child} */
export function answers({ rounds, questions }) {
  const round = rounds.at(-1);
  if (!round?.ended) return null;
  const all = [...round.answers, ...round.tables.flatMap((table) => table.answers)];
  const item = (/** @type {string} */ question, /** @type {number} */ index) =>
    h("li", {}, h("h3", {}, question), all.filter((it) => it.question === index).map(answer));
  return h(
    "section.panel",
    {},
    h("h2", {}, words.answers),
    h("ol.questions", {}, questions.map(item)),
  );
}

/** @type {(view: ClassView) => Child} */
export function comparison({ rounds }) {
  const ended = rounds.filter((round) => round.ended);
  if (ended.length < 2) return null;
  const name = (/** @type {ClassTable} */ it) =>
    it.paper ? words.paperTable(it.names[0]) : words.table(it.group);
  /** @type {(label: string, cell: (round: Round) => Child, kind?: string) => Shape} */
  const row = (label, cell, kind) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, label),
      ended.map((round) => h("td", {}, cell(round))),
    );
  const average = (/** @type {Round} */ { tables }) =>
    tables.length
      ? (tables.reduce((sum, it) => sum + it.score, 0) / tables.length).toFixed(1)
      : "–";
  const names = [...new Set(ended.flatMap((round) => round.tables.map(name)))];
  return h(
    "section.panel.compared",
    { tabindex: 0, "aria-label": words.compared },
    h("h2", {}, words.compared),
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
          ended.map((_, index) => h("th", { scope: "col" }, words.round(index + 1))),
        ),
      ),
      h(
        "tbody",
        {},
        row(words.rules, (round) => [
          setupSummary(round),
          !round.changed_rules.length && words.usualRules,
        ]),
        row(words.average, average, "average"),
        row(words.best, (round) => round.best_score ?? "–"),
        names.map((label) =>
          row(label, (round) => round.tables.find((it) => name(it) === label)?.score ?? "–"),
        ),
      ),
    ),
  );
}
