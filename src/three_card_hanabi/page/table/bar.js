// What is above every screen of a table: the bar, and word of anything gone wrong.

import { hrefOf } from "../addresses.js";
import { icon } from "../art.js";
import { openHelp } from "../dialogs/help.js";
import { languageButton } from "../dialogs/language.js";
import { h, oneTap } from "../dom.js";
import { modeOf } from "../modes.js";
import { say, shortName } from "../words.js";
import { openMenu } from "./menu.js";
import { inTwoSteps } from "./turns.js";

/** @type {(sitting: Sitting, playing: boolean) => Shape} */
export function bar(sitting, playing) {
  const hasClues = sitting.view.rules.clue_tokens > 0 || inTwoSteps(sitting.view);
  const whatMayBeSaid = sitting.view.talking
    ? [icon("talking"), say("page.table.talking")]
    : [icon("quiet"), say(hasClues ? "page.table.no-talking" : "page.table.silence")];
  const motto = playing
    ? whatMayBeSaid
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
  const { trouble, online } = sitting;
  const shown = trouble ? h("p.notice.trouble", {}, trouble) : online && absence(sitting);
  return h("div.notices", { role: "status" }, shown);
}

/** A warning for a player who is idle, or for the others, the offer of a bot. @type {(sitting: Sitting) => Child} */
function absence({ view, ask }) {
  if (!view.seat || !view.dealt || (modeOf(view).runByTeacher && view.over)) return null;
  if (view.players[view.seat - 1].warned) {
    const here = oneTapButton(say("page.table.here"), () => ask("POST", "/here"));
    return h("p.notice", { key: "warning" }, h("span", {}, say("page.table.warning")), here);
  }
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
