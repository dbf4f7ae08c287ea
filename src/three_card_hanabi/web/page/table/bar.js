// What is above every screen of a table: the bar, and word of anything gone wrong.

import { icon } from "../art.js";
import { openHelp } from "../dialogs/help.js";
import { openMenu } from "../dialogs/menu.js";
import { h } from "../dom.js";
import { common, help, menu, table as words } from "../words.js";

/** @type {(sitting: Sitting, playing: boolean) => Shape} */
export function bar(sitting, playing) {
  const motto = playing
    ? [icon("quiet"), words.noTalking]
    : h("a", { href: "/", dir: "auto" }, sitting.view.title ?? common.title);
  /** @type {(name: "help" | "menu", label: string, onclick: () => void) => Shape} */
  const button = (name, label, onclick) =>
    h("button.round", { "aria-label": label, onclick }, icon(name));
  return h(
    "header.bar",
    {},
    sitting.online ? h("p.motto", {}, motto) : h("p.offline", { role: "alert" }, words.offline),
    notice(sitting),
    button("help", help.title, () => openHelp(sitting.view)),
    button("menu", menu.title, () => openMenu(sitting)),
  );
}

/** For a page that is not a table. */
export const plainBar = () =>
  h("header.bar", {}, h("p.motto", {}, h("a", { href: "/" }, common.title)));

/** It lies over the motto, so it hides nothing of the game. @type {(sitting: Sitting) => Shape} */
function notice({ view, trouble, online, ask, passOn }) {
  const gone =
    online &&
    !passOn &&
    !(view.kind === "class" && view.over) &&
    view.seat &&
    view.dealt &&
    view.players.find((it) => it.away && !it.bot);
  const offer = (/** @type {Player} */ { seat, name }) =>
    h(
      "p.notice",
      { key: seat },
      h("span", {}, words.gone(name)),
      oneTapButton(words.handOver, () => ask("PUT", `/seats/${seat}/stand-in`)),
    );
  const shown = trouble ? h("p.notice.trouble", {}, trouble) : gone && offer(gone);
  return h("div.notices", { role: "status" }, shown);
}

/**
 * For a button whose place another then takes, which a double click would press too.
 * @type {(label: string, act: () => unknown) => Shape}
 */
export const oneTapButton = (label, act) =>
  h(
    "button.button.small",
    { onclick: (/** @type {MouseEvent} */ tap) => tap.detail < 2 && act() },
    label,
  );
