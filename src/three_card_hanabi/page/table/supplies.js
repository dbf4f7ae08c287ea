// Clue tokens, lives, the pile and the discards.

import { icon } from "../art.js";
import { h, upTo } from "../dom.js";
import { table as words } from "../words.js";
import { chip } from "./card.js";

const MOST_DRAWN = 5;

/** @type {(view: View) => Shape} */
export function supplies({ rules, clue_tokens, lives, pile_size, history }) {
  const discards = history.flatMap(({ card, fitted, ids }) =>
    card && !fitted ? [chip(card, { key: ids[0], "data-discard": ids[0] })] : [],
  );
  return h(
    "dl.supplies",
    {},
    supply("tokens", counters("token", clue_tokens, rules.clue_tokens)),
    supply("lives", counters("life", lives, rules.lives)),
    supply("pile", h("span.stack", { class: !pile_size && "spent" }, pile_size)),
    supply("discards", discards.length ? discards : h("span.nothing", {}, words.none)),
  );
}

/** @type {(name: "tokens" | "lives" | "pile" | "discards", content: Child) => Shape} */
const supply = (name, content) =>
  h(`div.${name}`, {}, h("dt", {}, words[name]), h("dd", {}, content));

/** @type {(kind: "token" | "life", left: number, all: number) => Shape} */
function counters(kind, left, all) {
  const each = upTo(all).map((n) => h("span", { class: n > left && "spent" }, icon(kind)));
  const shown = all && all <= MOST_DRAWN ? each : [icon(kind), h("b", {}, left)];
  return h("span.counters", { role: "img", "aria-label": words.left(left, all) }, shown);
}
