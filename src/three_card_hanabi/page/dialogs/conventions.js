// What the bots mean by their moves, leaving out whatever these rules give no occasion for.

import { openHands } from "../table/sight.js";
import { inTwoSteps } from "../table/turns.js";
import { say } from "../words.js";

/** @type {(ruleset: Api.Ruleset) => string[]} */
export function conventions(ruleset) {
  const { clue_tokens, discard_at_full_tokens, lives } = ruleset.rules;
  const [open, twoSteps] = [openHands(ruleset), inTwoSteps(ruleset)];
  const mayDiscard = !twoSteps && (clue_tokens > 0 || discard_at_full_tokens);
  const names = [
    ...(open ? ["open"] : twoSteps || clue_tokens ? aboutClues(ruleset) : []),
    !open && !twoSteps && !clue_tokens && "count",
    mayDiscard && "discard",
    !open && twoSteps && "likeliest",
    !open && mayDiscard && lives > 1 && "gamble",
  ];
  return names.flatMap((name) => (name ? say(`page.help.convention.${name}`) : []));
}

/** @type {(ruleset: Api.Ruleset) => string[]} */
function aboutClues(ruleset) {
  const { clue_marks, own_cards } = ruleset.rules;
  const call = `call.${clue_marks}`;
  const uncalled = own_cards === "hidden" ? "uncalled" : "plain-to-see";
  return inTwoSteps(ruleset) ? [call, "forced-clue"] : [call, `news.${clue_marks}`, uncalled];
}
