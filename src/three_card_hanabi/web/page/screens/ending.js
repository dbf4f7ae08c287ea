// After the game: the score, everyone's cards, and what to talk about.

import { h } from "../dom.js";
import { bar } from "../table/bar.js";
import { face } from "../table/card.js";
import { nameplate } from "../table/hand.js";
import { log } from "../table/log.js";
import { sky } from "../table/sky.js";
import { supplies } from "../table/supplies.js";
import { cards, table, ending as words } from "../words.js";

/** @type {(sitting: Sitting) => Child} */
export function ending(sitting) {
  const { view } = sitting;
  const { text, lesson, questions = [] } = view.ending ?? {};
  const verdict =
    words.verdicts[Math.floor((view.score / view.max_score) * (words.verdicts.length - 1))];
  return [
    bar(sitting, false),
    h(
      "main.ending.columns",
      {},
      h(
        "div.column",
        {},
        sky(
          view,
          h("p.verdict", {}, verdict),
          h("h1", { tabindex: -1 }, h("b", {}, view.score), ` ${table.outOf(view.max_score)}`),
          h("p.reason", {}, text),
        ),

        whatNext(sitting),
        view.hands && everyonesCards(view, view.hands),
      ),
      h(
        "div.column",
        {},
        h(
          "section.panel.lesson",
          {},
          h("h2", {}, words.lesson),
          h("p", {}, lesson),
          h(
            "ol",
            {},
            questions.map((question) => h("li", {}, question)),
          ),
        ),
        log(view),
      ),
    ),
  ];
}

/** @type {(sitting: Sitting) => Shape} */
function whatNext({ view, ask }) {
  const { players, seat, game, code } = view;
  const keen = players.filter((player) => player.wants_rematch).map(({ name }) => name);
  const awaited = players.filter((it) => !it.wants_rematch && !it.bot).map(({ name }) => name);
  const asked = !!seat && players[seat - 1].wants_rematch;
  const again = { "aria-disabled": asked, onclick: () => ask("POST", "/rematch", { game }) };
  return h(
    "div.next",
    {},
    seat && h("button.button.main", again, words.playAgain),
    h("a.button", { href: `/api/tables/${code}/record`, download: "" }, words.download),
    h(
      "p",
      { role: "status" },
      asked ? words.waiting(awaited) : keen.length > 0 && words.keen(keen),
    ),
  );
}

/** @type {(view: View, hands: Held[][]) => Shape} */
function everyonesCards(view, hands) {
  /** @type {(title: Shape, faces: Card[]) => Shape} */
  const group = (title, faces) => {
    const shown = faces.map((card) =>
      h("span", { role: "img", "aria-label": cards.name(card) }, face(card)),
    );
    return h("div", {}, title, h("div.cards", {}, shown.length ? shown : words.emptyHand));
  };
  const held = view.players.map((player, index) =>
    group(
      nameplate(player, player.seat === view.seat),
      hands[index].flatMap(({ card }) => card ?? []),
    ),
  );
  const pile = view.ending?.pile ?? [];
  return h(
    "section.panel",
    {},
    h("h2", {}, words.cards),
    h("div.revealed", {}, held, pile.length > 0 && group(h("p.nameplate", {}, table.pile), pile)),
    supplies(view),
  );
}
