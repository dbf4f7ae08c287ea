// The rules in play, in a minute's reading.

import { h } from "../dom.js";
import { botsIgnore, howToPlay } from "../rulesets.js";
import { say } from "../words.js";
import { conventions } from "./conventions.js";
import { openDialog } from "./dialog.js";
import { whatIsKept } from "./what-is-kept.js";

/** @param {Api.Ruleset & {caveat?: string | null}} ruleset */
export function openHelp(ruleset, /** @type {Child} */ first = null) {
  const habits = conventions(ruleset).map((line) => h("li", {}, line));
  openDialog(say("page.help.title")).draw(
    first,
    howToPlay(ruleset),
    h("h2", {}, say("page.help.bots")),
    h("ol.steps.numbered", {}, habits),
    botsIgnore(ruleset),
    ruleset.caveat && h("p.aside", {}, ruleset.caveat),
    h("p.aside", {}, say("page.help.keys")),
    whatIsKept(),
  );
}
