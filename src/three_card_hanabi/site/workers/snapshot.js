// A copy of Python's memory just after it has started. Every screen starts Python afresh, and
// starting from this is several times quicker. It is too large to download, so the browser makes it.

/** It takes about 30 MB, which must never crowd out a game. */
const ROOM_TO_SPARE = 200e6;

export class Snapshot {
  /** @param {Site.Start} site */
  constructor({ folder, listing: { parts } }) {
    this.cache = `three-card-hanabi snapshot ${folder}`;
    const madeFrom = [parts.runtime.path, parts.standard.path, parts.game.path];
    this.address = `${folder}snapshot?of=${madeFrom}`;
  }

  /** Nothing if there is none yet, or the browser allows none. */
  async load() {
    try {
      return await (await caches.match(this.address, { cacheName: this.cache }))?.arrayBuffer();
    } catch {
      return undefined;
    }
  }

  /** In place of any other version's. @param {Uint8Array<ArrayBuffer>} memory */
  async keep(memory) {
    try {
      await caches.delete(this.cache);
      const { quota = 0, usage = 0 } = await navigator.storage.estimate();
      if (quota - usage < ROOM_TO_SPARE) return;
      await (await caches.open(this.cache)).put(this.address, new Response(memory));
    } catch {
      // The next start is only slower.
    }
  }
}
