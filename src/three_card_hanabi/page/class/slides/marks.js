// The small things that several slides draw alike.

import { h } from "../../dom.js";
import { isUsual } from "../../variants/summary.js";
import { say } from "../../words.js";
import { sideName, tableName } from "../wording.js";

/** Its number, or with paper cards its initial. @type {(table: Api.TableName) => Shape} */
export function tableNumber(table) {
  const { id, paper } = table;
  const props = { key: id, class: paper !== null && "on-paper", "aria-label": tableName(table) };
  return h("span.disc", { ...props, role: "img" }, paper === null ? id : [...paper][0]);
}

/** @type {(place: number) => Shape} */
export const side = (place) => h("b.side", { class: place > 0 && "second" }, sideName(place));

/** Says what a mark means. @type {(mark: string, text: string) => Shape} */
export const keyTo = (mark, text) => h(`p.key-to.${mark}`, {}, text);

/** All that sets it apart. @type {(played: Api.RuleSetView) => Child} */
export function rulesInFull({ ruleset, variant }) {
  const { title, changes, house_rules, talking } = ruleset;
  const list = (/** @type {string[]} */ lines) =>
    h(
      "ul.changes",
      {},
      lines.map((line) => h("li", { dir: "auto" }, line)),
    );
  return [
    title && h("p.rules-title", { dir: "auto" }, title),
    variant?.withheld
      ? h("p.caption", {}, say("page.projector.withheld"))
      : isUsual(ruleset) && h("p", {}, say("page.rules.as-usual")),
    list(talking ? [say("page.house.talking"), ...changes] : changes),
    house_rules.length > 0 && [h("h3", {}, say("page.projector.house-rules")), list(house_rules)],
  ];
}

/** @type {(played: Api.RuleSetView) => string[]} */
export const wordsOf = ({ ruleset }) => [
  ruleset.title ?? "",
  ...ruleset.changes,
  ...ruleset.house_rules,
];

/** @type {(answer: Api.ShownAnswer, about?: Child) => Shape} */
export function quotation({ text, name, pinned }, about) {
  const source = [name && h("bdi", {}, name), about].filter(Boolean);
  return h(
    "figure.quotation",
    { class: pinned && "pinned" },
    h("blockquote", { dir: "auto" }, text),
    source.length > 0 && h("figcaption", {}, source),
  );
}
