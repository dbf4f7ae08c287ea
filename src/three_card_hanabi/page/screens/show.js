// Watching the bots play, with every card and every reason in sight. Sized for a projector.

import { asChosen } from "../chosen-rules.js";
import { h } from "../dom.js";
import { bar } from "../table/bar.js";
import { hand } from "../table/hand.js";
import { sky } from "../table/sky.js";
import { supplies } from "../table/supplies.js";
import { request } from "../transport/index.js";
import { help, show as words } from "../words.js";
import { deadEnd } from "./dead-end.js";
import { headline } from "./play.js";

/** @type {(bot: string, chosen: ChosenRules) => Promise<string>} */
export async function startShow(bot, chosen) {
  /** @type {{code: string}} */
  const { code } = await request("POST", "/shows", { bot, ...chosen });
  return `/t/${code}`;
}

/** @type {(sitting: Sitting) => Child} */
export function botShow(sitting) {
  const { view } = sitting;
  const bot = view.players[0].bot ?? "";
  const watch = (/** @type {string} */ next) => () =>
    startShow(next, asChosen(view)).then((path) => location.replace(path), deadEnd);
  const choice = (/** @type {string} */ name) =>
    h("button.button.small.option", { "aria-pressed": name === bot, onclick: watch(name) }, name);
  const lines = [...(words.about[bot] ?? []), ...(bot === "partner" ? help.conventions : [])];
  return [
    bar(sitting, false),
    h(
      "main.show",
      { class: view.rules.players * view.rules.hand_size > 6 && "crowded" },
      h(
        "div.table",
        {},
        h(
          "div.teammates",
          {},
          view.players.map((player) => hand(sitting, player)),
        ),
        sky(view, headline(view)),
        supplies(view),
        thought(view, watch(bot)),
      ),
      h(
        "section.panel",
        {},
        h("h1", { tabindex: -1 }, words.title),
        h("div.options", {}, Object.keys(words.about).map(choice)),
        view.caveat && h("p.reach", {}, view.caveat),
        h(
          "ul.steps",
          {},
          lines.map((line) => h("li", {}, line)),
        ),
      ),
    ),
  ];
}

/** @type {(view: View, again: () => void) => Shape} */
function thought({ history, turn, ending }, again) {
  const last = history.at(-1);
  const next = h("button.button.main.small", { onclick: again }, words.again);
  return h(
    "div.dock.thought",
    {},
    h("h2", { key: turn }, last?.text ?? words.thinking),
    h("p", { key: turn }, last?.why),
    ending && h("p.finish", {}, ending.text, next),
  );
}
