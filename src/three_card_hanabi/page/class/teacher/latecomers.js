// Students who joined during the round. They see no cards until the teacher seats them.

import { h } from "../../dom.js";
import { say } from "../../words.js";
import { tableOf } from "../seat.js";
import { tableName } from "../wording.js";
import { button } from "./desk.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @type {(desk: Desk) => Child} */
export function latecomers(desk) {
  const waiting = desk.students.filter((it) => it.waiting);
  const line = (/** @type {Api.Present} */ student) =>
    h(
      "li",
      { key: student.id },
      h("p", {}, h("strong", {}, h("bdi", {}, student.group ? student.name : nameOf(student)))),
      h(
        "div.next",
        {},
        button(say("page.teacher.seat-late"), () => desk.change("POST", seatOf(student))),
        button(say("page.teacher.has-a-seat"), () => chooseOwnSeat(desk, student)),
      ),
    );
  async function seatAll() {
    for (const student of waiting) await desk.ask("POST", seatOf(student));
  }
  return (
    waiting.length > 0 &&
    h(
      "section.claims",
      { key: "late", role: "alert" },
      h("h2", {}, say("page.teacher.latecomers")),
      h("ul", {}, waiting.map(line)),
      waiting.length > 2 &&
        button(say("page.teacher.seat-all"), () => desk.attempt("seat", seatAll)),
      h("p.aside", {}, say("page.teacher.check-late")),
    )
  );
}

/** @type {(student: Api.Listed) => string} */
const seatOf = ({ id }) => `/students/${id}/seat`;

/** @type {(student: Api.Listed) => string} */
const nameOf = (student) => tableName(tableOf(student));

/** Whoever has lost their page is away, so those come first. @type {(desk: Desk, latecomer: Api.Present) => void} */
function chooseOwnSeat(desk, latecomer) {
  const { name } = latecomer;
  const give = (/** @type {Api.Present} */ owner) =>
    desk.confirm(
      say("page.teacher.same-student", { name, owner: owner.name }),
      () => say("page.teacher.check-claim"),
      say("page.teacher.give-seat"),
      () => desk.change("POST", seatOf(latecomer), { of: owner.id }),
    );
  const choice = (/** @type {Api.Present} */ owner) =>
    h(
      "button.button.small",
      { key: owner.id, class: owner.away && "away", onclick: () => give(owner) },
      h("bdi", {}, owner.name),
      owner.away && h("small", {}, say("page.teacher.is-away")),
    );
  const seated = () =>
    desk.students
      .filter((it) => !it.waiting)
      .sort((one, other) => +other.away - +one.away || one.name.localeCompare(other.name));
  desk.open(say("page.teacher.whose-seat", { name }), () =>
    h("div.names", {}, seated().map(choice)),
  );
}
