// Any round, whole. The latest comes with the board; an earlier one is fetched when it is looked at.

import { h } from "../../dom.js";
import { say } from "../../words.js";
import { inOrder } from "../seat.js";

const RETRY_AFTER = 3000;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export class Rounds {
  /** @type {Map<number, {asOf?: string, detail?: Api.RoundDetail}>} */
  earlier = new Map();

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  /** Nothing until it has come. @type {(number: number) => Api.RoundDetail | undefined} */
  get(number) {
    const { latest, tables, rounds, past_changes } = this.desk.board;
    if (number === latest?.number) return { ...latest, tables };
    if (!rounds[number - 1]) return undefined;
    const entry = this.earlier.get(number) ?? {};
    const asOf = `${rounds.length} ${past_changes}`;
    if (entry.asOf !== asOf) {
      this.earlier.set(number, Object.assign(entry, { asOf }));
      this.desk.ask("GET", `/rounds/${number}`).then(
        (detail) => {
          if (entry.asOf === asOf) entry.detail = /** @type {Api.RoundDetail} */ (detail);
          this.desk.draw();
        },
        () =>
          setTimeout(() => {
            entry.asOf = undefined;
            this.desk.draw();
          }, RETRY_AFTER),
      );
    }
    return entry.detail;
  }
}

/** By number, and then the paper ones. @type {(round: Api.RoundDetail) => Api.Tile[]} */
export const tablesOf = ({ tables }) => Object.values(tables).sort(inOrder);

/** Each with the table that wrote it. @type {(tables: Api.Tile[], question: number | null) => [Api.AnswerView, Api.Tile][]} */
export const answersTo = (tables, question) =>
  tables.flatMap((table) =>
    table.answers.flatMap((it) => (it.question === question ? [[it, table]] : [])),
  );

/** As its tables saw it. Different questions with one number get letters, as a split's halves do. @type {(round: Api.RoundFacts, question: number) => string} */
export function questionNumber({ questions, rule_sets }, question) {
  const numbers = questions.map((text) => {
    const asker = rule_sets.find(({ ruleset }) => ruleset.questions.includes(text));
    return Number(asker?.ruleset.questions.indexOf(text)) + 1;
  });
  const number = numbers[question];
  const alike = [...numbers.keys()].filter((it) => numbers[it] === number);
  const place = alike.indexOf(question);
  return alike.length > 1 ? `${number} (${LETTERS[place] ?? place + 1})` : String(number);
}

/** A paper table gives one. @type {(tables: Api.Tile[]) => {given: number, all: number}} */
export function verdictCount(tables) {
  const given = tables.flatMap((it) => it.verdicts).length;
  return { given, all: Math.max(given, tables.flatMap((it) => it.names).length) };
}

/** @type {(round: Api.RoundName) => string} */
export const roundName = ({ number, playtest }) =>
  say(playtest ? "page.teacher.playtest-round" : "page.teacher.round", { round: number });

/** @type {(desk: Desk, number: number, all?: boolean) => Child} */
export function roundPicker(desk, number, all = false) {
  const { rounds } = desk.board;
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    desk.go({ round: Number(target.value) });
  const name = number ? roundName(rounds[number - 1]) : say("page.teacher.all-rounds");
  if (rounds.length < 2) return h("h2", {}, name);
  return [
    h("h2.unseen", {}, name),
    h(
      "select.round-picker",
      { "aria-label": say("page.teacher.which-round"), value: String(number), onchange },
      rounds.map((it) => h("option", { value: String(it.number) }, roundName(it))),
      all && h("option", { value: "0" }, say("page.teacher.all-rounds")),
    ),
  ];
}

export const loading = () => h("p.aside.loading", {}, say("page.teacher.loading"));

/** @typedef {import("./desk.js").Desk} Desk */
