// Who is in the class, and at which table. A tap on a name changes it.

import { openDialog } from "../dialogs/dialog.js";
import { h, upTo } from "../dom.js";
import { explain, say } from "../words.js";

/** @typedef {(method: string, path: string, body?: object) => Promise<unknown>} Ask */

/** @type {(view: Api.TeacherView, ask: Ask, extra: Child) => Shape} */
export function roster(view, ask, extra) {
  const { students } = view;
  const groups = [...new Set(students.map(({ group }) => group))].sort((a, b) => a - b);
  const name = (/** @type {Api.Listed} */ student) =>
    h(
      "button.button.small",
      { key: student.id, onclick: () => edit(student, view, ask) },
      h("bdi", {}, student.name),
    );
  const line = (/** @type {number} */ group) =>
    h(
      "li",
      { key: group },
      h("b", {}, group ? say("page.results.table", { group }) : say("page.results.paper")),
      students.filter((student) => student.group === group).map(name),
    );
  return h(
    "section.panel",
    {},
    h("h2", {}, say("page.teacher.students", { count: students.length })),
    h("p.aside", {}, say(students.length ? "page.teacher.tap-to-edit" : "page.teacher.nobody")),
    h("ul.roster", {}, groups.map(line)),
    students.length > 3 && extra,
  );
}

/** @type {(student: Api.Listed, view: Api.TeacherView, ask: Ask) => void} */
function edit({ id, name, group }, { students, playing }, ask) {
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
    finish(ask("PATCH", path, changes));
  }

  function draw(fault = "") {
    const tables = upTo(Math.max(...students.map((it) => it.group)) + 1);
    const options = tables.map((number) =>
      h("option", { value: String(number) }, say("page.results.table", { group: number })),
    );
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
        group > 0 &&
          !playing &&
          h(
            "label",
            {},
            say("page.teacher.seat"),
            h("select", { name: "seat", value: String(group) }, options),
          ),
        h("p.fault", { role: "alert" }, fault),
        h("button.button.main", {}, say("page.teacher.save")),
      ),
      h(
        "button.button.danger",
        { onclick: () => finish(ask("DELETE", path)) },
        say("page.teacher.remove"),
      ),
    );
  }

  draw();
}
