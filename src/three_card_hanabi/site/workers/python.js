// The worker that answers the page, by way of site/answering/tab.py.

import { Downloads, isOptional } from "./downloads.js";
import { KeyValueStore } from "./key-value-store.js";
import { report } from "./report.js";
import { install, startPython, TooOld } from "./runtime.js";

const TO_DEAL = ["runtime", "standard", "game"];
/** Loading the bots holds up every request, so it waits for a lull of this long. */
const LULL = 400;

/** Python's `Tab`, and what gives it a language. @type {Promise<{tab: any, learn(tag: string): unknown}>} */
let started;
/** Every message waits for it, so that none overtakes another. @type {unknown} */
let learning;
let messagesHandled = 0;
/** @type {Map<number, () => void>} */
const unfollow = new Map();

self.onmessage = async (/** @type {MessageEvent<Site.ToWorker>} */ { data }) => {
  if (data.kind === "start") started = start(data);
  try {
    const { tab, learn } = await started;
    if ("language" in data) learning = Promise.all([learning, learn(data.language)]);
    await learning;
    if (data.kind === "request") await answer(tab, data);
    if (data.kind === "follow") follow(tab, data);
    if (data.kind === "unfollow") unfollow.get(data.id)?.();
    messagesHandled++;
  } catch (error) {
    console.error(error);
    report({ stopped: error instanceof TooOld ? "too-old" : "failed" });
  }
};

/** @param {Site.Start} site */
async function start(site) {
  const downloads = new Downloads(site);
  const [runtime, standard, game] = TO_DEAL.map((part) => downloads.waitFor(part));
  // Only now, so that it takes none of a slow line from them.
  const bots = Promise.all([runtime, standard, game]).then(() => downloads.fetchAhead("bots"));
  const opening = new KeyValueStore(new URL(site.folder).pathname).open();
  const python = await startPython(site, runtime, standard, game);

  /** @type {Record<string, Promise<boolean>>} */
  const loaded = {};
  /** @param {string} part */
  async function load(part) {
    try {
      install(python, await downloads.waitFor(part));
      return true;
    } catch (error) {
      if (!isOptional(part)) throw error;
      delete loaded[part]; // So that the next printout tries again.
      return false;
    } finally {
      downloads.done(part);
    }
  }
  const loadOnce = (/** @type {string} */ part) => (loaded[part] ??= load(part));

  const store = await opening;
  const tab = python.globals.get("Tab")(store, loadOnce);
  store.onChange = (name) => tab.changed_elsewhere(name);
  downloads.done(...TO_DEAL);
  report({ ready: true });
  bots.then(() => report({ canPlay: true }));
  bots.then(lull).then(() => tab.warm_up());
  const learn = (/** @type {string} */ tag) => site.listing.parts[tag] && loadOnce(tag);
  return { tab, learn };
}

async function lull() {
  for (let before = -1; before !== messagesHandled; ) {
    before = messagesHandled;
    await new Promise((wake) => setTimeout(wake, LULL));
  }
}

/** @type {(tab: any, request: Site.Request) => Promise<void>} */
async function answer(tab, { id, method, path, body, key, language }) {
  const reply = await tab.answer(method, path, body, key, language);
  const [ok, content, mediaType, fileName] = reply.toJs();
  reply.destroy();
  postMessage({ id, answer: { ok, content, mediaType, fileName } });
}

/** @type {(tab: any, asked: Site.Follow) => void} */
function follow(tab, { id, code, key, language }) {
  const hear = (/** @type {string} */ view) => postMessage({ id, answer: view });
  unfollow.set(id, tab.follow(code, key, language, hear));
}
