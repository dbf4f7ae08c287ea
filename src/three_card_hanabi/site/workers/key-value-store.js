// The games that this browser keeps: texts by name, in IndexedDB.
//
// Python cannot wait while it saves, so it works on a copy in memory. An entry is written only if
// the database still holds what this tab last saw there. If not, the other tab's change stands.
// Where nothing can be written, the game goes on in memory, and the page says so.
//
// One host may have several sites, which share the database. So each key starts with its site's
// folder. Those from before that began belong to no known site: each reads them, and none changes them.

import { report } from "./report.js";

const [DATABASE, STORE] = ["three-card-hanabi", "games"];

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class KeyValueStore {
  /** As Python sees them. @type {Map<string, string | undefined>} */
  texts = new Map();
  /** As they were last seen in the database. @type {Map<string, string | undefined>} */
  stored = new Map();
  /** The names at which the two may differ. @type {Set<string>} */
  unsettled = new Set();
  /** @type {IDBDatabase | undefined} */
  database;
  /** @type {BroadcastChannel | undefined} */
  tabs;
  /** Hears the name of an entry that another tab has changed. @type {(name: string) => void} */
  onChange = () => {};
  work = Promise.resolve();
  timesOverruled = 0;

  /** @param {string} folder The site's path. */
  constructor(folder) {
    this.prefix = `${folder} `;
  }

  async open() {
    try {
      this.tabs = new BroadcastChannel(this.prefix + DATABASE);
      this.tabs.onmessage = ({ data }) => this.settleSoon(data);
      this.work = this.readAll();
      await this.work;
    } catch {
      this.work = Promise.resolve();
      report({ unsaved: "blocked" });
    }
    return this;
  }

  names = () => [...this.texts.keys()];

  /** @param {string} name */
  get = (name) => this.texts.get(name);

  /** @type {(name: string, text: string) => void} */
  put = (name, text) => {
    this.texts.set(name, text);
    this.settleSoon([name]);
  };

  settled = async () => {
    const before = this.timesOverruled;
    await this.work;
    return this.timesOverruled === before;
  };

  /** @param {IDBTransactionMode} mode */
  async transaction(mode) {
    if (!this.database) {
      const opening = indexedDB.open(DATABASE, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.database = await resultOf(opening);
      this.database.onversionchange = () => this.database?.close();
    }
    return this.database.transaction(STORE, mode);
  }

  async readAll() {
    const store = (await this.transaction("readonly")).objectStore(STORE);
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
    keys.forEach((key, index) => {
      if (key.startsWith(this.prefix)) this.stored.set(key.slice(this.prefix.length), texts[index]);
      else if (!key.startsWith("/") && !this.stored.has(key)) this.stored.set(key, texts[index]);
    });
    this.texts = new Map(this.stored);
  }

  /** @param {string[]} names */
  settleSoon(names) {
    for (const name of names) this.unsettled.add(name);
    this.work = this.work.then(() => this.settle());
  }

  async settle() {
    const ours = new Map([...this.unsettled].map((name) => [name, this.texts.get(name)]));
    if (!ours.size) return;
    this.unsettled.clear();
    try {
      const theirs = await this.exchange(ours);
      report({ unsaved: undefined, hasSaved: true });
      const written = [...ours].filter(
        ([name, text]) => !theirs.has(name) && text !== this.stored.get(name),
      );
      for (const [name, text] of written) this.stored.set(name, text);
      if (written.length) this.tabs?.postMessage(written.map(([name]) => name));
      for (const [name, text] of theirs) this.adopt(name, text, ours.get(name));
    } catch (error) {
      for (const name of ours.keys()) this.unsettled.add(name); // They go with the next change.
      this.database?.close(); // Safari can lose a connection while a tab sleeps.
      this.database = undefined;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      report({ unsaved: full ? "full" : "blocked" });
    }
  }

  /**
   * Writes ours, in one transaction. It returns the entries that another tab had changed.
   * @param {Map<string, string | undefined>} ours
   */
  async exchange(ours) {
    const transaction = await this.transaction("readwrite");
    const store = transaction.objectStore(STORE);
    /** @type {Map<string, string>} */
    const theirs = new Map();
    for (const [name, text] of ours) {
      const reading = store.get(this.prefix + name);
      reading.onsuccess = () => {
        const found = reading.result; // Undefined too if the browser has cleared its storage.
        if (found !== undefined && found !== this.stored.get(name)) theirs.set(name, found);
        else if (text !== found) store.put(text, this.prefix + name);
      };
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return theirs;
  }

  /** @type {(name: string, text: string, offered: string | undefined) => void} */
  adopt(name, text, offered) {
    const hadChange = this.texts.get(name) !== this.stored.get(name);
    this.stored.set(name, text);
    if (text === offered) return; // Both tabs' bots have made the same move.
    if (hadChange) this.timesOverruled++;
    this.texts.set(name, text);
    this.onChange(name);
  }
}
