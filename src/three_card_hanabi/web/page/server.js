// Asking the server.

import { common } from "./words.js";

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
  if (method !== "GET") dispatchEvent(new Event("acted"));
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
