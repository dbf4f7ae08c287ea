// The classes that this browser holds a teacher's key to.

import { entriesUnder, recall, recallJson, remember, rememberInTab } from "../memory.js";

/**
 * @typedef {object} Notes
 * @property {number} [opened] When it was last opened here.
 * @property {number} [students]
 * @property {boolean} [linkKept] The teacher has said that the secret link is safe.
 * @property {boolean} [gone] The server does not know it. The key stays, in case that changes.
 */

/** @type {(code: string) => Notes} */
export const notesOn = (code) => recallJson(`taught:${code}`) ?? {};

/** @type {(code: string, notes: Notes) => void} */
export const note = (code, notes) =>
  remember(`taught:${code}`, JSON.stringify({ ...notesOn(code), ...notes }));

const lastOpenedFirst = () => recall("classes").split(" ").filter(Boolean);

/** Earlier versions listed only four, but kept every key. */
export function taughtClasses() {
  const codes = new Set([...lastOpenedFirst(), ...entriesUnder("teacher:")]);
  return [...codes].filter((code) => !notesOn(code).gone);
}

/** @param {string} code */
export function listFirst(code) {
  remember("classes", [...new Set([code, ...lastOpenedFirst()])].join(" "));
  note(code, { opened: Date.now(), gone: false });
}

/** @param {string} code */
export function forgetClass(code) {
  const others = lastOpenedFirst().filter((it) => it !== code);
  remember("classes", others.join(" "));
  remember(`taught:${code}`, "");
  remember(`teacher:${code}`, "");
  rememberInTab(`teacher:${code}`, "");
}
