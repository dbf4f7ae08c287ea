// Asking whether something is less, the same or more than in the usual game, and for a sentence.

import { h } from "../dom.js";
import { growingBox } from "../growing-box.js";
import { LONGEST_ANSWER } from "../table/answers.js";
import { say } from "../words.js";
import { COMPARED } from "./wording.js";

/** @typedef {"less" | "same" | "more"} Compared */

/** @type {(about: "score" | "hard" | "fun", chosen: Compared | null, choose: (answer: Compared) => void) => Shape} */
export function comparison(about, chosen, choose) {
  const option = (/** @type {Compared} */ answer) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: about,
        checked: answer === chosen,
        onchange: () => choose(answer),
      }),
      h("span", {}, say(`page.compared.${about}.${answer}`)),
    );
  return h(
    "fieldset.comparison",
    { key: about },
    h("legend", {}, say(`page.compared.${about}`)),
    h("div", {}, COMPARED.map(option)),
  );
}

/** @type {(label: string, text: string, write: (text: string) => void) => Shape} */
export const sentenceField = (label, text, write) =>
  h(
    "label.sentence",
    {},
    h("b", {}, label),
    growingBox(text, write, { maxlength: LONGEST_ANSWER }),
  );
