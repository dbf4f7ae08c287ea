// Asking whether something is less, the same or more than in the usual game, and for a sentence.

import { h } from "../dom.js";
import { isEnter } from "../enter-key.js";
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

/** It grows with what is typed, and Enter leaves it. @type {(label: string, text: string, write: (text: string) => void) => Shape} */
export function sentenceField(label, text, write) {
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => write(target.value);
  function onkeydown(/** @type {KeyboardEvent & {target: HTMLElement}} */ press) {
    if (!isEnter(press)) return;
    press.preventDefault();
    press.target.blur();
  }
  const box = h("textarea", {
    value: text,
    rows: 2,
    maxlength: LONGEST_ANSWER,
    dir: "auto",
    enterkeyhint: "done",
    oninput,
    onkeydown,
  });
  return h("label.sentence", {}, h("b", {}, label), h("div.growing", { "data-text": text }, box));
}
