// The table's questions, each with moments from this game, and the team's answers.

import { h } from "../dom.js";
import { sayWith } from "../words.js";

/**
 * @param {{questions: string[], moments?: Api.MomentView[][], answers?: Api.Written[]}} talk
 * @param {{write?: (question: number) => Child, jump?: (moment: Api.MomentView) => void}} extras
 */
export function questions({ questions, moments = [], answers = [] }, { write, jump }) {
  const moment = (/** @type {Api.MomentView} */ it) =>
    jump ? h("button.moment", { onclick: () => jump(it) }, it.text) : h("p.moment", {}, it.text);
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

/** @type {(written: Api.Written) => Shape} */
export function answer({ name, text }) {
  const [label, written] = [h("b", {}, h("bdi", {}, name)), h("bdi", {}, text)];
  return h("p.answer", {}, name ? sayWith("page.labelled", { label, text: written }) : written);
}
