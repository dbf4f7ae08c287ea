// What the bots mean by their moves, leaving out whatever these rules give no occasion for.

import { openHands } from "../table/sight.js";
import { inTwoSteps } from "../table/turns.js";
import { say } from "../words.js";

/** @type {(variant: Api.VariantView) => string[]} */
export function conventions(variant) {
  const { clue_tokens, discard_at_full_tokens, lives } = variant.rules;
  const [open, twoSteps] = [openHands(variant), inTwoSteps(variant)];
  const mayDiscard = !twoSteps && (clue_tokens > 0 || discard_at_full_tokens);
  const names = [
    ...(open ? ["open"] : twoSteps || clue_tokens ? aboutClues(variant) : []),
    !open && !twoSteps && !clue_tokens && "count",
    mayDiscard && "discard",
    !open && twoSteps && "likeliest",
    !open && mayDiscard && lives > 1 && "gamble",
  ];
  return names.flatMap((name) => (name ? say(`page.help.convention.${name}`) : []));
}

/** @type {(variant: Api.VariantView) => string[]} */
function aboutClues(variant) {
  const { clue_marks, own_cards } = variant.rules;
  const call = `call.${clue_marks}`;
  const uncalled = own_cards === "hidden" ? "uncalled" : "plain-to-see";
  return inTwoSteps(variant) ? [call, "forced-clue"] : [call, `news.${clue_marks}`, uncalled];
}
