// The rows: a firework for each colour, which gains a ring with each card.

import { firework, shape } from "../art.js";
import { h, upTo } from "../dom.js";
import { colourName, say, sayWith } from "../words.js";

/** @type {(view: Api.TableView, ...above: Child[]) => Shape} */
export function sky(view, ...above) {
  const rows = /** @type {[Api.Colour, number][]} */ (Object.entries(view.rows));
  const numbers = view.rules.copies.length;
  return h(
    "section.sky",
    { "aria-label": say("page.table.rows") },
    above,
    h(
      "div.rows",
      { key: view.game, class: rows.length > 3 && "many" },
      rows.map(([colour, top]) => row(colour, top, numbers)),
    ),
  );
}

/** @type {(view: Api.TableView) => Child} */
export const scoreOutOf = ({ score, max_score }) =>
  sayWith("page.table.out-of", { score: h("b", {}, score), most: max_score });

/** @type {(colour: Api.Colour, top: number, numbers: number) => Shape} */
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
  const id = top ? "page.table.row" : "page.table.empty-row";
  const spoken = say(id, { colour: colourName(colour), top });
  return h(
    `div.row.${colour}`,
    { role: "img", "aria-label": spoken, class: top > 0 && "lit" },
    h("div.burst", {}, firework(colour, top, numbers), shape(colour)),
    h("div.places", {}, upTo(numbers).map(place)),
    h("span.colour", {}, colourName(colour)),
  );
}
