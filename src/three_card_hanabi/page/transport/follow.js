// A live line that mends itself. While it has no socket, it keeps asking for the view.

import { mayPass, Refused } from "./errors.js";
import { request } from "./requests.js";

const TIMEOUT = 12_000;
const PING_EVERY = 4000;
/** A line that has just carried a request can carry a ping as quickly. */
const TIMEOUT_AFTER_ACTING = 2500;
const ASK_EVERY = { table: 1000, class: 3000 };
const LONGEST_REST = 30_000;

/**
 * Follows a table or a class, until the server refuses or the returned function is called.
 * @template Seen
 * @param {string} path
 * @param {string | null} key
 * @param {{view(view: Seen): void, lost(): void, refused(why: Refused): void}} on
 */
export function follow(path, key, on) {
  /** @type {WebSocket} */
  let socket;
  let [live, asking, askAgain] = [false, false, false];
  let [retry, failures] = [0, 0];
  /** The timers that give the socket up, unless it speaks first. @type {number[]} */
  const doubts = [];
  let shown = "";
  const following = new AbortController();
  const { signal } = following;

  function connect() {
    hangUp();
    doubt(TIMEOUT);
    try {
      socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${path}/live`);
    } catch {
      return dropped(); // Safari throws where a socket is forbidden. Others just close it.
    }
    socket.onopen = () =>
      socket.send(JSON.stringify({ key, language: document.documentElement.lang }));
    socket.onclose = dropped;
    socket.onmessage = ({ data }) => {
      trust();
      if (data === "pong") return;
      const message = JSON.parse(data);
      if (message.error) return refused(new Refused(message));
      [live, failures] = [true, 0];
      see(message);
    };
  }

  function dropped() {
    hangUp();
    // At random, because a class must not return as one.
    retry = setTimeout(connect, Math.min(1000 * 2 ** failures++, LONGEST_REST) * Math.random());
    ask();
  }

  async function ask() {
    askAgain = asking; // An answer on its way may be from before the player's move.
    if (live || asking || signal.aborted) return;
    asking = true;
    const before = shown;
    const answer = await request("GET", path, undefined, key).catch((error) => error);
    asking = false;
    if (live || signal.aborted || shown !== before) return; // The socket has newer word.
    if (answer instanceof Refused) refused(answer);
    else if (answer instanceof Error) lost();
    else see(answer);
    if (askAgain) ask();
  }

  /** @param {Seen} view */
  function see(view) {
    const text = JSON.stringify(view);
    if (text === shown) return;
    shown = text;
    on.view(view);
  }

  function lost() {
    [shown, failures] = ["", 0];
    on.lost();
  }

  /** @param {Refused} why */
  function refused(why) {
    if (mayPass(why)) return;
    stop();
    on.refused(why);
  }

  function hangUp() {
    live = false;
    clearTimeout(retry);
    trust();
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function stop() {
    hangUp();
    for (const timer of timers) clearInterval(timer);
    following.abort();
  }

  // A phone that slept, or changed network, can hold a socket that looks open and is dead.
  // A tab that is out of sight asks too, or it would never hear that its turn has come.
  function ping(patience = TIMEOUT - PING_EVERY) {
    if (!live) return;
    doubt(patience);
    socket.send("ping");
  }

  /** @param {number} patience */
  function doubt(patience) {
    doubts.push(setTimeout(dropped, patience));
  }

  function trust() {
    for (const timer of doubts.splice(0)) clearTimeout(timer);
  }

  const pace = path.startsWith("/classes") ? ASK_EVERY.class : ASK_EVERY.table;
  const timers = [setInterval(() => ping(), PING_EVERY), setInterval(ask, pace)];
  addEventListener("acted", () => (live ? ping(TIMEOUT_AFTER_ACTING) : ask()), { signal });
  addEventListener("online", connect, { signal });
  addEventListener("offline", dropped, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  connect();
  return stop;
}
