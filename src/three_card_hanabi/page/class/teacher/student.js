// Renaming, reseating, removing or erasing one student.

import { openDialog } from "../../dialogs/dialog.js";
import { h, upTo } from "../../dom.js";
import { explain, say } from "../../words.js";
import { tableName } from "../wording.js";
import { button } from "./desk.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @type {(desk: Desk, student: Api.Listed) => void} */
export function editStudent(desk, student) {
  const { id, name, group } = student;
  const dialog = openDialog(name);
  const path = `/students/${id}`;
  const finish = (/** @type {Promise<unknown>} */ asked) =>
    asked.then(dialog.close, (error) => draw(explain(error)));

  function onsubmit(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) {
    event.preventDefault();
    const { student, seat } = event.target;
    const moved = seat && Number(seat.value) !== group;
    const changes = {
      ...(student.value !== name && { name: student.value }),
      ...(moved && { group: Number(seat.value) }),
    };
    finish(desk.ask("PATCH", path, changes));
  }

  function erase() {
    dialog.close();
    confirmErasure(desk, student);
  }

  function draw(fault = "") {
    const { students, board } = desk;
    const present = id in board.students;
    const options = upTo(Math.max(0, ...students.map((it) => it.group)) + 1).map((number) =>
      h("option", { value: String(number) }, tableName({ id: number, paper: null })),
    );
    const seat = h("select", { name: "seat", value: String(group) }, options);
    dialog.draw(
      h(
        "form.stacked",
        { onsubmit },
        h(
          "label",
          {},
          say("page.teacher.name"),
          h("input", { name: "student", defaultValue: name }),
        ),
        present && group > 0 && !board.playing && h("label", {}, say("page.teacher.seat"), seat),
        h("p.fault", { role: "alert" }, fault),
        h("button.button.main", {}, say("page.teacher.save")),
      ),
      present && [
        button(say("page.teacher.remove"), () => finish(desk.ask("DELETE", path)), ""),
        h("p.aside", {}, say("page.teacher.remove-means")),
      ],
      button(say("page.teacher.erase"), erase, "small danger"),
    );
  }

  draw();
}

/** @type {(desk: Desk, student: Api.Listed) => void} */
export const confirmErasure = (desk, { id, name }) =>
  desk.confirm(
    say("page.teacher.erase-sure", { name }),
    () => say("page.teacher.erase-means"),
    say("page.teacher.erase-for-good"),
    () => desk.change("POST", `/students/${id}/erase`),
    "danger",
  );
