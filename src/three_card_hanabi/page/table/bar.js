// What is above every screen of a table: the bar, and word of anything gone wrong.

import { hrefOf } from "../addresses.js";
import { icon } from "../art.js";
import { openHelp } from "../dialogs/help.js";
import { languageButton } from "../dialogs/language.js";
import { h, oneTap } from "../dom.js";
import { modeOf } from "../modes.js";
import { say, shortName } from "../words.js";
import { openMenu } from "./menu.js";
import { openHouseRules } from "./reminder.js";
import { inTwoSteps, keenTeammates } from "./turns.js";

/** @type {(sitting: Sitting, playing: boolean) => Shape} */
export function bar(sitting, playing) {
  const motto = playing
    ? whatMayBeSaid(sitting.view)
    : h(
        "a.table-title",
        { href: hrefOf("/"), dir: "auto" },
        sitting.view.title ?? say("page.title"),
      );
  /** @type {(name: "help" | "menu", label: string, onclick: () => void) => Shape} */
  const button = (name, label, onclick) =>
    h("button.round", { "aria-label": label, onclick }, icon(name));
  return h(
    "header.bar",
    {},
    sitting.online
      ? h("p.motto", {}, motto)
      : h("p.offline", { role: "alert" }, say("page.table.offline")),
    notice(sitting),
    !playing && languageButton(), // In play there is no room, and the menu has it.
    button("help", say("page.help.title"), () => openHelp(sitting.view)),
    button("menu", say("page.menu.title"), () => openMenu(sitting)),
  );
}

/** House rules may say otherwise, so where there are any, it leads to them. @type {(view: Api.TableView) => Child} */
function whatMayBeSaid(view) {
  const face = icon(view.talking ? "talking" : "quiet");
  if (view.house_rules.length)
    return h(
      "button.house-button",
      { "aria-haspopup": "dialog", onclick: () => openHouseRules(view) },
      face,
      h(
        "span",
        {},
        h("b", {}, say("page.house.button")),
        " ",
        h("small", {}, say(view.talking ? "page.table.talking" : "page.house.otherwise-silence")),
      ),
      icon("unfold"),
    );
  if (view.talking) return [face, say("page.table.talking")];
  const hasClues = view.rules.clue_tokens > 0 || inTwoSteps(view);
  return [face, say(hasClues ? "page.table.no-talking" : "page.table.silence")];
}

/** For a page that is not a table. @param {Child} [beside] */
export const plainBar = (beside) =>
  h(
    "header.bar",
    {},
    h("p.motto", {}, h("a", { href: hrefOf("/") }, say("page.title"))),
    beside,
    languageButton(),
  );

/** It lies over the motto, so it hides nothing of the game. @type {(sitting: Sitting) => Shape} */
function notice(sitting) {
  return h(
    "div.notices",
    { role: "status" },
    urgentNotice(sitting) || offerOfRematch(sitting) || offerOfBot(sitting),
  );
}

/** Someone who is writing has scrolled away from the ending's own button. @type {(sitting: Sitting) => Child} */
function offerOfRematch({ view, ask, online, seats }) {
  const [name] = keenTeammates(view);
  if (!name || !online || seats) return null;
  return h(
    "p.notice.rematch",
    {},
    h("span", {}, say("page.ending.keen", { names: shortName(name), count: 1 })),
    oneTapButton(say("page.ending.me-too"), () => ask("POST", "/rematch", { game: view.game })),
  );
}

/** @type {(sitting: Sitting) => boolean} */
const absenceMatters = ({ view, online }) =>
  online && !!view.seat && view.dealt && !(modeOf(view).runByTeacher && view.over);

/** What has gone wrong, or a warning for a player who is idle. @type {(sitting: Sitting) => Child} */
export function urgentNotice(sitting) {
  const { view, trouble, ask } = sitting;
  if (trouble) return h("p.notice.trouble", {}, trouble);
  if (!absenceMatters(sitting) || !view.players.find((it) => it.seat === view.seat)?.warned)
    return null;
  const here = oneTapButton(say("page.table.here"), () => ask("POST", "/here"));
  return h("p.notice.idle", {}, h("span", {}, say("page.table.warning")), here);
}

/** @type {(sitting: Sitting) => Child} */
function offerOfBot(sitting) {
  if (!absenceMatters(sitting)) return null;
  const { view, ask } = sitting;
  const missing = view.players.find((it) => (it.away || it.idle) && !it.bot);
  if (!missing) return null;
  const { seat, name, away } = missing;
  return h(
    "p.notice",
    { key: seat },
    h(
      "span",
      {},
      away
        ? say("page.table.gone", { name: shortName(name) })
        : say("page.table.idle", { name: shortName(name) }),
    ),
    oneTapButton(say("page.table.hand-over"), () => ask("PUT", `/seats/${seat}/stand-in`)),
  );
}

/** @type {(label: string, act: () => unknown) => Shape} */
export const oneTapButton = (label, act) =>
  h("button.button.small", { onclick: oneTap(act) }, label);
