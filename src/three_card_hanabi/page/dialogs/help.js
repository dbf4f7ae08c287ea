// The rules in play, in a minute's reading.

import { h } from "../dom.js";
import { botsIgnore, howToPlay } from "../variants/summary.js";
import { say } from "../words.js";
import { conventions } from "./conventions.js";
import { openDialog } from "./dialog.js";
import { whatIsKept } from "./what-is-kept.js";

/** @param {Api.VariantView & {caveat?: string | null}} variant */
export function openHelp(variant, /** @type {Child} */ first = null) {
  const habits = conventions(variant).map((line) => h("li", {}, line));
  openDialog(say("page.help.title")).draw(
    first,
    howToPlay(variant),
    h("h2", {}, say("page.help.bots")),
    h("ol.steps.numbered", {}, habits),
    botsIgnore(variant),
    variant.caveat && h("p.aside", {}, variant.caveat),
    h("p.aside", {}, say("page.help.keys")),
    whatIsKept(),
  );
}
