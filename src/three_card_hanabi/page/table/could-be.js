// The aid that shows what each of your cards could still be.

import { shape } from "../art.js";
import { openDialog } from "../dialogs/dialog.js";
import { h } from "../dom.js";
import { cardName, letterOf, say, withCommas } from "../words.js";
import { chip } from "./card.js";

/** @type {(candidates: Api.Candidate[], slot: number) => Shape} */
export function couldBe(candidates, slot) {
  const letter = letterOf(slot);
  const line = (/** @type {Api.Colour} */ colour) =>
    h(
      `span.${colour}`,
      {},
      shape(colour),
      candidates
        .filter((card) => card.colour === colour)
        .map(({ number, why_not }) => h("b", { class: why_not && "out" }, why_not ? "·" : number)),
    );
  const possible = candidates.filter((card) => !card.why_not);
  return h(
    "button.could-be",
    { key: slot, onclick: () => explain(candidates, letter) },
    h(
      "span.unseen",
      {},
      say("page.aid.spoken", { letter, cards: withCommas(possible.map(cardName)) }),
    ),
    h(
      "span",
      { "aria-hidden": true },
      h("span.letter", {}, letter),
      [...new Set(candidates.map((it) => it.colour))].map(line),
    ),
  );
}

/** @type {(candidates: Api.Candidate[], letter: string) => void} */
function explain(candidates, letter) {
  const chips = (/** @type {string | null} */ reason) =>
    h(
      "p.chips",
      {},
      candidates.filter((card) => card.why_not === reason).map((card) => chip(card)),
    );
  const reasons = [...new Set(candidates.flatMap((card) => card.why_not ?? []))];
  openDialog(say("page.aid.title", { letter })).draw(
    chips(null),
    reasons.length > 0 && h("h3", {}, say("page.aid.not-these")),
    h(
      "ul.reasons",
      {},
      reasons.map((reason) => h("li", {}, chips(reason), reason)),
    ),
  );
}
