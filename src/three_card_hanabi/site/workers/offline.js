// The service worker, which keeps a whole version of the site. The build puts the constants of
// built.d.ts above this. Games are kept elsewhere, so no change of version touches them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const INDEX = `${FOLDER}index.html`;
// One host may have several of these sites.
const OUR_CACHES = `three-card-hanabi ${FOLDER} `;
const CACHE = OUR_CACHES + VERSION;
// The reader's language is kept at once, with English, and any other when it is first chosen.
const LANGUAGE = new URL(location.href).searchParams.get("language") ?? "";
const KEPT = new Set([...FILES, ...(FOR_LANGUAGE[LANGUAGE] ?? [])].map((name) => FOLDER + name));
// The rarer fonts are large, so each is kept only once it has been used.
const KEPT_IF_USED = new Set(TO_PRINT.map((name) => FOLDER + name));

worker.oninstall = (event) => event.waitUntil(keepEverything().then(() => worker.skipWaiting()));
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());

worker.onfetch = (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (address.endsWith(".json")) event.waitUntil(keepLanguageOf(address));
  if (address === FOLDER || address === INDEX) {
    event.respondWith(keptOrFetched(INDEX, request, CACHE));
    event.waitUntil(Promise.all([dropOldVersions(), stepAsideIfGone()]));
  } else if (KEPT_IF_USED.has(address)) {
    event.respondWith(keptFromNowOn(address, request));
  } else if (isFingerprinted(address)) {
    event.respondWith(keptOrFetched(address, request)); // An older tab may be asking.
  } else if (KEPT.has(address)) event.respondWith(keptOrFetched(address, request, CACHE));
};

/** @param {string} address */
const isFingerprinted = (address) => address.startsWith(`${FOLDER}hanabi-files/`);

/** @type {(address: string, request: Request, cacheName?: string) => Promise<Response>} */
const keptOrFetched = async (address, request, cacheName) =>
  (await caches.match(address, { cacheName, ignoreVary: true }).catch(() => {})) ?? fetch(request);

/** @type {(address: string, request: Request) => Promise<Response>} */
async function keptFromNowOn(address, request) {
  const answer = await keptOrFetched(address, request);
  if (answer.ok) {
    const copy = answer.clone();
    caches
      .open(CACHE)
      .then((cache) => cache.put(address, copy))
      .catch(() => {}); // With no room to keep it, it still prints.
  }
  return answer;
}

/** If any file fails, the version that is already kept stays in use. */
async function keepEverything() {
  const cache = await caches.open(CACHE);
  const page = await (await fetched(INDEX)).text();
  if (!page.includes(VERSION)) throw new Error("The host is between two versions.");
  await Promise.all([...KEPT, ...(await keptBefore())].map((address) => keep(cache, address)));
  // A copy, because some hosts redirect index.html, and a page may not be opened from a redirect.
  await cache.put(INDEX, new Response(page, { headers: { "Content-Type": "text/html" } }));
}

/** This version's files for each language and font that an earlier version kept. */
async function keptBefore() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES));
  const kept = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  const roles = new Set(kept.flat().map((request) => roleOf(request.url)));
  const languages = Object.values(FOR_LANGUAGE).map((names = []) =>
    names.map((name) => FOLDER + name),
  );
  const groups = [...languages, ...[...KEPT_IF_USED].map((font) => [font])];
  return groups.filter((group) => group.some((address) => roles.has(roleOf(address)))).flat();
}

/** What stays the same in a file's address from one version to the next. @param {string} address */
const roleOf = (address) => address.slice(FOLDER.length).replace(/\/page-\w+|-\w+\.bin$/, "");

/** Python's catalogue and the fonts go with the page's words. @param {string} words */
async function keepLanguageOf(words) {
  const name = words.slice(FOLDER.length);
  const names = Object.values(FOR_LANGUAGE).find((files) => files?.includes(name)) ?? [];
  for (const address of names.map((file) => FOLDER + file)) {
    const cache = await caches.open(CACHE);
    if (!(await cache.match(address))) await keep(cache, address).catch(() => {});
  }
}

/** @type {(cache: Cache, address: string) => Promise<void>} */
async function keep(cache, address) {
  const unchanged = isFingerprinted(address) && (await caches.match(address));
  await cache.put(address, unchanged || (await fetched(address)));
}

/** @param {string} address */
async function fetched(address) {
  const answer = await fetch(address, { cache: isFingerprinted(address) ? "default" : "reload" });
  if (!answer.ok) throw new Error(`${address}: ${answer.status}`);
  return answer;
}

/** Or else the kept site would hide, for ever, whatever has taken its address. */
async function stepAsideIfGone() {
  const answer = await fetch(location.href, { cache: "no-cache" }).catch(() => {});
  if (answer?.status === 404) await worker.registration.unregister();
}

/** Not while another tab is open: it may have yet to load a part of its version. */
async function dropOldVersions() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = await caches.keys(); // Oldest first. A newer one is being installed.
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(
    older.filter((name) => name.startsWith(OUR_CACHES)).map((name) => caches.delete(name)),
  );
}
