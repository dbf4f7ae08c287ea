// What a visitor sees of a class's table during a round.

import { h } from "../dom.js";
import { plainBar } from "../table/bar.js";
import { door as words } from "../words.js";

/** @type {(sitting: Sitting) => Child} */
export function sealedTable({ view }) {
  const names = view.players.map(({ name }) => name);
  const panel = h(
    "div.panel",
    {},
    h("h1", { tabindex: -1 }, words.table(view.code)),
    h("p", {}, words.seated(names)),
    h("p", {}, words.sealed),
  );
  return [plainBar(), h("main.door.sealed", {}, panel)];
}
