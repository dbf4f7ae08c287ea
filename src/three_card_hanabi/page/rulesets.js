// The ways in which a set of rules is shown: in full, or by how it differs from the sheet.

import { h } from "./dom.js";
import { say } from "./words.js";

/** @type {(ruleset: Api.Ruleset) => Child} */
export function howToPlay(ruleset) {
  const items = ruleset.how_to_play.map(([lead, rest]) =>
    h("li", {}, h("b", {}, lead), ` ${rest}`),
  );
  return [
    setupTitle(ruleset),
    houseRules(ruleset),
    h("ul.steps", {}, items),
    changedRules(ruleset),
  ];
}

/** @type {(ruleset: Api.Ruleset) => Child} */
export const setupSummary = (ruleset) => [
  setupTitle(ruleset),
  changedRules(ruleset),
  houseRules(ruleset),
];

/** Whether nothing differs from the sheet's game. @type {(ruleset: Api.Ruleset) => boolean} */
export const isUsual = ({ changes, house_rules, talking }) =>
  !changes.length && !house_rules.length && !talking;

/** The usual one tells of hidden hands and a short game, which other rules may not have. @param {Api.Ruleset} [ruleset] */
export const pitch = (ruleset) =>
  say(!ruleset || isUsual(ruleset) ? "page.front.tagline" : "page.front.any-rules");

/** It says so if they are the usual ones. @type {(ruleset: Api.Ruleset) => Child} */
export const rulesSummary = (ruleset) => [
  setupSummary(ruleset),
  isUsual(ruleset) && h("p", {}, say("page.rules.as-usual")),
];

/** Beside a button that will use them. @type {(label: string, ruleset: Api.Ruleset) => Shape} */
export const rulesInUse = (label, ruleset) =>
  h("div.in-use", {}, h("p.aside", {}, label), rulesSummary(ruleset));

/** @type {(ruleset: Api.Ruleset) => Child} */
export const setupTitle = ({ title }) => title && h("p.setup-title", { dir: "auto" }, title);

/** @type {(ruleset: {changes: string[]}) => Child} */
export function changedRules({ changes }) {
  const items = changes.map((text) => h("li", {}, text));
  return items.length > 0 && h("ul.badges", { "aria-label": say("page.rules.changed") }, items);
}

/** @type {(ruleset: Api.Ruleset) => Child} */
export const botsIgnore = ({ house_rules, talking }) =>
  (talking || house_rules.length > 0) && h("p.aside", {}, say("page.house.not-for-bots"));

/** What the game cannot enforce. @type {(ruleset: Api.Ruleset) => Child} */
export function houseRules({ house_rules, talking }) {
  const lines = talking ? [say("page.house.talking"), ...house_rules] : house_rules;
  const items = lines.map((line) => h("li", { dir: "auto" }, line));
  const heading = h("p", {}, say("page.house.title"));
  return items.length > 0 && h("div.house-rules", {}, heading, h("ul", {}, items));
}
