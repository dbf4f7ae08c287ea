// A student's way through a class: the wait, and each round's table.

import { tryRules } from "../chosen-rules.js";
import { howToPlay } from "../dialogs/help.js";
import { h, show } from "../dom.js";
import { forgetSeatOfThisTab, keyOfThisTab } from "../memory.js";
import { deadEnd } from "../screens/dead-end.js";
import { sit } from "../screens/sitting.js";
import { plainBar } from "../table/bar.js";
import { follow, request } from "../transport/index.js";
import { listed, say } from "../words.js";
import { classDoor } from "./door.js";
import { paperPage } from "./paper.js";

/** @param {string} typedCode */
export async function enterClass(typedCode) {
  try {
    /** @type {Api.VisitorView} */
    const { code } = await request("GET", `/classes/${typedCode}`);
    const key = keyOfThisTab(code);
    if (key) attend(code, key);
    else await classDoor(code, (key) => attend(code, key));
  } catch (error) {
    deadEnd(error);
  }
}

/** @type {(code: string, key: string) => void} */
function attend(code, key) {
  /** @type {string | null} */
  let seatedAt = null;
  let leave = () => {};
  /** @type {Api.Ruleset | undefined} */
  let usual;
  const paper = paperPage(key);
  follow(`/classes/${code}`, key, {
    async view(/** @type {Api.StudentView} */ view) {
      if (view.role === "paper") return paper.see(view);
      if (view.table && view.table !== seatedAt) {
        leave();
        seatedAt = view.table;
        // The class's own line says why, if this seat is taken away.
        leave = sit(view.table, key, { classCode: code, refused() {} });
      }
      usual ??= await tryRules({}).catch(() => undefined);
      if (!seatedAt) waiting(view, view.coming ?? usual);
    },
    lost() {},
    refused(why) {
      leave();
      paper.leave();
      forgetSeatOfThisTab(code);
      const again = h("a.button.main", { href: `/c/${code}` }, say("page.student.join-again"));
      deadEnd(why, why.kind === "not-in-class" && again);
    },
  });
}

/** @type {(view: Api.StudentView, ruleset?: Api.Ruleset) => void} */
function waiting({ name, group, teammates }, ruleset) {
  show(
    plainBar(),
    h(
      "main.columns",
      {},
      h(
        "section.panel",
        { role: "status" },
        h("h1", {}, say("page.student.welcome", { name })),
        h("p.code", {}, h("b", {}, say("page.results.table", { group }))),
        h(
          "p",
          {},
          say(teammates.length ? "page.student.team" : "page.student.no-team", {
            names: listed(teammates),
          }),
        ),
        h("p.aside", {}, say("page.student.wait")),
      ),
      ruleset && h("section.panel", {}, h("h2", {}, say("page.help.title")), howToPlay(ruleset)),
    ),
  );
}
