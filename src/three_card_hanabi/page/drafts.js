// What someone has written stays in the browser until the server has it, and is sent by itself.
// A "drafted" event says that a draft's state has changed, and "saved" that one has arrived.

import { entriesUnder, recall, recallJson, remember } from "./memory.js";
import { mayPass, request } from "./transport/index.js";
import { explain } from "./words.js";

const PAUSE_IN_TYPING = 1500;
const TRY_AGAIN_AFTER = 3000;

/** @type {Map<string, number>} */
const timers = new Map();
/** How the last try went, for those that this page has tried. @type {Map<string, "saved" | "failed">} */
const tries = new Map();
/** One request at a time for each, so that an old text cannot overtake a new one. @type {Set<string>} */
const onTheWay = new Set();

/** @type {<Body>(id: string) => Draft<Body> | undefined} */
export const draftOf = (id) => recallJson(`draft:${id}`);

/** @type {(id: string, draft: Draft<object>) => void} */
export function keepDraft(id, draft) {
  remember(`draft:${id}`, JSON.stringify(draft));
  sendLater(id, PAUSE_IN_TYPING);
  dispatchEvent(new Event("drafted"));
}

/** @param {string} id */
export function dropDraft(id) {
  remember(`draft:${id}`, "");
  tries.delete(id);
}

/** @type {(id: string, onServer: boolean) => DraftState} */
export function stateOf(id, onServer) {
  const draft = draftOf(id);
  if (!draft) return onServer || tries.get(id) === "saved" ? "saved" : "empty";
  if (draft.refusal) return "refused";
  if (draft.incomplete) return "incomplete";
  return tries.get(id) === "failed" ? "waiting" : "saving";
}

/** @param {string} id */
export async function sendDraft(id) {
  const [draft, sent] = [draftOf(id), recall(`draft:${id}`)];
  if (!draft || draft.incomplete || draft.refusal || onTheWay.has(id)) return;
  const unchanged = () => recall(`draft:${id}`) === sent;
  onTheWay.add(id);
  try {
    await request("PUT", draft.path, /** @type {object} */ (draft.body), draft.key);
    if (unchanged()) dropDraft(id);
    tries.set(id, "saved");
    dispatchEvent(new Event("saved"));
  } catch (error) {
    if (mayPass(error)) tries.set(id, "failed");
    else if (unchanged()) {
      remember(`draft:${id}`, JSON.stringify({ ...draft, refusal: explain(error) }));
    }
  }
  onTheWay.delete(id);
  sendLater(id, tries.get(id) === "failed" ? TRY_AGAIN_AFTER : 0);
  dispatchEvent(new Event("drafted"));
}

/** Those left by any page of ours: now, and whenever the network comes back. */
export function sendDrafts() {
  const sendAll = () => entriesUnder("draft:").map(sendDraft);
  addEventListener("online", sendAll);
  // Another tab has written or sent one.
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.includes(":draft:")) dispatchEvent(new Event(newValue ? "drafted" : "saved"));
  });
  sendAll();
}

/** @type {(id: string, wait: number) => void} */
function sendLater(id, wait) {
  clearTimeout(timers.get(id));
  timers.set(id, setTimeout(sendDraft, wait, id));
}
