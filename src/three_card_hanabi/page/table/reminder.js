// The house rules, above the table until your first move: the cards may be dealt as you arrive.

import { icon } from "../art.js";
import { houseRules } from "../dialogs/help.js";
import { find, h } from "../dom.js";
import { modeOf } from "../modes.js";
import { say } from "../words.js";

/** @type {(sitting: Sitting) => Child} */
export function reminder(sitting) {
  const { house_rules, game, seat, history } = sitting.view;
  const begun = game > 1 || history.some((turn) => turn.seat === seat);
  // A latecomer to a class takes over from a bot, whose moves were not theirs.
  const mayBeNew = !begun || modeOf(sitting.view).runByTeacher;
  if (!house_rules.length || !mayBeNew || sitting.reminded) return null;
  const onclick = () => {
    sitting.reminded = true;
    sitting.draw();
    find("h1")?.focus({ preventScroll: true });
  };
  return h(
    "div.reminder",
    {},
    h("section", { tabindex: 0, "aria-label": say("page.house.title") }, houseRules(sitting.view)),
    h("button.round", { "aria-label": say("page.house.hide"), onclick }, icon("close")),
  );
}
