// Where a student sits. The browser keeps the seat that they last knew of, so that they are told of
// a new one even if the page was closed when it changed.

import { h } from "../dom.js";
import { recallJson, remember } from "../memory.js";
import { listed, say } from "../words.js";
import { tableName } from "./wording.js";

/** `table` and `rules` are those of the last game that they began. */
/** @typedef {{group: number, teammates: string[], table?: string, rules?: string}} KnownSeat */

/** @typedef {"table" | "team" | null} Change */

/** @type {(key: string) => KnownSeat | undefined} */
export const knownSeat = (key) => recallJson(`known-seat:${key}`);

/** @type {(key: string, view: Api.StudentView, game?: Pick<KnownSeat, "table" | "rules">) => void} */
export function knowSeat(key, { group, teammates }, game) {
  remember(`known-seat:${key}`, JSON.stringify({ ...knownSeat(key), group, teammates, ...game }));
}

/**
 * What a move or a shuffle has changed for them. A teammate who only comes, or only goes, is no news.
 * @type {(key: string, view: Api.StudentView) => Change}
 */
export function reseated(key, { group, teammates }) {
  const known = knownSeat(key);
  if (!known) return null;
  if (known.group !== group) return "table";
  const gone = known.teammates.some((name) => !teammates.includes(name));
  return gone && teammates.some((name) => !known.teammates.includes(name)) ? "team" : null;
}

/** A table with paper cards is one student, in group 0. @type {(student: Api.Listed) => Api.TableName} */
export const tableOf = ({ id, group, name }) =>
  group ? { id: group, paper: null } : { id: -id, paper: name };

/** @type {(students: Api.Listed[]) => number} */
export const tableCount = (students) => new Set(students.map((it) => tableOf(it).id)).size;

/** For sorting: by number, and then those with paper cards. @type {(one: Api.TableName, other: Api.TableName) => number} */
export const inOrder = (one, other) =>
  Number(one.id < 0) - Number(other.id < 0) || Math.abs(one.id) - Math.abs(other.id);

/** @param {Api.StudentView} view */
function team({ teammates, playing }) {
  if (teammates.length) return say("page.student.team", { names: listed(teammates) });
  return say(playing ? "page.student.with-bots" : "page.student.no-team");
}

/** @type {(view: Api.StudentView) => Child} */
export const bigSeat = (view) => [
  h("p.code", {}, h("b", {}, tableName(tableOf(view)))),
  h("p", {}, team(view)),
];

/** @type {(view: Api.StudentView, change?: Change) => Shape} */
export const smallSeat = (view, change) =>
  h(
    "p.own-table",
    { role: "status", class: change && "changed" },
    change && h("strong", {}, say(`page.student.new-${change}`)),
    h("b", { dir: "auto" }, tableName(tableOf(view))),
    view.role === "student" && h("span", {}, listed([view.name, ...view.teammates])),
  );
