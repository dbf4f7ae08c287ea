// Watching the bots play, with every card and every reason in sight. Sized for a projector.

import { goInstead } from "../addresses.js";
import { icon } from "../art.js";
import { asChosen } from "../chosen-rules.js";
import { conventions } from "../dialogs/conventions.js";
import { h, upTo } from "../dom.js";
import { bar } from "../table/bar.js";
import { hand } from "../table/hand.js";
import { openHands } from "../table/sight.js";
import { sky } from "../table/sky.js";
import { supplies } from "../table/supplies.js";
import { request } from "../transport/index.js";
import { botsIgnore, houseRules } from "../variants/summary.js";
import { say } from "../words.js";
import { deadEnd } from "./dead-end.js";
import { headline } from "./play.js";

/** The bots on offer. @type {Record<string, number | undefined>} */
const LINES_ABOUT = { partner: 1, team: 3, simple: 1 };

/** @type {(bot: string, chosen: Api.ChosenRules) => Promise<string>} */
export async function startShow(bot, chosen) {
  /** @type {Api.StartedShow} */
  const { code } = await request("POST", "/shows", { bot, ...chosen });
  return `/t/${code}`;
}

/** @type {(sitting: Sitting) => Child} */
export function botShow(sitting) {
  const { view } = sitting;
  const bot = view.players[0].bot ?? "";
  const watch = (/** @type {string} */ next) => () =>
    startShow(next, asChosen(view)).then(goInstead, deadEnd);
  const choice = (/** @type {string} */ name) =>
    h("button.button.small.option", { "aria-pressed": name === bot, onclick: watch(name) }, name);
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
        thought(sitting, watch(bot)),
      ),
      h(
        "section.panel",
        {},
        h("h1", { tabindex: -1 }, say("page.show.title")),
        h("div.options", {}, Object.keys(LINES_ABOUT).map(choice)),
        view.caveat && h("p.reach", {}, view.caveat),
        h(
          "ul.steps",
          {},
          habits(view, bot).map((line) => h("li", {}, line)),
        ),
        houseRules(view),
        botsIgnore(view),
      ),
    ),
  ];
}

/** @type {(view: Api.TableView, bot: string) => string[]} */
function habits(view, bot) {
  const about = upTo(LINES_ABOUT[bot] ?? 0).map((line) => say(`page.show.about.${bot}.${line}`));
  if (bot === "partner") return [...about, ...conventions(view)];
  // The others' own lines take it that clues are as on the sheet, and that they know the rules.
  const otherClues = openHands(view) || view.rules.clue_marks === "one";
  return view.caveat || (bot === "simple" && otherClues) ? conventions(view) : about;
}

/** @type {(sitting: Sitting, again: () => void) => Shape} */
function thought({ view: { history, turn, ending }, playback, draw }, again) {
  const last = history.at(-1);
  function toggle() {
    playback.toggle();
    draw();
  }
  const { paused } = playback;
  const label = say(paused ? "page.show.resume" : "page.show.pause");
  const pause = h(
    "button.button.playback",
    { class: paused && "main", "aria-label": label, title: label, onclick: toggle },
    icon(paused ? "resume" : "pause"),
  );
  const next = h("button.button.main.small", { onclick: again }, say("page.show.again"));
  return h(
    "div.dock.thought",
    {},
    h("h2", { key: turn }, last?.text ?? say("page.table.dealt")),
    h("p", { key: turn }, last?.why),
    ending ? h("p.finish", {}, ending.text, next) : pause,
  );
}
