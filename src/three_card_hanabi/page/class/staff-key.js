// Following a class by a secret link. The secret leaves the address bar at once, in case the screen
// is projected. It replaces the browser's key only once the server has accepted it, because links
// are often cut short.

import { here, replaceAddress } from "../addresses.js";
import { recall, recallInTab, remember, rememberInTab } from "../memory.js";
import { Refused } from "../transport/index.js";
import { say } from "../words.js";
import { followBoard } from "./board.js";

/**
 * @param {Api.ClassBoard["role"]} role
 * @param {string} code
 * @param {{view(board: Api.ClassBoard, key: string): void, lost(): void, refused(why: Refused): void}} on
 */
export function followAsStaff(role, code, on) {
  const entry = /** @type {const} */ (`${role}:${code}`);
  if (location.hash) rememberInTab(entry, location.hash.slice(1));
  replaceAddress(here().pathname);
  const keys = [...new Set([recallInTab(entry), recall(entry)])].filter(Boolean);

  /** @param {string} ifNoneLeft */
  function tryNextKey(ifNoneLeft) {
    const key = keys.shift();
    if (!key) return on.refused(new Refused({ error: "", message: ifNoneLeft }));
    // A key that was garbled could not even be sent.
    if (!/^[\w-]+$/.test(key)) return tryNextKey(say("page.staff.bad-link"));
    let accepted = false;
    const stop = followBoard(code, key, {
      view(board) {
        if (role === "teacher" && board.role !== role) {
          stop();
          return tryNextKey(say("page.teacher.needs-link"));
        }
        if (!accepted) remember(entry, key);
        accepted = true;
        on.view(board, key);
      },
      lost: on.lost,
      refused(why) {
        if (accepted || ["no-class", "bad-code"].includes(why.kind)) on.refused(why);
        else tryNextKey(say("page.staff.bad-link"));
      },
    });
  }

  tryNextKey(say(role === "teacher" ? "page.teacher.needs-link" : "page.projector.needs-link"));
}
