// One question, and a page of its answers. The server sends only those that the teacher let through.

import { h } from "../../dom.js";
import { say } from "../../words.js";
import { rulesName } from "../wording.js";
import { fitted } from "./fit.js";
import { nothingToShow, showsPlaytest } from "./frame.js";
import { quotation, side } from "./marks.js";

const LONGEST_NAME = 26;

/** @type {(board: Api.ClassBoard) => import("./frame.js").Slide} */
export function answersSlide(board) {
  const { round, asked = "", answers = [], rule_sets = {} } = board.slide;
  /** @param {number} place */
  const playedBy = (place) =>
    h(
      "span",
      {},
      !showsPlaytest(board) && side(place),
      h("bdi", {}, rulesName(rule_sets[place], LONGEST_NAME)),
    );
  const quotations = answers.map((answer) =>
    quotation(answer, answer.rule_set !== null && playedBy(answer.rule_set)),
  );
  return {
    above: say("page.projector.question", { round }),
    heading: asked,
    body: answers.length
      ? fitted(answers.length > 1 ? "answer-list.two" : "answer-list", quotations)
      : nothingToShow(say("page.projector.no-answers")),
  };
}
