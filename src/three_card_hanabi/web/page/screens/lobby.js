// The table before the deal: the invitation, and who has come.

import { howToPlay } from "../dialogs/help.js";
import { sharing } from "../dialogs/sharing.js";
import { h, upTo } from "../dom.js";
import { nameplate } from "../table/hand.js";
import { bar, notices } from "../table/notices.js";
import { common, help, table, lobby as words } from "../words.js";

/** @type {(sitting: Sitting) => Child} */
export function lobby(sitting) {
  const { view, invitation } = sitting;
  const code = h("p.code", {}, h("small", {}, words.scan), h("b", {}, common.code(view.code)));
  return [
    bar(sitting, false),
    h(
      "main.lobby.columns",
      {},
      h(
        "section.panel",
        {},
        h("h1", { tabindex: -1 }, words.heading),
        invitation ? sharing(invitation, code) : code,
      ),
      h(
        "div.column",
        {},
        notices(sitting),
        seats(sitting),
        h("section.panel", {}, h("h2", {}, help.title), howToPlay(view)),
      ),
    ),
  ];
}

/** @type {(sitting: Sitting) => Shape} */
function seats({ view, ask }) {
  const seat = (/** @type {number} */ number) => {
    const player = view.players[number - 1];
    if (player) return h("li.taken", { key: number }, nameplate(player, false));
    // The second click of a double one would give away a friend's seat too.
    const onclick = (/** @type {MouseEvent} */ tap) =>
      tap.detail < 2 && ask("POST", "/seats", { bot: "default" });
    const button = h("button.button.small", { onclick }, words.addBot);
    return h("li", { key: number }, words.empty, button);
  };
  return h(
    "section.panel",
    {},
    h("h2", {}, words.seats),
    h("ol.seats", {}, upTo(view.rules.players).map(seat)),
    h("p.aside", {}, words.deals, view.deck_chosen && ` ${table.deckChosen}`),
  );
}
