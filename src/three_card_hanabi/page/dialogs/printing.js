// The game on paper.

import { asChosen } from "../chosen-rules.js";
import { h } from "../dom.js";
import { download } from "../transport/index.js";
import { rulesInUse } from "../variants/summary.js";
import { say } from "../words.js";
import { openActionDialog } from "./dialog.js";

/** @param {Api.VariantView} variant */
export function openPrinting(variant) {
  const print = (/** @type {string} */ paper) =>
    download("POST", "/printout", { ...asChosen(variant), paper });
  openActionDialog(say("page.print.title"), (attempt) => [
    h("p", {}, say("page.print.about")),
    rulesInUse(say("page.print.will-print"), variant),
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
