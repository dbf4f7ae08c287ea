// When there is no table to show.

import { h, show } from "../dom.js";
import { mayPass, Refused } from "../transport/index.js";
import { common, explain, door as words } from "../words.js";

/** @type {(error: unknown, wayOn?: Child) => void} */
export function deadEnd(error, wayOn) {
  const moved = error instanceof Refused && error.kind === "wrong-key";
  const retry = h("button.button.main", { onclick: () => location.reload() }, words.retry);
  show(
    h(
      "main.door.dead-end",
      {},
      h(
        "div.panel",
        { role: "alert" },
        h("h1", {}, moved ? words.moved : words.cannotOpen),
        h("p", {}, moved ? words.movedWhy : explain(error)),
        mayPass(error) ? retry : wayOn,
        h("a.button", { href: "/" }, common.home),
      ),
    ),
  );
}
