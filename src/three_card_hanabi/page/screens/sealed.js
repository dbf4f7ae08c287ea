// What a visitor sees of a class's table during a round.

import { h } from "../dom.js";
import { plainBar } from "../table/bar.js";
import { say, spacedCode } from "../words.js";

/** @type {(sitting: Sitting) => Child} */
export function sealedTable({ view }) {
  const panel = h(
    "div.panel",
    {},
    h("h1", { tabindex: -1 }, say("page.door.table", { code: spacedCode(view.code) })),
    h("p", {}, say("page.door.sealed")),
  );
  return [plainBar(), h("main.door.sealed", {}, panel)];
}
