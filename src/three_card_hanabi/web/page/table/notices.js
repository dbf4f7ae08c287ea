// What is above every screen of a table: the bar, and word of anything gone wrong.

import { icon } from "../art.js";
import { openHelp } from "../dialogs/help.js";
import { openMenu } from "../dialogs/menu.js";
import { h } from "../dom.js";
import { common, help, menu, table as words } from "../words.js";

/** @type {(sitting: Sitting, playing: boolean) => Shape} */
export function bar(sitting, playing) {
  const motto = playing ? [icon("quiet"), words.noTalking] : h("a", { href: "/" }, common.title);
  /** @type {(name: "help" | "menu", label: string, onclick: () => void) => Shape} */
  const button = (name, label, onclick) =>
    h("button.round", { "aria-label": label, onclick }, icon(name));
  return h(
    "header.bar",
    {},
    sitting.online ? h("p.motto", {}, motto) : h("p.offline", { role: "alert" }, words.offline),
    button("help", help.title, () => openHelp(sitting.view)),
    button("menu", menu.title, () => openMenu(sitting)),
  );
}

/** @type {(sitting: Sitting) => Shape} */
export function notices({ view, trouble, ask }) {
  const gone = view.seat && view.dealt && view.players.find(({ away, bot }) => away && !bot);
  return h(
    "div.notices",
    { role: "status" },
    trouble && h("p.notice.trouble", {}, trouble),
    gone &&
      h(
        "p.notice",
        { key: gone.seat },
        h("span", {}, words.gone(gone.name)),
        h(
          "button.button.small",
          { onclick: () => ask("PUT", `/seats/${gone.seat}/stand-in`) },
          words.handOver,
        ),
      ),
  );
}
