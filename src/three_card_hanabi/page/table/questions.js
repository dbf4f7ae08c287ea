// The table's questions, each with moments from this game, and the team's answers.

import { h } from "../dom.js";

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
      write?.(index),
      answers.filter((it) => it.question === index).map(answer),
    );
  return h("ol.questions", {}, questions.map(item));
}

/** @type {(written: Written) => Shape} */
export const answer = ({ name, text }) =>
  h("p.answer", {}, name && [h("b", {}, h("bdi", {}, name)), ": "], h("bdi", {}, text));
