// The teacher's page: a remote control with one next step, beside a tab for each part of the lesson.

import { languageButton } from "../dialogs/language.js";
import { h, show } from "../dom.js";
import { deadEnd } from "../screens/dead-end.js";
import { plainBar } from "../table/bar.js";
import { say, spacedCode } from "../words.js";
import { followAsStaff } from "./staff-key.js";
import { listFirst, note } from "./taught.js";
import { answersTab } from "./teacher/answers.js";
import { claims } from "./teacher/claims.js";
import { Desk } from "./teacher/desk.js";
import { keepLink, openClassMenu, showDeleted } from "./teacher/keeping.js";
import { latecomers } from "./teacher/latecomers.js";
import { mainButton } from "./teacher/next-step.js";
import { projecting } from "./teacher/projecting.js";
import { studentsTab } from "./teacher/roster.js";
import { rulesTab, sendUnsentRules } from "./teacher/rules.js";
import { studioTab } from "./teacher/studio.js";
import { tablesTab } from "./teacher/tables.js";

/** In the order of a lesson. */
const TABS = {
  students: studentsTab,
  rules: rulesTab,
  tables: tablesTab,
  answers: answersTab,
  studio: studioTab,
};

/** @typedef {keyof typeof TABS} Tab */

/** @param {string} code */
export function teacherPage(code) {
  /** @type {Desk | undefined} */
  let desk;
  followAsStaff("teacher", code, {
    view(board, key) {
      if (!desk) listFirst(code);
      note(code, { students: Object.keys(board.students).length });
      desk ??= new Desk(key, board, draw);
      desk.see(board);
      sendUnsentRules(desk);
    },
    lost() {
      if (desk) desk.lose();
      else show(plainBar(h("p.offline", { role: "alert" }, say("page.table.offline"))));
    },
    refused(why) {
      if (desk?.deleting) return showDeleted(desk);
      desk?.close();
      if (why.kind === "no-class") note(code, { gone: true });
      deadEnd(why);
    },
  });
}

/** @param {Desk} desk */
function draw(desk) {
  const title = say("page.teacher.title", { code: spacedCode(desk.board.code) });
  const menu = h(
    "button.button.small",
    { onclick: () => openClassMenu(desk) },
    say("page.teacher.menu"),
  );
  const remote = h(
    "section.remote",
    { "aria-label": say("page.teacher.remote") },
    claims(desk),
    latecomers(desk),
    h("p.fault", { role: "alert" }, desk.online ? desk.trouble : say("page.table.offline")),
    mainButton(desk),
    projecting(desk),
  );
  const { tab } = desk.place;
  show(
    h(
      "main.teacher",
      {},
      h("div.class-name", {}, h("h1", {}, title), languageButton(), menu),
      remote,
      keepLink(desk),
      tabs(desk),
      h("div.column.tab", { key: tab }, TABS[tab](desk)),
    ),
  );
}

/** @param {Desk} desk */
function tabs(desk) {
  const away = desk.away.length;
  const button = (/** @type {Tab} */ tab) =>
    h(
      "button",
      { key: tab, "aria-current": tab === desk.place.tab, onclick: () => desk.go({ tab }) },
      say(`page.teacher.tab.${tab}`),
      tab === "students" && away > 0 && h("small", {}, say("page.teacher.away", { count: away })),
    );
  const all = /** @type {Tab[]} */ (Object.keys(TABS));
  return h("nav.tabs", { "aria-label": say("page.teacher.tabs") }, all.map(button));
}
