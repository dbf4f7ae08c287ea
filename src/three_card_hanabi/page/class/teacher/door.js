// Who gets in: inviting students, closing the class, and removing those who should not be in it.

import { sharing } from "../../dialogs/sharing.js";
import { h } from "../../dom.js";
import { say } from "../../words.js";
import { button, toggle } from "./desk.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @type {(desk: Desk) => Shape} */
export function doorButtons(desk) {
  const { closed } = desk.board;
  return h(
    "div.names",
    {},
    button(say("page.teacher.invite"), () => invite(desk)),
    toggle(say(closed ? "page.projector.closed" : "page.teacher.close-class"), closed, () =>
      desk.change("PUT", "/door", { closed: !closed }),
    ),
    desk.students.length > 1 && button(say("page.teacher.remove-many"), () => removeMany(desk)),
  );
}

/** @param {Desk} desk */
const invite = (desk) =>
  desk.attempt("invite", async () => {
    const invitation = /** @type {Api.Shared} */ (await desk.ask("GET", "/invitation"));
    const beside = h("p", {}, say("page.teacher.invite-means"));
    desk.open(say("page.teacher.invite"), () => sharing(invitation, beside));
  });

/** In the order in which they joined, since strangers come in a run. @param {Desk} desk */
function removeMany(desk) {
  /** @type {Set<number>} */
  let chosen = new Set();
  function chooseFrom(/** @type {{target: HTMLSelectElement}} */ { target }) {
    const first = Number(target.value) || Infinity;
    chosen = new Set(desk.students.map(({ id }) => id).filter((id) => id >= first));
    desk.draw();
  }
  function tick(/** @type {Api.Present} */ { id, name }) {
    function onchange() {
      if (!chosen.delete(id)) chosen.add(id);
      desk.draw();
    }
    const box = h("input", { type: "checkbox", checked: chosen.has(id), onchange });
    return h("label.setting", { key: id }, h("bdi", {}, name), box);
  }
  const option = (/** @type {Api.Present} */ { id, name }) =>
    h("option", { key: id, value: String(id) }, name);
  desk.open(say("page.teacher.remove-many"), () => {
    const ids = desk.students.map(({ id }) => id).filter((id) => chosen.has(id));
    const remove = () => desk.change("POST", "/removals", { ids });
    const from = [h("option", { value: "" }), desk.students.map(option)];
    return [
      h(
        "label.stacked",
        {},
        say("page.teacher.choose-from"),
        h("select", { onchange: chooseFrom }, from),
      ),
      h("div.ticks", {}, desk.students.map(tick)),
      h("p.aside", {}, say("page.teacher.remove-means")),
      ids.length > 0 &&
        desk.choice(say("page.teacher.remove-count", { count: ids.length }), remove, "danger"),
    ];
  });
}
