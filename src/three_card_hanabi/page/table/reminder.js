// The rules that the table cannot show, until your first move: you may arrive after the deal.

import { icon } from "../art.js";
import { find, h } from "../dom.js";
import { modeOf } from "../modes.js";
import { changedRules, houseRules } from "../rulesets.js";
import { say } from "../words.js";

const ABOUT_CLUES = ["clue_about", "clue_marks", "empty_clues"];

/** @type {(sitting: Sitting) => Child} */
export function reminder(sitting) {
  const { house_rules, changes, changed_rules, game, seat, history } = sitting.view;
  const begun = game > 1 || history.some((turn) => turn.seat === seat);
  // A latecomer to a class takes over from a bot, whose moves were not theirs.
  const mayBeNew = !begun || modeOf(sitting.view).runByTeacher;
  const aboutClues = changes.filter((_, place) => ABOUT_CLUES.includes(changed_rules[place]));
  if (!(house_rules.length || aboutClues.length) || !mayBeNew || sitting.reminded) return null;
  const onclick = () => {
    sitting.reminded = true;
    sitting.draw();
    find("h1")?.focus({ preventScroll: true });
  };
  return h(
    "div.reminder",
    {},
    h(
      "section",
      { tabindex: 0, "aria-label": say("page.rules.changed") },
      house_rules.length > 0 && houseRules(sitting.view),
      changedRules({ changes: aboutClues }),
    ),
    h("button.round", { "aria-label": say("page.house.hide"), onclick }, icon("close")),
  );
}
