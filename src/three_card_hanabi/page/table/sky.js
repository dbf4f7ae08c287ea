// The rows: a firework for each colour, which gains a ring with each card.

import { firework, shape } from "../art.js";
import { h, upTo } from "../dom.js";
import { colours, table as words } from "../words.js";

/** @type {(view: View, ...above: Child[]) => Shape} */
export function sky(view, ...above) {
  const rows = /** @type {[Colour, number][]} */ (Object.entries(view.rows));
  const numbers = view.rules.copies.length;
  return h(
    "section.sky",
    { "aria-label": words.rows },
    above,
    h(
      "div.rows",
      { key: view.game, class: rows.length > 3 && "many" },
      rows.map(([colour, top]) => row(colour, top, numbers)),
    ),
  );
}

/** @type {(colour: Colour, top: number, numbers: number) => Shape} */
function row(colour, top, numbers) {
  const place = (/** @type {number} */ number) =>
    h(
      "span.place",
      {
        class: [number <= top && "filled", number === top && "top", number === top + 1 && "next"],
        "data-row": `${colour}-${number}`,
      },
      number,
    );
  return h(
    `div.row.${colour}`,
    { role: "img", "aria-label": words.row(colour, top), class: top > 0 && "lit" },
    h("div.burst", {}, firework(colour, top, numbers), shape(colour)),
    h("div.places", {}, upTo(numbers).map(place)),
    h("span.colour", {}, colours[colour]),
  );
}
