// A class as its teacher and projector follow it: one whole board, and then only its changes.

import { follow } from "../transport/index.js";

const BY_ID = /** @type {const} */ (["students", "tables", "variants"]);

/**
 * Each board is a new object, and the parts that did not change are the same ones as before.
 * @param {string} code
 * @param {string} key
 * @param {{view(board: Api.ClassBoard): void, lost(): void, refused(why: import("../transport/index.js").Refused): void}} on
 */
export function followBoard(code, key, on) {
  /** @type {Api.ClassBoard} */
  let board;
  return follow(`/classes/${code}/board`, key, {
    ...on,
    view(/** @type {Api.ClassBoard | {changes: Partial<Api.ClassBoard>}} */ heard) {
      board = "changes" in heard ? changed(board, heard.changes) : heard;
      on.view(board);
    },
  });
}

/** @type {(board: Api.ClassBoard, changes: Partial<Api.ClassBoard>) => Api.ClassBoard} */
function changed(board, changes) {
  const merged = BY_ID.filter((part) => changes[part]).map((part) => {
    const entries = Object.entries({ ...board[part], ...changes[part] });
    return [part, Object.fromEntries(entries.filter(([, entry]) => entry !== null))];
  });
  return { ...board, ...changes, ...Object.fromEntries(merged) };
}
