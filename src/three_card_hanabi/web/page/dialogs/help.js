// The rules in play, in a minute's reading.

import { h } from "../dom.js";
import { rules, help as words } from "../words.js";
import { openDialog } from "./dialog.js";

/** @param {Ruleset} ruleset */
export function openHelp(ruleset) {
  const asides = [words.bots, words.keys].map((text) => h("p.aside", {}, text));
  openDialog(words.title).draw(howToPlay(ruleset), asides);
}

/** @type {(ruleset: Ruleset) => Child} */
export function howToPlay(ruleset) {
  const steps = words.steps(ruleset);
  const items = steps.map(([lead, rest]) => h("li", {}, h("b", {}, lead), ` ${rest}`));
  return [h("ul.steps", {}, items), houseRules(ruleset)];
}

/** @type {(ruleset: Ruleset) => Child} */
export function houseRules(ruleset) {
  const changed = ruleset.changed_rules.map((key) => rules.setting(key, ruleset.rules[key]));
  const items = changed.map((text) => h("li", {}, text));
  return items.length > 0 && h("ul.house-rules", { "aria-label": rules.changed }, items);
}
