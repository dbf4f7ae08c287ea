// Ending a round, or dropping one that nobody played.

import { h } from "../../dom.js";
import { listed, say } from "../../words.js";
import { tableName } from "../wording.js";
import { inOrder } from "./rounds.js";

/** @typedef {import("./desk.js").Desk} Desk */

const MOST_NAMED = 8;

/** @type {(tables: Api.Tile[]) => boolean} */
export const isUnplayed = (tables) => !tables.some((it) => it.played || it.answers.length);

/** @param {Desk} desk */
export function endRound(desk) {
  const round = desk.board.rounds.length;
  const end = () => desk.change("POST", "/rounds/end");
  const tables = () => Object.values(desk.board.tables).sort(inOrder);
  if (tables().every((it) => it.over && it.played)) return end();
  desk.open(say("page.teacher.end-sure", { round }), () => {
    const unplayed = isUnplayed(tables());
    const drop = () => desk.change("DELETE", `/rounds/${round}`);
    return [
      unplayed ? h("p", {}, say("page.teacher.nobody-played")) : unfinished(tables()),
      unplayed && desk.choice(say("page.teacher.drop", { round }), drop),
      desk.choice(say("page.teacher.end-now"), end, unplayed ? "" : "main"),
      desk.choice(say("page.teacher.play-on"), () => {}),
    ];
  });
}

/** @type {(tables: Api.Tile[]) => Child} */
function unfinished(tables) {
  const playing = tables.filter((it) => !it.over && it.paper === null);
  const silent = tables.filter((it) => !it.played && it.paper !== null);
  return [
    playing.length > 0 && [
      h("p", {}, say("page.teacher.still-playing", { count: playing.length })),
      playing.length <= MOST_NAMED && h("p.aside", {}, listed(playing.map(tableName))),
    ],
    silent.length > 0 && h("p", {}, say("page.teacher.paper-to-come", { count: silent.length })),
    !playing.length && !silent.length && h("p", {}, say("page.teacher.all-finished")),
  ];
}

/** @type {(desk: Desk, round: number) => void} */
export const dropRound = (desk, round) =>
  desk.confirm(
    say("page.teacher.drop-sure", { round }),
    () => say("page.teacher.drop-means"),
    say("page.teacher.drop-it"),
    () => desk.change("DELETE", `/rounds/${round}`),
  );
