// Who is in the class, and at which table. A tap on a name changes it.

import { openDialog } from "../dialogs/dialog.js";
import { h, upTo } from "../dom.js";
import { explain, results, teacher as words } from "../words.js";

/** @typedef {(method: string, path: string, body?: object) => Promise<unknown>} Ask */

/** @type {(view: ClassView, ask: Ask, extra: Child) => Shape} */
export function roster(view, ask, extra) {
  const { students } = view;
  const groups = [...new Set(students.map(({ group }) => group))].sort((a, b) => a - b);
  const name = (/** @type {Student} */ student) =>
    h(
      "button.button.small",
      { key: student.id, onclick: () => edit(student, view, ask) },
      h("bdi", {}, student.name),
    );
  const line = (/** @type {number} */ group) =>
    h(
      "li",
      { key: group },
      h("b", {}, group ? results.table(group) : results.paper),
      students.filter((student) => student.group === group).map(name),
    );
  return h(
    "section.panel",
    {},
    h("h2", {}, words.students(students.length)),
    h("p.aside", {}, students.length ? words.tapToEdit : words.nobody),
    h("ul.roster", {}, groups.map(line)),
    students.length > 3 && extra,
  );
}

/** @type {(student: Student, view: ClassView, ask: Ask) => void} */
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
      h("option", { value: String(number) }, results.table(number)),
    );
    dialog.draw(
      h(
        "form.stacked",
        { onsubmit },
        h("label", {}, words.name, h("input", { name: "student", defaultValue: name })),
        group > 0 &&
          !playing &&
          h("label", {}, words.seat, h("select", { name: "seat", value: String(group) }, options)),
        h("p.fault", { role: "alert" }, fault),
        h("button.button.main", {}, words.save),
      ),
      h("button.button.danger", { onclick: () => finish(ask("DELETE", path)) }, words.remove),
    );
  }

  draw();
}
