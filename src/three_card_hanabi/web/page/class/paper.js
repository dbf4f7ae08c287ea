// Where a table with paper cards enters its score and answers.

import { houseRules } from "../dialogs/help.js";
import { h } from "../dom.js";
import { explain, request } from "../server.js";
import { student as words } from "../words.js";

/** @type {(view: StudentView, key: string) => Shape} */
export function paperForm({ code, name, round, ruleset, questions, report }, key) {
  async function onsubmit(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) {
    event.preventDefault();
    const { target } = event;
    const body = {
      score: Number(target.score.value),
      answers: new FormData(target).getAll("answer"),
    };
    target.outcome.value = await request("PUT", `/classes/${code}/paper`, body, key).then(
      () => words.sent,
      explain,
    );
  }
  const field = (/** @type {string} */ question, /** @type {number} */ index) =>
    h(
      "label",
      {},
      question,
      h("input", { name: "answer", maxlength: 280, defaultValue: report?.answers[index] ?? "" }),
    );
  const score = { name: "score", type: "number", min: 0, max: ruleset?.max_score, required: true };
  const form = () =>
    h(
      "form.stacked",
      { key: round, onsubmit },
      h(
        "label",
        {},
        words.score(round),
        h("input", { ...score, defaultValue: report?.score ?? "" }),
      ),
      questions.map(field),
      h("button.button.main", {}, words.send),
      h("output", { name: "outcome" }),
    );
  return h(
    "main.door",
    {},
    h(
      "div.panel",
      {},
      h("h1", {}, name),
      ruleset ? [houseRules(ruleset), form()] : h("p", {}, words.wait),
    ),
  );
}
