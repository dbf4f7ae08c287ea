// The sheet's questions, each with moments from this game, and the team's answers.

import { h } from "../dom.js";
import { ending as words } from "../words.js";

/**
 * @param {{questions: string[], moments?: Moment[][], answers?: Written[]}} talk
 * @param {{write?: (question: number) => Child, jump?: (turn: number) => void}} extras
 */
export function questions({ questions, moments = [], answers = [] }, { write, jump }) {
  const moment = (/** @type {Moment} */ { text, turn }) =>
    jump ? h("button.moment", { onclick: () => jump(turn + 1) }, text) : h("p.moment", {}, text);
  const item = (/** @type {string} */ question, /** @type {number} */ index) =>
    h(
      "li",
      {},
      h("h3", {}, question),
      moments[index]?.map(moment),
      answers.filter((it) => it.question === index).map(answer),
      write?.(index),
    );
  return h("ol.questions", {}, questions.map(item));
}

/** @type {(written: Written) => Shape} */
export const answer = ({ name, text }) =>
  h("p.answer", {}, name && [h("b", {}, h("bdi", {}, name)), ": "], h("bdi", {}, text));

/** It saves on Enter, or on leaving the field. @type {(index: number, text: string, save: (text: string) => unknown) => Shape} */
export function answerField(index, text, save) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => save(target.value);
  const about = { "aria-label": words.answerTo(index + 1), placeholder: words.yourAnswer };
  // As a default, so that a teammate's news never overwrites what is being typed.
  return h("input", { ...about, defaultValue: text, maxlength: 280, dir: "auto", onchange });
}
