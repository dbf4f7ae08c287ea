// The table's menu.

import { hasServer, hrefOf } from "../addresses.js";
import { icon } from "../art.js";
import { openDialog } from "../dialogs/dialog.js";
import { openLanguages } from "../dialogs/language.js";
import { sharing } from "../dialogs/sharing.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { modeOf } from "../modes.js";
import { say, spacedCode } from "../words.js";
import { log } from "./log.js";
import { openHands } from "./sight.js";
import { canBuzz, cue, wakeSound } from "./sound.js";

/** @param {"is-not" | "could-be" | "sound" | "no-buzz"} what */
const flip = (what) => remember(what, recall(what) ? "" : "yes");

/** @type {(label: string, checked: boolean, onchange: () => void) => Shape} */
const toggle = (label, checked, onchange) =>
  h("label.setting", {}, label, h("input", { type: "checkbox", checked, onchange }));

/** Turning it on gives a sample, to set the volume by. */
async function switchSound() {
  flip("sound");
  await wakeSound();
  if (recall("sound")) cue("turn");
}

/** @param {string} label */
export const soundToggle = (label) => toggle(label, !!recall("sound"), switchSound);

/** @param {Sitting} sitting */
export function openMenu(sitting) {
  const { view } = sitting;
  const menu = openDialog(say("page.door.table", { code: spacedCode(view.code) }));

  /** @type {(label: string, what: "is-not" | "could-be") => Shape} */
  const option = (label, what) =>
    toggle(label, !!recall(what), () => {
      flip(what);
      sitting.deduce();
    });

  async function moveSeat() {
    menu.close();
    /** @type {Api.Shared | undefined} */
    const shared = await sitting.ask("POST", "/links");
    if (shared)
      openDialog(say("page.menu.move-seat")).draw(
        sharing(shared, h("p", {}, say("page.menu.move-how"))),
      );
  }

  const { runByTeacher, staysHere } = modeOf(view);
  const movable = hasServer && view.seat && !(runByTeacher || staysHere || sitting.passOn);
  const lastReview = view.seat && recall(`last-review:${sitting.classCode ?? view.code}`);
  const cluesRuleOut = !openHands(view) && view.rules.clue_marks === "all";
  menu.draw(
    h("button.button", { onclick: openLanguages }, icon("language"), say("page.language.title")),
    cluesRuleOut && option(say("page.menu.show-is-not"), "is-not"),
    view.seat && !openHands(view) && option(say("page.menu.show-could-be"), "could-be"),
    view.seat && soundToggle(say("page.menu.sound")),
    view.seat &&
      canBuzz &&
      toggle(say("page.menu.buzz"), !recall("no-buzz"), () => flip("no-buzz")),
    movable && h("button.button", { onclick: moveSeat }, say("page.menu.move-seat")),
    lastReview && h("a.button", { href: hrefOf(`/r/${lastReview}`) }, say("page.menu.last-review")),
    h("a.button", { href: hrefOf("/") }, say("page.home")),
    view.dealt && !view.over && log(view),
  );
}
