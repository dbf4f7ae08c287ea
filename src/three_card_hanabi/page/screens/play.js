// The table during a game.

import { h } from "../dom.js";
import { bar } from "../table/bar.js";
import { dock } from "../table/dock.js";
import { hand } from "../table/hand.js";
import { log } from "../table/log.js";
import { sky } from "../table/sky.js";
import { supplies } from "../table/supplies.js";
import { door, table as words } from "../words.js";

/** @type {(sitting: Sitting) => Child} */
export function play(sitting) {
  const { view } = sitting;
  const { players, seat, rules } = view;
  // Clockwise, so that whoever moves after you is on your left.
  const others = seat ? [...players.slice(seat), ...players.slice(0, seat - 1)] : players;
  const crowded = (rules.players - 1) * rules.hand_size > 4 || rules.hand_size > 2;
  return [
    bar(sitting, true),
    h(
      "main.play",
      { class: crowded && "crowded" },
      h("h1.unseen", { tabindex: -1 }, door.table(view.code)),
      h(
        "div.table",
        {},
        h(
          "div.teammates",
          {},
          others.map((player) => hand(sitting, player)),
        ),
        sky(view, headline(view)),
        supplies(view),
        seat && hand(sitting, players[seat - 1]),
        dock(sitting),
      ),
      log(view),
    ),
  ];
}

/** @type {(view: View) => Shape} */
export function headline({ score, max_score, turns_left, over, deck_chosen, kind }) {
  const lastRound = turns_left && !over && h("p.last-round", {}, words.lastRound(turns_left));
  return h(
    "div.headline",
    {},
    h("p", {}, h("span.unseen", {}, words.score), h("b", {}, score), ` ${words.outOf(max_score)}`),
    lastRound || (deck_chosen && h("p", {}, words.chosen[kind] ?? words.deckChosen)),
  );
}
