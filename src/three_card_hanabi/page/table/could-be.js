// The aid that shows what each of your cards could still be.

import { shape } from "../art.js";
import { openDialog } from "../dialogs/dialog.js";
import { h } from "../dom.js";
import { cards, aid as words } from "../words.js";
import { chip } from "./card.js";

/** @type {(candidates: Candidate[], slot: number) => Shape} */
export function couldBe(candidates, slot) {
  const letter = cards.letter(slot);
  const line = (/** @type {Colour} */ colour) =>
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
    h("span.unseen", {}, words.spoken(letter, possible)),
    h(
      "span",
      { "aria-hidden": true },
      h("span.letter", {}, letter),
      [...new Set(candidates.map((it) => it.colour))].map(line),
    ),
  );
}

/** @type {(candidates: Candidate[], letter: string) => void} */
function explain(candidates, letter) {
  const chips = (/** @type {string | null} */ reason) =>
    h(
      "p.chips",
      {},
      candidates.filter((card) => card.why_not === reason).map((card) => chip(card)),
    );
  const reasons = [...new Set(candidates.flatMap((card) => card.why_not ?? []))];
  openDialog(words.title(letter)).draw(
    chips(null),
    h("h3", {}, words.notThese),
    h(
      "ul.reasons",
      {},
      reasons.map((reason) => h("li", {}, chips(reason), reason)),
    ),
  );
}
