// How to join, and who sits where.

import { h } from "../../dom.js";
import { say } from "../../words.js";
import { inOrder, tableOf } from "../seat.js";
import { fitted } from "./fit.js";
import { nothingToShow, wayIn } from "./frame.js";
import { keyTo, tableNumber } from "./marks.js";

/** With more tables, the QR code gives up some of its room. */
const FEW_TABLES = 12;

/** @typedef {Api.TableName & {names: string[]}} Seated */

/** The numbered ones in order, and then those with paper cards. @type {(board: Api.ClassBoard) => Seated[]} */
export function tablesOf({ students }) {
  /** @type {Map<number, Seated>} */
  const tables = new Map();
  for (const student of Object.values(students)) {
    const { id, paper } = tableOf(student);
    const table = tables.get(id) ?? { id, paper, names: [] };
    table.names.push(student.name);
    tables.set(id, table);
  }
  return [...tables.values()].sort(inOrder);
}

/** @type {(board: Api.ClassBoard, projector: import("./frame.js").Projector) => import("./frame.js").Slide} */
export function joinSlide(board, { invitation }) {
  const tables = tablesOf(board);
  const count = Object.keys(board.students).length;
  const many = tables.length > FEW_TABLES;
  const reach = invitation?.reach ?? "network";
  return {
    heading: say(board.closed ? "page.projector.closed" : "page.projector.join"),
    corner: h(
      "div.figures.headcount",
      {},
      count > 0 && keyTo("a-table", say("page.projector.key.your-table")),
      h("h2", {}, say("page.projector.here", { count })),
    ),
    body: [
      h(
        "section.sky.invitation",
        { class: many && "narrow" },
        invitation && h("img", { src: invitation.qr, alt: say("page.lobby.qr") }),
        wayIn(board.code, invitation),
      ),
      count
        ? fitted(many ? "seat-list.two" : "seat-list", h("ul", {}, tables.map(seats)))
        : nothingToShow(say("page.projector.nobody")),
    ],
    foot: reach === "network" ? fullScreen() : h("p.reach", {}, say(`page.lobby.reach.${reach}`)),
  };
}

/** @type {(table: Seated) => Shape} */
function seats(table) {
  const names = table.names.map((name) => [h("bdi", {}, name), " "]);
  const onPaper = table.paper !== null && h("small", {}, say("page.projector.paper"));
  return h("li", { key: table.id }, tableNumber(table), h("p", {}, names, onPaper));
}

function fullScreen() {
  const onclick = () => document.documentElement.requestFullscreen();
  const label = say("page.projector.full-screen");
  return document.fullscreenEnabled && h("button.link.full-screen", { onclick }, label);
}
