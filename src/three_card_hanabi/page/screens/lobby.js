// The table before the deal: the invitation, and who has come.

import { goTo } from "../addresses.js";
import { sharing } from "../dialogs/sharing.js";
import { find, h, oneTap, upTo } from "../dom.js";
import { bar, oneTapButton } from "../table/bar.js";
import { nameplate } from "../table/hand.js";
import { soundToggle } from "../table/menu.js";
import { howToPlay } from "../variants/summary.js";
import { say, sentences, spacedCode } from "../words.js";

/** @type {(sitting: Sitting) => Child} */
export function lobby(sitting) {
  const { view, invitation } = sitting;
  const code = h(
    "p.code",
    {},
    h("small", {}, say("page.lobby.scan")),
    h("b", {}, spacedCode(view.code)),
  );
  return [
    bar(sitting, false),
    h(
      "main.lobby.columns",
      {},
      h(
        "section.panel",
        {},
        h("h1", { tabindex: -1 }, say("page.lobby.heading")),
        invitation && sendButton(invitation),
        invitation ? sharing(invitation, code) : code,
      ),
      h(
        "div.column",
        {},

        seats(sitting),
        h("section.panel", {}, h("h2", {}, say("page.help.title")), howToPlay(view)),
      ),
    ),
  ];
}

/** The device's own share sheet, which browsers offer only over HTTPS. @type {(invitation: Api.Shared) => Child} */
function sendButton({ link, reach }) {
  if (!("share" in navigator) || reach !== "network") return null;
  const onclick = oneTap(() =>
    navigator.share({ text: say("page.lobby.invitation"), url: link }).catch((error) => {
      if (error.name !== "AbortError") find(".lobby [name=copy]")?.click();
    }),
  );
  return h("button.button.main", { onclick }, say("page.lobby.send"));
}

/** @type {(sitting: Sitting) => Shape} */
function seats({ view, ask }) {
  const seat = (/** @type {number} */ number) => {
    const player = view.players[number - 1];
    if (!player) {
      const addBot = () => ask("POST", "/seats", { bot: "default" });
      return h(
        "li",
        { key: number },
        say("page.lobby.empty"),
        oneTapButton(say("page.lobby.add-bot"), addBot),
      );
    }
    const own = number === view.seat;
    const free = async () => (await ask("DELETE", `/seats/${number}`)) && own && goTo("/");
    const button = oneTapButton(say(own ? "page.lobby.leave" : "page.lobby.remove"), free);
    return h(
      "li.taken",
      { key: number },
      nameplate(player, own),
      (own || player.bot || player.away) && button,
    );
  };
  return h(
    "section.panel",
    {},
    h("h2", {}, say("page.lobby.seats")),
    h("ol.seats", {}, upTo(view.rules.players).map(seat)),
    h(
      "p.aside",
      {},
      sentences([say("page.lobby.deals"), view.deck_chosen && say("page.table.deck-chosen")]),
    ),
    view.seat && soundToggle(say("page.lobby.sound")),
  );
}
