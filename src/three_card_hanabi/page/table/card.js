// A card, face up or face down, and what its holder has been told.

import { firework, shape } from "../art.js";
import { h } from "../dom.js";
import { colours, cards as words } from "../words.js";

/** @type {(card: Card, letter?: string) => Shape} */
export function face({ colour, number }, letter) {
  return h(
    `span.card.face.${colour}`,
    {},
    firework(colour, Math.min(number, 3), 2),
    h("span.corner", {}, shape(colour), letter),
    h("span.number", {}, number),
    h("span.colour", {}, colours[colour]),
  );
}

/** @type {(told: Pick<Told, "colour" | "number">, letter?: string) => Shape} */
export function back({ colour, number }, letter) {
  return h(
    "span.card.back",
    { class: colour },
    h("span.corner", {}, colour && shape(colour), letter),
    h("span.number", {}, number ?? "?"),
    colour && h("span.colour", {}, colours[colour]),
  );
}

/** A card at the size of a word. @type {(card: Card, props?: Shape["props"]) => Shape} */
export function chip(card, props) {
  const named = { role: "img", "aria-label": words.name(card), ...props };
  return h(`span.chip.${card.colour}`, named, shape(card.colour), card.number);
}

/** Whatever a clue about the same thing has not made needless. @type {(told: Told) => Feature[]} */
export const stillNot = ({ colour, number, is_not }) =>
  is_not.filter((it) => (typeof it === "number" ? !number : !colour));

/** @type {(told: Told, isNot: Feature[]) => Shape} */
export function toldTags({ colour, number }, isNot) {
  const ruledOut = isNot.map((it, index) => [
    index > 0 && index === isNot.length - 1 && h("span", {}, words.or),
    typeof it === "number" ? h("b", {}, it) : h(`span.${it}`, {}, shape(it)),
  ]);
  return h(
    "span.told",
    {},
    colour &&
      h(`span.chip.${colour}`, {}, shape(colour), !number && h("span.word", {}, colours[colour])),
    number && h("span.chip.numbered", {}, number),
    isNot.length > 0 && h("span.is-not", {}, words.not, ruledOut),
    !colour && !number && !isNot.length && h("span.nothing", {}, words.noClues),
  );
}
