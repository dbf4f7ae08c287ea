// Where a table with paper cards reads its rules, and enters its scores and answers.

import { h, oneTap, upTo } from "../dom.js";
import { draftOf, keepDraft, sendDraft } from "../drafts.js";
import { saveState } from "../table/answers.js";
import { say, withCommas } from "../words.js";
import { roundRules } from "./briefing.js";
import { sentenceField } from "./compared.js";
import { verdictId } from "./verdict.js";

/** @typedef {{round_id: number, score: number | null, answers: string[]}} Entry */

/** @param {Api.Rules} rules */
function cardsNeeded({ colours, copies }) {
  const numbers = copies.flatMap((count, index) => upTo(count).map(() => String(index + 1)));
  const cards = colours * numbers.length;
  return say("page.student.cards", { count: colours, cards, numbers: withCommas(numbers) });
}

/** @param {Api.PaperRound} asked */
function teachersWord({ teachers_score: score, excluded }) {
  if (excluded) return h("p.from-teacher", {}, say("page.student.excluded"));
  return score !== null && h("p.from-teacher", {}, say("page.student.corrected", { score }));
}

/** @param {string} key */
export function paperPanels(key) {
  /** The rounds that have had something unsent on this page. Those stay open once it is sent. */
  const unsent = new Set();
  const idOf = (/** @type {number} */ roundId) => `${key}:paper:${roundId}`;

  /** A `verdict` goes above the score, since nobody looks below a Send button. @type {(view: Api.StudentView, verdict: Child) => Child} */
  function latest(view, verdict) {
    const { name, round, ruleset, code, paper_rounds } = view;
    const asked = paper_rounds.find((it) => it.round === round);
    const rules = h(
      "section.panel",
      {},
      h("h1", { tabindex: -1, dir: "auto" }, name),
      asked && ruleset
        ? [
            h("h2", {}, say("page.student.round", { round })),
            roundRules(view, ruleset),
            h("p", {}, cardsNeeded(ruleset.rules)),
          ]
        : h("p", {}, say("page.student.paper-wait")),
    );
    return [rules, verdict, asked && h("section.panel", { key: "score" }, form(code, asked))];
  }

  /** @type {(view: Api.StudentView) => Child} */
  function earlier({ code, round: current, paper_rounds }) {
    const fold = (/** @type {Api.PaperRound} */ asked) => {
      const { round, round_id, report } = asked;
      if (draftOf(idOf(round_id))) unsent.add(round_id);
      const score = asked.teachers_score ?? report?.score ?? null;
      const title =
        score === null
          ? say("page.student.unreported", { round })
          : say("page.student.reported", { round, score, most: asked.max_score });
      return h(
        "details.panel.class-news",
        { key: round_id, open: unsent.has(round_id) },
        h("summary", {}, h("h2", {}, title)),
        form(code, asked),
      );
    };
    return paper_rounds
      .filter(({ round }) => round !== current)
      .reverse()
      .map(fold);
  }

  /** Nothing leaves the phone until Send. @type {(code: string, asked: Api.PaperRound) => Shape} */
  function form(code, asked) {
    const { round, round_id, questions, max_score: most, report } = asked;
    const id = idOf(round_id);
    const draft = /** @type {Draft<Entry> | undefined} */ (draftOf(id));
    const { score, answers } = draft?.body ?? report ?? { score: null, answers: [] };

    /** @type {(changes: Partial<Entry>, incomplete?: boolean) => void} */
    function keep(changes, incomplete = true) {
      const body = { round_id, score, answers, ...changes };
      keepDraft(id, { path: `/classes/${code}/paper`, key, body, incomplete });
    }

    function send(/** @type {Partial<Entry>} */ changes) {
      keep(changes, false);
      sendDraft(id);
    }

    function onsubmit(/** @type {SubmitEvent} */ event) {
      event.preventDefault();
      send({});
    }

    const oninput = (/** @type {{target: HTMLInputElement}} */ { target: { value } }) =>
      keep({ score: value ? Number(value) : null });
    const field = (/** @type {string} */ question, /** @type {number} */ index) =>
      sentenceField(question, answers[index] ?? "", (text) =>
        keep({ answers: questions.map((_, it) => (it === index ? text : (answers[it] ?? ""))) }),
      );
    const box = { name: "score", type: "number", min: 0, max: most, required: true, oninput };
    const hasScore = typeof report?.score === "number";
    const takeBack = oneTap(() => send({ score: null, answers: report?.answers }));
    return h(
      "form.stacked",
      { key: round_id, autocomplete: "off", onsubmit },
      h(
        "label",
        {},
        h("b", {}, say("page.student.score", { round })),
        h("input", { ...box, value: String(score ?? "") }),
      ),
      teachersWord(asked),
      questions.map(field),
      h("button.button.main", {}, say("page.student.send")),
      saveState(id, !!report, (state, reason) =>
        state === "saved" && !hasScore
          ? say("page.student.taken-back")
          : say(`page.student.state.${state}`, { reason }),
      ),
      draftOf(verdictId(key, round_id))?.incomplete &&
        h("p.fault", {}, say("page.verdict.still-incomplete")),
      hasScore &&
        !draft &&
        h("button.link", { type: "button", onclick: takeBack }, say("page.student.take-back")),
    );
  }

  return { latest, earlier };
}
