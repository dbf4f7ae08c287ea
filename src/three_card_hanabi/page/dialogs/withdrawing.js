// Taking your name and answers off a finished game.

import { h, oneTap } from "../dom.js";
import { dropAnswers } from "../table/answers.js";
import { request } from "../transport/index.js";
import { say, sentences } from "../words.js";
import { openActionDialog } from "./dialog.js";

/**
 * The server forgets the name, so a table that `mayPlayOn` cannot give it back for its next game.
 * @type {(writer: Writer, boxes: AnswerBoxes, after: () => unknown, mayPlayOn: boolean) => Child}
 */
export function withdrawLink(writer, boxes, after, mayPlayOn) {
  const onclick = () => openWithdrawal(writer, boxes, after, mayPlayOn);
  return writer.review && h("button.link.withdraw", { onclick }, say("page.withdraw.offer"));
}

/** @type {(writer: Writer, boxes: AnswerBoxes, after: () => unknown, mayPlayOn: boolean) => void} */
function openWithdrawal(writer, boxes, after, mayPlayOn) {
  /** @type {Api.OwnAnswers | undefined} */
  let left;

  async function withdraw() {
    dropAnswers(boxes, writer); // First, or one that is waiting could be sent afterwards.
    left = await request("POST", `/reviews/${writer.review}/withdraw`, undefined, writer.key);
    await after();
  }

  const close = oneTap(() => document.querySelector("dialog")?.close());
  openActionDialog(say("page.withdraw.title"), (attempt) => [
    h(
      "p",
      { role: "status" },
      left
        ? say(mayPlayOn ? "page.withdraw.done-at-table" : "page.withdraw.done", { name: left.name })
        : sentences([
            say("page.withdraw.means", { name: writer.name }),
            mayPlayOn && say("page.withdraw.stays"),
          ]),
    ),
    !left &&
      h("button.button.danger", { onclick: () => attempt(withdraw) }, say("page.withdraw.confirm")),
    h("button.button", { onclick: close }, say(left ? "page.close" : "page.withdraw.keep")),
  ]);
}
