// Where a table with paper cards reads its rules, and enters its scores and answers.

import { h, upTo } from "../dom.js";
import { draftOf, keepDraft, sendDraft } from "../drafts.js";
import { LONGEST_ANSWER, saveState } from "../table/answers.js";
import { say, withCommas } from "../words.js";
import { roundRules } from "./briefing.js";

/** @typedef {{round_id: number, score: number | null, answers: string[]}} Entry */

/** @param {Api.Rules} rules */
function cardsNeeded({ colours, copies }) {
  const numbers = copies.flatMap((count, index) => upTo(count).map(() => String(index + 1)));
  const cards = colours * numbers.length;
  return say("page.student.cards", { count: colours, cards, numbers: withCommas(numbers) });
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
      const title = report
        ? say("page.student.reported", { round, score: report.score, most: asked.max_score })
        : say("page.student.unreported", { round });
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

  /** @type {(code: string, asked: Api.PaperRound) => Shape} */
  function form(code, { round, round_id, questions, max_score: most, report }) {
    const id = idOf(round_id);
    const draft = /** @type {Draft<Entry> | undefined} */ (draftOf(id));
    const { score, answers } = draft?.body ?? report ?? { score: null, answers: [] };

    function keep(/** @type {HTMLFormElement} */ filled) {
      const body = {
        round_id,
        score: filled.score.value ? Number(filled.score.value) : null,
        answers: new FormData(filled).getAll("answer"),
      };
      const incomplete = !filled.score.validity.valid;
      keepDraft(id, { path: `/classes/${code}/paper?light=true`, key, body, incomplete });
    }

    function onsubmit(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) {
      event.preventDefault();
      keep(event.target);
      sendDraft(id);
    }

    const oninput = (/** @type {{currentTarget: HTMLFormElement}} */ event) =>
      keep(event.currentTarget);
    const field = (/** @type {string} */ question, /** @type {number} */ index) =>
      h(
        "label",
        {},
        question,
        h("input", {
          name: "answer",
          maxlength: LONGEST_ANSWER,
          dir: "auto",
          defaultValue: answers[index] ?? "",
        }),
      );
    const box = { name: "score", type: "number", min: 0, max: most, required: true };
    return h(
      "form.stacked",
      { key: round_id, autocomplete: "off", oninput, onsubmit },
      h(
        "label",
        {},
        h("b", {}, say("page.student.score", { round })),
        h("input", { ...box, defaultValue: score ?? "" }),
      ),
      questions.map(field),
      h("button.button.main", {}, say("page.student.send")),
      saveState(id, !!report, (state, reason) =>
        say(`page.student.state.${state}`, { most, reason }),
      ),
    );
  }

  return { latest, earlier };
}
