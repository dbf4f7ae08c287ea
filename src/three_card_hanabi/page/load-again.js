// A quick tunnel refuses requests beyond 200 at once, as when a whole class scans one code. A page
// that was refused a file would stay blank, so it loads again. What did arrive is in the cache.
// Not a module, since those may be what is missing.

if (location.hostname.endsWith(".trycloudflare.com")) {
  addEventListener("load", () => {
    const tries = Number(history.state?.loadedAgain ?? 0);
    /** @param {PerformanceEntry & {responseStatus?: number}} file */
    const wasRefused = (file) => file.name.includes("/page") && file.responseStatus === 429;

    function again() {
      history.replaceState({ loadedAgain: tries + 1 }, "");
      location.reload();
    }

    if (tries >= 5) return;
    // At random, because a class must not return as one.
    const rest = Math.random() * 3000;
    if (performance.getEntriesByType("resource").some(wasRefused)) setTimeout(again, rest);
    // Safari does not give a file's status.
    else setTimeout(() => document.querySelector("#screen:empty") && again(), 10_000 + rest);
  });
}
