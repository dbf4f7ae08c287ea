// The moves so far: as a list, and as news for a screen reader.

import { announce, h } from "../dom.js";
import { modeOf } from "../modes.js";
import { ending, lobby, table as words } from "../words.js";
import { chip } from "./card.js";
import { whoseTurn } from "./dock.js";

/** Newest first, numbered as the moments cite them. @type {(view: View) => Shape} */
export function log({ history }) {
  const lines = history.map(({ text, card, why }, key) =>
    h(
      "li",
      { key },
      h("b.move-number", {}, key + 1),
      h("span.move", {}, text, why && h("small", {}, why)),
      card && chip(card, { "aria-hidden": true }),
    ),
  );
  return h(
    "section.log",
    { "aria-label": words.log, tabindex: 0 },
    h("h2", {}, words.log),
    lines.length ? h("ol", { reversed: true }, lines.reverse()) : h("p", {}, words.dealt),
  );
}

/** @type {(before: View | undefined, view: View) => void} */
export function announceNews(before, view) {
  const joined = before ? view.players.slice(before.players.length) : [];
  const news = joined.map(({ name }) => lobby.joined(name));
  const sameGame = before?.dealt && before.game === view.game;
  if (sameGame)
    news.push(
      ...view.history
        .slice(before.turn)
        .map(({ text, why }) => (modeOf(view).onlyWatched ? `${text} ${why}` : text)),
    );
  if (sameGame) news.push(...draws(before, view));
  else if (view.dealt && !view.turn) news.push(words.dealt);
  if (view.dealt && !(sameGame && before.turn === view.turn)) news.push(...standing(view));
  if (news.length) announce(news.join(" "));
}

/** @type {(before: View, view: View) => string[]} */
function draws(before, { hands = [], players }) {
  const old = before.hands?.flat().map(({ id }) => id);
  return hands.flatMap((hand, index) =>
    hand.flatMap(({ id, card }) =>
      card && !old?.includes(id) ? [words.drew(players[index].name, card)] : [],
    ),
  );
}

/** @type {(view: View) => string[]} */
function standing(view) {
  if (view.ending) return [view.ending.text, ending.result(view)];
  const lastRound = view.turns_left ? [`${words.lastRound(view.turns_left)}.`] : [];
  return [...lastRound, `${whoseTurn(view)}.`, view.tip ?? ""];
}
