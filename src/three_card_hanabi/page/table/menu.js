// The table's menu.

import { openDialog } from "../dialogs/dialog.js";
import { sharing } from "../dialogs/sharing.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { modeOf } from "../modes.js";
import { common, door, menu as words } from "../words.js";
import { log } from "./log.js";

/** @param {Sitting} sitting */
export function openMenu(sitting) {
  const { view } = sitting;
  const menu = openDialog(door.table(view.code));

  /** @type {(label: string, what: "is-not" | "could-be") => Shape} */
  function option(label, what) {
    const onchange = () => {
      remember(what, recall(what) ? "" : "shown");
      sitting.deduce();
    };
    return h(
      "label.setting",
      {},
      label,
      h("input", { type: "checkbox", checked: !!recall(what), onchange }),
    );
  }

  async function moveSeat() {
    menu.close();
    /** @type {Shared | undefined} */
    const shared = await sitting.ask("POST", "/links");
    if (shared) openDialog(words.moveSeat).draw(sharing(shared, h("p", {}, words.moveHow)));
  }

  const movable = view.seat && !modeOf(view).runByTeacher && !sitting.passOn;
  const lastReview = view.seat && recall(`last-review:${sitting.classCode ?? view.code}`);
  menu.draw(
    option(words.showIsNot, "is-not"),
    view.seat && option(words.showCouldBe, "could-be"),
    movable && h("button.button", { onclick: moveSeat }, words.moveSeat),
    lastReview && h("a.button", { href: `/r/${lastReview}` }, words.lastReview),
    h("a.button", { href: "/" }, common.home),
    view.dealt && !view.over && log(view),
  );
}
