// The game on paper.

import { asChosen } from "../chosen-rules.js";
import { h } from "../dom.js";
import { rulesInUse } from "../rulesets.js";
import { download } from "../transport/index.js";
import { say } from "../words.js";
import { openActionDialog } from "./dialog.js";

/** @param {Api.Ruleset} ruleset */
export function openPrinting(ruleset) {
  const print = (/** @type {string} */ paper) =>
    download("POST", "/printout", { ...asChosen(ruleset), paper });
  openActionDialog(say("page.print.title"), (attempt) => [
    h("p", {}, say("page.print.about")),
    rulesInUse(say("page.print.will-print"), ruleset),
    h(
      "div.next",
      {},
      ["a4", "letter"].map((paper) =>
        h(
          "button.button",
          { onclick: () => attempt(() => print(paper)) },
          say(`page.print.paper.${paper}`),
        ),
      ),
    ),
  ]);
}
