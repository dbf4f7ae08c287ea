// What every slide has: its heading, the code for a latecomer, and its place among its pages.

import { languageButton } from "../../dialogs/language.js";
import { h } from "../../dom.js";
import { say, spacedCode } from "../../words.js";

/** @typedef {{heading: string, above?: Child, corner?: Child, body: Child, foot?: Child}} Slide */
/** @typedef {import("../projector.js").Projector} Projector */

/** In characters. classroom/views/paging.py allows for each. */
const [LONG_HEADING, LONGEST_HEADING] = [50, 100];
const WORDY = 180;

/** @type {(slide: Slide, board: Api.ClassBoard, projector: Projector) => Shape} */
export function frame({ heading, above, corner, body, foot }, board, { invitation, online }) {
  const { kind, round, question, page, pages } = board.slide;
  const length = [
    heading.length > LONG_HEADING && "long",
    heading.length > LONGEST_HEADING && "longest",
  ];
  return h(
    `main.slide.of-${kind}`,
    { key: [kind, round, question, page].join() },
    h(
      "header",
      {},
      h("hgroup", {}, above && h("p", {}, above), h("h1", { dir: "auto", class: length }, heading)),
      corner ?? (!board.closed && wayIn(board.code, invitation)),
    ),
    h("div.stage", {}, body),
    h(
      "footer",
      {},
      h("div.legend", {}, foot),
      h("p.offline", { role: "status" }, !online && say("page.table.offline")),
      pages > 1 && h("p", {}, say("page.projector.page", { page: page + 1, pages })),
    ),
    languageButton(),
  );
}

/** @type {(code: string, invitation: Api.Shared | undefined) => Shape} */
export function wayIn(code, invitation) {
  const address = invitation ? new URL(invitation.link).host : location.host;
  return h(
    "div.way-in",
    {},
    h("p", {}, say("page.projector.join-at", { address })),
    h("p.code", {}, h("b", {}, spacedCode(code))),
  );
}

/** A panel of words, which takes more room if `written` is long. @type {(written: string[], ...children: Child[]) => Shape} */
export const panel = (written, ...children) =>
  h("section.brief", { class: written.join("").length > WORDY && "wordy" }, children);

/** In place of what a slide would have shown. @type {(text: string) => Shape} */
export const nothingToShow = (text) => h("p.vacant", {}, text);

/** @type {(board: Api.ClassBoard) => boolean} */
export const showsPlaytest = ({ rounds, slide }) =>
  rounds.some(({ number, playtest }) => number === slide.round && playtest);
