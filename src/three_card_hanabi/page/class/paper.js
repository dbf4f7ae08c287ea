// Where a table with paper cards enters its score and answers.

import { setupSummary } from "../dialogs/help.js";
import { h, show, upTo } from "../dom.js";
import { draftOf, keepDraft, sendDraft } from "../drafts.js";
import { saveState } from "../table/answers.js";
import { plainBar } from "../table/bar.js";
import { say } from "../words.js";

/** @typedef {{round: number, score: number | null, answers: string[]}} Entry */
/** A draft carries what its round asked, so that it can be finished after the next has begun. */
/** @typedef {{questions: string[], most: number}} Asked */
/** @typedef {Draft<Entry> & Asked} PaperDraft */

/** @param {string} key */
export function paperPage(key) {
  /** @type {Api.StudentView | undefined} */
  let view;
  /** Earlier rounds that were found unsent. They stay on the page once sent. @type {Map<number, PaperDraft>} */
  const late = new Map();
  const idOf = (/** @type {number} */ round) => `${key}:paper:${round}`;
  const draftFor = (/** @type {number} */ round) =>
    /** @type {PaperDraft | undefined} */ (draftOf(idOf(round)));

  function draw() {
    if (!view) return;
    const { code, name, round, ruleset, questions, report } = view;
    for (const earlier of upTo(round - 1)) {
      const draft = draftFor(earlier);
      if (draft) late.set(earlier, draft);
    }
    const entry = draftFor(round)?.body ?? { round, score: null, answers: [], ...report };
    const forms = ruleset && [
      setupSummary(ruleset),
      form(code, entry, { questions, most: ruleset.max_score }, !!report),
      [...late.values()].map((draft) => form(code, draft.body, draft, true)),
    ];
    const panel = h(
      "div.panel",
      {},
      h("h1", {}, name),
      forms || h("p", {}, say("page.student.wait")),
    );
    show(plainBar(), h("main.door", {}, panel));
  }

  /** @type {(code: string, entry: Entry, asked: Asked, onServer: boolean) => Shape} */
  function form(code, { round, score, answers }, { questions, most }, onServer) {
    const id = idOf(round);

    function keep(/** @type {HTMLFormElement} */ filled) {
      const body = {
        round,
        score: filled.score.value ? Number(filled.score.value) : null,
        answers: new FormData(filled).getAll("answer"),
      };
      const incomplete = !filled.score.validity.valid;
      const draft = { path: `/classes/${code}/paper`, key, body, incomplete, questions, most };
      keepDraft(id, draft);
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
          maxlength: 280,
          dir: "auto",
          defaultValue: answers[index] ?? "",
        }),
      );
    const box = { name: "score", type: "number", min: 0, max: most, required: true };
    return h(
      "form.stacked.paper",
      { key: round, autocomplete: "off", oninput, onsubmit },
      h(
        "label",
        {},
        h("b", {}, say("page.student.score", { round })),
        h("input", { ...box, defaultValue: score ?? "" }),
      ),
      questions.map(field),
      h("button.button.main", {}, say("page.student.send")),
      saveState(id, onServer, (state, reason) =>
        say(`page.student.state.${state}`, { most, reason }),
      ),
    );
  }

  addEventListener("drafted", draw);
  return {
    /** @param {Api.StudentView} latest */
    see(latest) {
      view = latest;
      draw();
    },
    leave: () => removeEventListener("drafted", draw),
  };
}
