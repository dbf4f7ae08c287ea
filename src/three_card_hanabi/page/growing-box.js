// A box for a sentence or two. It grows with what is typed, and Enter leaves it.

import { h } from "./dom.js";
import { isEnter } from "./enter-key.js";

/** @param {KeyboardEvent & {target: HTMLElement}} press */
function onkeydown(press) {
  if (!isEnter(press)) return;
  press.preventDefault();
  press.target.blur();
}

/** `more` is for the `textarea`. @type {(text: string, write: (text: string) => void, more: object) => Shape} */
export function growingBox(text, write, more) {
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => write(target.value);
  const usual = { value: text, rows: 2, dir: "auto", enterkeyhint: "done", oninput, onkeydown };
  return h("div.growing", { "data-text": text }, h("textarea", { ...usual, ...more }));
}
