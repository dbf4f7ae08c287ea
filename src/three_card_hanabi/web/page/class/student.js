// A student's way through a class: the door, the wait, and each round's table.

import { howToPlay } from "../dialogs/help.js";
import { nameForm } from "../dialogs/name-form.js";
import { h, show } from "../dom.js";
import { follow } from "../follow.js";
import {
  forgetSeatOfThisTab,
  keepSeat,
  keyOfThisTab,
  nextKey,
  seatsInThisBrowser,
} from "../memory.js";
import { deadEnd } from "../screens/dead-end.js";
import { doorway } from "../screens/door.js";
import { request } from "../server.js";
import { plainBar } from "../table/bar.js";
import { sit } from "../table/sitting.js";
import { door, help, student as words } from "../words.js";
import { paperForm } from "./paper.js";

/** @param {string} typedCode */
export async function enterClass(typedCode) {
  /** @type {{code: string} | void} */
  const found = await request("GET", `/classes/${typedCode}`).catch(deadEnd);
  if (!found) return;
  const key = keyOfThisTab(found.code);
  if (key) attend(found.code, key);
  else askName(found.code, false);
}

/** @type {(code: string, paper: boolean) => void} */
function askName(code, paper) {
  const known = seatsInThisBrowser(code);
  const take = (/** @type {Ticket} */ ticket) => {
    keepSeat(ticket);
    attend(code, ticket.key);
  };
  const join = async (/** @type {string} */ name) =>
    take(await request("POST", `/classes/${code}/students`, { name, paper, key: nextKey(code) }));
  const once = (/** @type {Ticket} */ ticket) => (/** @type {MouseEvent} */ tap) =>
    tap.detail < 2 && take(ticket);
  doorway(
    h("h1", {}, words.title(code)),
    known.map((ticket) => h("button.button", { onclick: once(ticket) }, door.iAm(ticket.name))),
    paper && h("p", {}, words.paperName),
    nameForm(words.join, join, !known.length),
    h(
      "button.link",
      { onclick: () => askName(code, !paper) },
      paper ? words.onScreen : words.onPaper,
    ),
  );
}

/** @type {(code: string, key: string) => void} */
function attend(code, key) {
  /** @type {string | null} */
  let seatedAt = null;
  let leave = () => {};
  /** @type {Ruleset | undefined} */
  let usual;
  follow(`/classes/${code}`, key, {
    async view(/** @type {StudentView} */ view) {
      if (view.role === "paper") return show(plainBar(), paperForm(view, key));
      if (view.table && view.table !== seatedAt) {
        leave();
        seatedAt = view.table;
        // The class's own line says why, if this seat is taken away.
        leave = sit(view.table, key, { refused() {} });
      }
      usual ??= await request("POST", "/rules", {}).catch(() => undefined);
      if (!seatedAt) waiting(view, usual);
    },
    lost() {},
    refused(why) {
      leave();
      forgetSeatOfThisTab(code);
      deadEnd(why);
    },
  });
}

/** @type {(view: StudentView, usual?: Ruleset) => void} */
function waiting({ name, group, teammates }, usual) {
  show(
    plainBar(),
    h(
      "main.columns",
      {},
      h(
        "section.panel",
        { role: "status" },
        h("h1", {}, words.welcome(name)),
        h("p.code", {}, h("b", {}, words.table(group))),
        h("p", {}, words.team(teammates)),
        h("p.aside", {}, words.wait),
      ),
      usual && h("section.panel", {}, h("h2", {}, help.title), howToPlay(usual)),
    ),
  );
}
