// The table's menu.

import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { log } from "../table/log.js";
import { common, door, menu as words } from "../words.js";
import { openDialog } from "./dialog.js";
import { sharing } from "./sharing.js";

/** @param {Sitting} sitting */
export function openMenu(sitting) {
  const { view } = sitting;
  const menu = openDialog(door.table(view.code));

  function onchange(/** @type {{target: HTMLInputElement}} */ { target }) {
    remember("is-not", target.checked ? "shown" : "");
    sitting.draw();
  }

  async function moveSeat() {
    menu.close();
    /** @type {Shared | undefined} */
    const shared = await sitting.ask("POST", "/links");
    if (shared) openDialog(words.moveSeat).draw(sharing(shared, h("p", {}, words.moveHow)));
  }

  const isNot = h("input", { type: "checkbox", checked: !!recall("is-not"), onchange });
  menu.draw(
    h("label.setting", {}, words.showIsNot, isNot),
    view.seat && h("button.button", { onclick: moveSeat }, words.moveSeat),
    h("a.button", { href: "/" }, common.home),
    view.dealt && !view.over && log(view),
  );
}
