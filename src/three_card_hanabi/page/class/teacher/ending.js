// Ending a round, or dropping one that was started by mistake.

import { h } from "../../dom.js";
import { listed, say } from "../../words.js";
import { inOrder } from "../seat.js";
import { isScored, tableName } from "../wording.js";
import { verdictCount } from "./rounds.js";

/** @typedef {import("./desk.js").Desk} Desk */

const MOST_NAMED = 8;

/** @type {(tables: Api.Tile[]) => boolean} */
export const canDrop = (tables) =>
  !tables.some((it) => isScored(it) || it.answers.length || it.verdicts.length);

/** @param {Desk} desk */
export function endRound(desk) {
  const round = desk.board.rounds.length;
  const end = () => desk.change("POST", "/rounds/end");
  const tables = () => Object.values(desk.board.tables).sort(inOrder);
  function verdictsToCome() {
    const { given, all } = verdictCount(tables());
    const owed = desk.board.latest?.playtest && given < all;
    return owed && h("p", {}, say("page.teacher.verdicts-to-come", { given, all }));
  }
  if (tables().every((it) => it.over && it.played) && !verdictsToCome()) return end();
  desk.open(say("page.teacher.end-sure", { round }), () => {
    const unplayed = canDrop(tables()) && !tables().some((it) => it.played);
    const drop = () =>
      unplayed ? desk.change("DELETE", `/rounds/${round}`) : dropRound(desk, round);
    return [
      unplayed
        ? h("p", {}, say("page.teacher.nobody-played"))
        : [unfinished(tables()), verdictsToCome()],
      desk.choice(say("page.teacher.end-now"), end, unplayed ? "" : "main"),
      desk.choice(say("page.teacher.play-on"), () => {}),
      canDrop(tables()) && desk.choice(say("page.teacher.drop", { round }), drop),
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
export function dropRound(desk, round) {
  async function drop() {
    if (!desk.board.rounds[round - 1].ended) await desk.ask("POST", "/rounds/end");
    await desk.ask("DELETE", `/rounds/${round}`);
  }
  desk.confirm(
    say("page.teacher.drop-sure", { round }),
    () => say("page.teacher.drop-means"),
    say("page.teacher.drop-it"),
    () => desk.attempt("drop", drop),
  );
}
