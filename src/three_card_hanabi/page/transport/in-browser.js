// On the static site, Python answers from a worker, in the server's place.

import { hasServer } from "../addresses.js";
import { Refused } from "./errors.js";

/** More than Python accepts, so that it can say so, and little enough to hand over. */
const MOST_BYTES = 4 * 2 ** 20;
const MOST_OF_A_HISTORY = 257 * 2 ** 20;

/** A "site-status" event says that it has changed. @type {Site.Status} */
export const siteStatus = { progress: 0 };
/** @type {Site.Listing} */
const listing = JSON.parse(document.getElementById("listing")?.textContent ?? "{}");
/** @type {Map<number, (answer: any) => void>} */
const listeners = new Map();
let lastId = 0;
const worker = hasServer ? undefined : startWorker();

function startWorker() {
  const started = new Worker(`${listing.page}/workers/python.js`, { type: "module" });
  started.onerror = () => update({ stopped: "failed" });
  started.onmessage = (/** @type {MessageEvent<Site.FromWorker>} */ { data }) =>
    "status" in data ? update(data.status) : listeners.get(data.id)?.(data.answer);
  started.postMessage({ kind: "start", folder: new URL(".", location.href).href, listing });
  return started;
}

/** @param {Site.Status} status */
function update(status) {
  Object.assign(siteStatus, status);
  dispatchEvent(new Event("site-status"));
}

/** @param {Site.ToWorker} message */
const post = (message) => worker?.postMessage(message);

/** @type {(key: string | null | undefined, hear: (answer: any) => void) => Site.Asking} */
function asking(key, hear) {
  listeners.set(++lastId, hear);
  return { id: lastId, key: key ?? "", language: document.documentElement.lang };
}

/** The first of the reader's languages that the site has. @param {string} chosen */
function languageFor(chosen) {
  const wishes = [chosen, ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  const kept = (/** @type {string} */ wish) =>
    listing.languages.find((tag) => tag.toLowerCase() === wish.toLowerCase());
  return wishes.map(kept).find(Boolean) ?? listing.languages[0];
}

/** It is a plain file, so that the front page need not wait for Python. @param {string} chosen */
export const wordsFile = (chosen) => `${listing.page}/words/${languageFor(chosen)}.json`;

/** Says, in the reader's language, that another is shown in its place. @param {string} chosen */
export function sayMissing(chosen) {
  const lang = languageFor(chosen);
  if (lang !== document.documentElement.lang)
    update({ missing: { lang, text: listing.missing[lang] } });
}

/** @type {(method: string, path: string, body?: Blob | string, key?: string | null) => Promise<Response>} */
export async function askInBrowser(method, path, body, key) {
  const most = path === "/history/restore" ? MOST_OF_A_HISTORY : MOST_BYTES;
  const content =
    body instanceof Blob
      ? new Uint8Array(await body.slice(0, most).arrayBuffer())
      : new TextEncoder().encode(body);
  /** @type {Site.Reply} */
  const reply = await new Promise((resolve) => {
    const asked = asking(key, (answer) => listeners.delete(asked.id) && resolve(answer));
    post({ ...asked, kind: "request", method, path, body: content });
  });
  const headers = {
    "Content-Type": reply.mediaType,
    "Content-Disposition": `attachment; filename="${reply.fileName}"`,
  };
  return new Response(reply.content, { status: reply.ok ? 200 : 400, headers });
}

/** @type {typeof import("./follow.js").follow} */
export function followInBrowser(path, key, on) {
  const asked = asking(key, (text) => {
    const message = JSON.parse(text);
    if (message.error) on.refused(new Refused(message));
    else on.view(message);
  });
  post({ ...asked, kind: "follow", code: path.replace("/tables/", "") });
  return () => {
    listeners.delete(asked.id);
    post({ kind: "unfollow", id: asked.id });
  };
}
