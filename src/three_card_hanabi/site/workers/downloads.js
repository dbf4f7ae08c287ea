// Fetches Python's parts. It never gives up, because a bot without its part would play badly,
// except on those that only some printouts need.

import { report } from "./report.js";

const LONGEST_REST = 5000;

/** @param {string} part */
export const isOptional = (part) => part.startsWith("print-");

export class Downloads {
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  started = new Map();
  /** Bytes so far, by part. @type {Record<string, number>} */
  arrived = {};
  /** The parts that a player is waiting for. @type {Set<string>} */
  awaited = new Set();
  /** @type {Set<string>} */
  stalled = new Set();

  /** @param {Site.Start} start */
  constructor({ folder, listing }) {
    this.folder = folder;
    this.parts = listing.parts;
  }

  /** Quietly, before anyone waits for it. @param {string} part */
  fetchAhead(part) {
    const download = this.started.get(part) ?? this.keepTrying(part);
    this.started.set(part, download);
    return download;
  }

  /** With progress shown until `done` is called, unless it has all come. @param {string} part */
  waitFor(part) {
    if (this.arrived[part] !== this.parts[part].bytes) this.awaited.add(part);
    this.tell();
    return this.fetchAhead(part);
  }

  /** @param {string[]} parts */
  done(...parts) {
    for (const part of parts) {
      this.awaited.delete(part);
      this.started.delete(part); // Python has its own copy.
    }
    this.tell();
  }

  /** @param {string} part */
  async keepTrying(part) {
    for (let rest = 250; ; rest = Math.min(2 * rest, LONGEST_REST)) {
      try {
        return await this.download(part);
      } catch (error) {
        if (isOptional(part)) throw error;
        this.stalled.add(part);
        this.tell();
        await new Promise((wake) => setTimeout(wake, rest));
      }
    }
  }

  /** @param {string} part */
  async download(part) {
    const answer = await fetch(new URL(this.parts[part].path, this.folder));
    if (!answer.ok) throw new Error(answer.statusText);
    this.stalled.delete(part);
    this.arrived[part] = 0;
    const counted = new TransformStream({
      transform: (chunk, onward) => {
        this.arrived[part] += chunk.length;
        if (this.awaited.has(part)) this.tell();
        onward.enqueue(chunk);
      },
    });
    const content = answer.body?.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"));
    return new Response(content).arrayBuffer();
  }

  tell() {
    const awaited = [...this.awaited];
    const sum = (/** @type {(part: string) => number} */ bytes) =>
      awaited.reduce((total, part) => total + bytes(part), 0);
    const share = sum((part) => this.arrived[part] ?? 0) / sum((part) => this.parts[part].bytes);
    report({
      progress: awaited.length ? share : undefined,
      stalled: awaited.some((part) => this.stalled.has(part)),
    });
  }
}
