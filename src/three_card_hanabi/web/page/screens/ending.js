// After the game: the score, everyone's cards, and what to talk about.

import { h } from "../dom.js";
import { bar } from "../table/bar.js";
import { face } from "../table/card.js";
import { nameplate } from "../table/hand.js";
import { log } from "../table/log.js";
import { answerField, questions } from "../table/questions.js";
import { sky } from "../table/sky.js";
import { supplies } from "../table/supplies.js";
import { cards, table, ending as words } from "../words.js";

/** @type {(sitting: Sitting) => Child} */
export function ending(sitting) {
  const { view } = sitting;
  const { text, lesson } = view.ending ?? {};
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
        view.hands && !view.sealed && everyonesCards(view, view.hands),
      ),
      h(
        "div.column",
        {},
        h("section.panel.lesson", {}, h("h2", {}, words.lesson), h("p", {}, lesson), talk(sitting)),
        log(view),
      ),
    ),
  ];
}

/** @type {(sitting: Sitting) => Child} */
function talk({ view, ask, passOn }) {
  const { ending, seat, players, game } = view;
  const name = seat && players[seat - 1].name;
  const ours = (/** @type {Written} */ it) => it.name === name;
  const write = (/** @type {number} */ index) => {
    const text = ending?.answers?.find((it) => ours(it) && it.question === index)?.text ?? "";
    return answerField(index, text, (text) => ask("PUT", `/answers/${index}`, { game, text }));
  };
  return ending && questions(ending, seat && !passOn ? { write } : {});
}

/** @type {(sitting: Sitting) => Shape} */
function whatNext({ view, ask, playAgain }) {
  const { players, seat, game, code, kind, sealed, ending } = view;
  const keen = players.filter((player) => player.wants_rematch).map(({ name }) => name);
  const awaited = players.filter((it) => !it.wants_rematch && !it.bot).map(({ name }) => name);
  const asked = !!seat && players[seat - 1].wants_rematch;
  const onclick = () => (playAgain ? playAgain(game) : ask("POST", "/rematch", { game }));
  const rematch = asked ? words.waiting(awaited) : keen.length > 0 && words.keen(keen);
  return h(
    "div.next",
    {},
    seat &&
      kind !== "class" &&
      h(
        "button.button.main",
        { "aria-disabled": asked, onclick },
        kind === "lesson" ? words.realGame : words.playAgain,
      ),
    ending?.review && h("a.button", { href: `/r/${ending.review}` }, words.review),
    !sealed && h("a.link", { href: `/api/tables/${code}/record`, download: "" }, words.download),
    h(
      "p",
      { role: "status" },
      kind === "class" ? (sealed ? words.sealed : words.nextRound) : rematch,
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
