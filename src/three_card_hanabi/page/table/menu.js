// The table's menu.

import { hrefOf } from "../addresses.js";
import { openDialog } from "../dialogs/dialog.js";
import { sharing } from "../dialogs/sharing.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { modeOf } from "../modes.js";
import { say, spacedCode } from "../words.js";
import { log } from "./log.js";
import { openHands } from "./sight.js";

/** @param {Sitting} sitting */
export function openMenu(sitting) {
  const { view } = sitting;
  const menu = openDialog(say("page.door.table", { code: spacedCode(view.code) }));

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
    /** @type {Api.Shared | undefined} */
    const shared = await sitting.ask("POST", "/links");
    if (shared)
      openDialog(say("page.menu.move-seat")).draw(
        sharing(shared, h("p", {}, say("page.menu.move-how"))),
      );
  }

  const movable = view.seat && !modeOf(view).runByTeacher && !sitting.passOn;
  const lastReview = view.seat && recall(`last-review:${sitting.classCode ?? view.code}`);
  const cluesRuleOut = !openHands(view) && view.rules.clue_marks === "all";
  menu.draw(
    cluesRuleOut && option(say("page.menu.show-is-not"), "is-not"),
    view.seat && !openHands(view) && option(say("page.menu.show-could-be"), "could-be"),
    movable && h("button.button", { onclick: moveSeat }, say("page.menu.move-seat")),
    lastReview && h("a.button", { href: hrefOf(`/r/${lastReview}`) }, say("page.menu.last-review")),
    h("a.button", { href: hrefOf("/") }, say("page.home")),
    view.dealt && !view.over && log(view),
  );
}
