// When there is no table to show.

import { hrefOf } from "../addresses.js";
import { languageButton } from "../dialogs/language.js";
import { h, show } from "../dom.js";
import { mayPass, Refused } from "../transport/index.js";
import { explain, say } from "../words.js";

/** @type {(error: unknown, wayOn?: Child) => void} */
export function deadEnd(error, wayOn) {
  const moved = error instanceof Refused && error.kind === "wrong-key";
  const retry = h(
    "button.button.main",
    { onclick: () => location.reload() },
    say("page.door.retry"),
  );
  show(
    h(
      "main.door.dead-end",
      {},
      h(
        "div.panel",
        { role: "alert" },
        h("h1", {}, say(moved ? "page.door.moved" : "page.door.cannot-open")),
        h("p", {}, moved ? say("page.door.moved-why") : explain(error)),
        mayPass(error) ? retry : wayOn,
        h("a.button", { href: hrefOf("/") }, say("page.home")),
      ),
      languageButton(),
    ),
  );
}
