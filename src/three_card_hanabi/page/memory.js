// What the browser remembers. Each tab knows its own seat; the browser knows every seat taken in it.

/** Stands in where storage is blocked or full. @type {Record<string, Record<string, string>>} */
const standIns = history.state?.standIns ?? { localStorage: {}, sessionStorage: {} };

/** Starts the page afresh, and keeps even what the browser would not store. */
export function reload() {
  history.replaceState({ standIns }, "");
  location.reload();
}

/** @param {"localStorage" | "sessionStorage"} name */
function storage(name) {
  const unsaved = standIns[name];
  return {
    /** @returns {Record<string, string | undefined>} */
    all() {
      try {
        return { ...window[name], ...unsaved };
      } catch {
        return unsaved;
      }
    },
    /** An empty value takes the entry away. @type {(key: string, value: string) => void} */
    put(key, value) {
      try {
        if (value) window[name].setItem(key, value);
        else window[name].removeItem(key);
        delete unsaved[key];
      } catch {
        unsaved[key] = value;
      }
    },
  };
}

const browser = storage("localStorage");
const tab = storage("sessionStorage");

/** @typedef {"shared" | "teacher" | "taught" | "place" | "desk-of" | "projector" | "review" | "last-review" | "rules" | "editing" | "draft" | "spare-variant" | "language" | "known-seat" | "seat" | "holder" | "typed-name"} Topic */
/** @typedef {"name" | "language" | "attending" | "tables" | "classes" | "variants" | "is-not" | "could-be" | "sound" | "no-buzz" | "games" | "days" | "front-rules" | "signature" | `${Topic}:${string}`} Preference */

/** @type {(what: Preference) => string} */
export const recall = (what) => browser.all()[`hanabi:${what}`] ?? "";

/** @type {(what: Preference, value: string) => void} */
export const remember = (what, value) => browser.put(`hanabi:${what}`, value);

/** For this tab alone, through a reload and Back. @type {(what: Preference) => string} */
export const recallInTab = (what) => tab.all()[`hanabi:${what}`] ?? "";

/** @type {(what: Preference, value: string) => void} */
export const rememberInTab = (what, value) => tab.put(`hanabi:${what}`, value);

/** @type {<Kept>(what: Preference) => Kept | undefined} */
export function recallJson(what) {
  try {
    return JSON.parse(recall(what)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The rest of the name of each entry that starts so. @type {(start: Preference) => string[]} */
export function entriesUnder(start) {
  const prefix = `hanabi:${start}`;
  return Object.entries(browser.all()).flatMap(([entry, value]) =>
    value && entry.startsWith(prefix) ? [entry.slice(prefix.length)] : [],
  );
}

/** One entry to a seat, so that tabs never overwrite each other's. @param {SeatKey} ticket */
export function keepSeat({ code, key, name }) {
  browser.put(`hanabi:seat:${code}:${name}`, key);
  tab.put(`hanabi:seat:${code}`, key);
  tab.put(`hanabi:next-key:${code}`, "");
  remember("tables", [...new Set([code, ...recentTables()])].slice(0, 3).join(" "));
}

export const recentTables = () => recall("tables").split(" ").filter(Boolean);

/** Made before asking for a seat, so that a lost answer loses nothing. @param {string} code */
export function nextKey(code) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(20))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const key = tab.all()[`hanabi:next-key:${code}`] || fresh;
  tab.put(`hanabi:next-key:${code}`, key);
  return key;
}

/** @type {(code: string) => string | undefined} */
export const keyOfThisTab = (code) => tab.all()[`hanabi:seat:${code}`];

/** @type {(code: string) => void} */
export const forgetSeatOfThisTab = (code) => tab.put(`hanabi:seat:${code}`, "");

/** Seats that have moved away count too: their owners may return. @type {(code: string) => SeatKey[]} */
export const seatsInThisBrowser = (code) =>
  entriesUnder(`seat:${code}:`)
    .sort((one, other) => one.localeCompare(other))
    .map((name) => ({ code, key: recall(`seat:${code}:${name}`), name }));

/** The name whose seat this tab is asking the teacher for. @type {(code: string) => string} */
export const claimOfThisTab = (code) => tab.all()[`hanabi:claim:${code}`] ?? "";

/** @type {(code: string, name: string) => void} */
export const keepClaim = (code, name) => tab.put(`hanabi:claim:${code}`, name);
