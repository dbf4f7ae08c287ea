// The rules in play, in a minute's reading.

import { h } from "../dom.js";
import { rules, help as words } from "../words.js";
import { openDialog } from "./dialog.js";

/** @param {Ruleset & {caveat?: string | null}} ruleset */
export function openHelp(ruleset, /** @type {Child} */ first = null) {
  const habits = words.conventions.map((line) => h("li", {}, line));
  openDialog(words.title).draw(
    first,
    howToPlay(ruleset),
    h("h2", {}, words.bots),
    h("ol.steps.numbered", {}, habits),
    ruleset.caveat && h("p.aside", {}, ruleset.caveat),
    h("p.aside", {}, words.keys),
  );
}

/** @type {(ruleset: Ruleset) => Child} */
export function howToPlay(ruleset) {
  const items = ruleset.how_to_play.map(([lead, rest]) =>
    h("li", {}, h("b", {}, lead), ` ${rest}`),
  );
  return [setupTitle(ruleset), h("ul.steps", {}, items), changedRules(ruleset)];
}

/** @type {(ruleset: Ruleset) => Child} */
export const setupSummary = (ruleset) => [setupTitle(ruleset), changedRules(ruleset)];

/** Beside a button that will use them. @type {(label: string, ruleset: Ruleset) => Shape} */
export function rulesInUse(label, ruleset) {
  const usual = !ruleset.changed_rules.length && h("p", {}, rules.asUsual);
  return h("div.in-use", {}, h("p.aside", {}, label), setupSummary(ruleset), usual);
}

/** @type {(setup: Setup) => Child} */
export const setupTitle = ({ title }) => title && h("p.setup-title", { dir: "auto" }, title);

/** @type {(ruleset: Ruleset) => Child} */
export function changedRules(ruleset) {
  const changed = ruleset.changed_rules.map((key) => rules.setting(key, ruleset.rules[key]));
  const items = changed.map((text) => h("li", {}, text));
  return items.length > 0 && h("ul.badges", { "aria-label": rules.changed }, items);
}
