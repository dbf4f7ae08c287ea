// Who is in the class, at which table, and who is away. A tap on a name changes it.

import { reachNote } from "../../dialogs/sharing.js";
import { h } from "../../dom.js";
import { say, sentences, spacedCode } from "../../words.js";
import { tableName } from "../wording.js";
import { button } from "./desk.js";
import { doorButtons } from "./door.js";
import { openProjectorLink, openRemoteLink } from "./keeping.js";
import { confirmErasure, editStudent } from "./student.js";

/** @typedef {import("./desk.js").Desk} Desk */

const SEARCH_FROM = 25;

/** @type {(text: string) => string} */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();

/** @type {(desk: Desk) => Child} */
export function studentsTab(desk) {
  const { students, away, board } = desk;
  if (!students.length) return [beforeAnyone(desk), removed(desk)];
  const searching = students.length >= SEARCH_FROM;
  const sought = searching ? plain(desk.sought) : "";
  const found = students.filter((it) => plain(it.name).includes(sought));
  // Paper tables are in group 0, and come last.
  const groups = [...new Set(found.map((it) => it.group))].sort(
    (a, b) => (a || Infinity) - (b || Infinity),
  );
  const name = (/** @type {Api.Present} */ student) =>
    h(
      "button.button.small",
      { key: student.id, class: student.away && "away", onclick: () => editStudent(desk, student) },
      h("bdi", {}, student.name),
      student.away && h("small", {}, say("page.teacher.is-away")),
      student.waiting && h("small", {}, say("page.teacher.is-waiting")),
    );
  /** @type {(label: string, some: Api.Present[]) => Shape} */
  const line = (label, some) =>
    h("li", { key: label }, h("b", {}, label), h("div", {}, some.map(name)));
  const table = (/** @type {number} */ group) =>
    line(
      group ? tableName({ id: group, paper: null }) : say("page.teacher.paper"),
      students.filter((it) => it.group === group),
    );
  function oninput(/** @type {{target: HTMLInputElement}} */ { target }) {
    desk.sought = target.value;
    desk.draw();
  }
  const label = say("page.teacher.find");
  const canShuffle =
    !board.playing && !board.designing && students.filter((it) => it.group).length > 3;
  return [
    h(
      "section.panel",
      {},
      h(
        "div.heading",
        {},
        h("h2", {}, say("page.teacher.students", { count: students.length })),
        canShuffle && button(say("page.teacher.shuffle"), () => shuffle(desk)),
      ),
      doorButtons(desk),
      h("p.aside", {}, say("page.teacher.tap-to-edit")),
      searching &&
        h("input", {
          type: "search",
          "aria-label": label,
          placeholder: label,
          value: desk.sought,
          oninput,
        }),
      away.length > 0 &&
        !sought &&
        h(
          "details",
          {},
          h("summary", {}, say("page.teacher.who-is-away", { count: away.length })),
          h("div.names", {}, away.map(name)),
        ),
      found.length
        ? h("ul.roster", {}, groups.map(table))
        : h("p", {}, say("page.teacher.not-found")),
    ),
    removed(desk),
  ];
}

/** @param {Desk} desk */
function beforeAnyone(desk) {
  const { secret, board } = desk;
  return h(
    "section.panel",
    { key: "nobody" },
    h("h2", {}, say("page.teacher.nobody")),
    secret && [
      h(
        "p",
        {},
        say("page.teacher.how-to-join", {
          address: new URL(secret.link).host,
          code: spacedCode(board.code),
        }),
      ),
      reachNote(secret.reach),
    ],
    doorButtons(desk),
    h(
      "div.next",
      {},
      button(say("page.teacher.use-phone"), () => openRemoteLink(desk)),
      button(say("page.teacher.project-elsewhere"), () => openProjectorLink(desk)),
    ),
  );
}

/** @param {Desk} desk */
function shuffle(desk) {
  const { rounds, variants } = desk.board;
  const now = () => desk.change("POST", "/shuffle");
  if (!rounds.length && !Object.keys(variants).length) return now();
  const consequence = () =>
    sentences([
      say("page.teacher.shuffle-means"),
      Object.keys(variants).length > 0 && say("page.teacher.shuffle-variants"),
    ]);
  desk.confirm(say("page.teacher.shuffle-sure"), consequence, say("page.teacher.shuffle-now"), now);
}

/** @type {(desk: Desk) => Child} */
function removed(desk) {
  const { removed } = desk.board;
  const line = (/** @type {Api.Listed} */ student) =>
    h(
      "li.heading",
      { key: student.id },
      h(
        "button.button.small",
        { onclick: () => editStudent(desk, student) },
        h("bdi", {}, student.name),
      ),
      button(say("page.teacher.erase"), () => confirmErasure(desk, student), "small danger"),
    );
  return (
    removed.length > 0 &&
    h(
      "section.panel.removed",
      {},
      h("h2", {}, say("page.teacher.removed")),
      h("p.aside", {}, say("page.teacher.removed-means")),
      h("ul.roster", {}, removed.map(line)),
    )
  );
}
