// Talking to the server: one request at a time, or a live line that mends itself.

import { common } from "./words.js";

const PATIENCE = 8000;
const PING_EVERY = 4000;
const LONGEST_WAIT = 30_000; // The first review waits for a compiler.

/** Its message is fit to show. */
export class Refused extends Error {
  /** @param {{error: string, message: string}} answer */
  constructor(answer) {
    super(answer.message);
    this.kind = answer.error;
  }
}

/** @type {(error: unknown) => string} */
export const explain = (error) => (error instanceof Refused ? error.message : common.unreachable);

/** @type {(method: string, path: string, body?: object, key?: string | null, signal?: AbortSignal) => Promise<Response>} */
async function send(method, path, body, key, signal = AbortSignal.timeout?.(LONGEST_WAIT)) {
  const answer = await fetch(`/api${path}`, {
    method,
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal,
  });
  if (!answer.ok) throw new Refused(await answer.json());
  return answer;
}

/** @type {<T>(method: string, path: string, body?: object, key?: string | null) => Promise<T>} */
export const request = async (...asked) => (await send(...asked)).json();

/** @type {(method: string, path: string, body?: object, key?: string) => Promise<void>} */
export async function download(...asked) {
  const answer = await send(...asked);
  const link = document.createElement("a");
  link.download = answer.headers.get("Content-Disposition")?.split('"')[1] ?? "";
  link.href = URL.createObjectURL(await answer.blob());
  link.click();
}

/**
 * Hears each line of a long answer, until it ends or is aborted.
 * @type {<T>(path: string, body: object, signal: AbortSignal, hear: (line: T) => void) => Promise<void>}
 */
export async function stream(path, body, signal, hear) {
  const answer = await send("POST", path, body, null, signal);
  if (!answer.body) return;
  const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (unfinished + read.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) hear(JSON.parse(line));
  }
}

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
  let heard = 0;
  let retry = 0;
  const following = new AbortController();

  function connect() {
    hangUp();
    heard = Date.now();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${path}/live`);
    socket.onopen = () => socket.send(JSON.stringify({ key }));
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      heard = Date.now();
      if (data === "pong") return;
      const message = JSON.parse(data);
      if (!message.error) return on.view(message);
      stop();
      on.refused(new Refused(message));
    };
  }

  function hangUp() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function stop() {
    hangUp();
    clearInterval(pings);
    following.abort();
  }

  function lost() {
    hangUp();
    on.lost();
    retry = setTimeout(connect, 500 + 1000 * Math.random()); // A class must not return as one.
  }

  // A phone that slept, or changed network, can hold a socket that looks open and is dead.
  const pings = setInterval(() => {
    if (document.hidden) return;
    if (Date.now() - heard > PATIENCE + PING_EVERY) lost();
    else if (socket.readyState === WebSocket.OPEN) socket.send("ping");
  }, PING_EVERY);
  const { signal } = following;
  addEventListener("online", connect, { signal });
  addEventListener("offline", lost, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  connect();
  return stop;
}
