// One set of rules, and the lab's latest word on them.

import { stream } from "../transport/index.js";
import { explain, say } from "../words.js";

export class Study {
  /** @type {Api.Report} */
  report = { state: "working", bounds: {}, bots: {}, people: null, silence: null };
  trouble = "";
  stopper = new AbortController();

  /** @param {Api.TriedRules} tried @param {() => void} changed */
  constructor(tried, changed) {
    this.tried = tried;
    this.changed = changed;
    this.listen();
  }

  get busy() {
    return this.report.state === "working" || this.report.state === "waiting";
  }

  get isUsual() {
    return !this.tried.changed_rules.length;
  }

  get name() {
    return say(this.isUsual ? "page.lab.usual" : "page.lab.yours");
  }

  /** What stands in for a figure that has not come. */
  get blank() {
    return this.busy ? "…" : "–";
  }

  /** The server goes on from wherever it had got to. */
  start() {
    this.stopper = new AbortController();
    [this.report, this.trouble] = [{ ...this.report, state: "working" }, ""];
    this.listen();
    this.changed();
  }

  listen() {
    const { signal } = this.stopper;
    const hear = (/** @type {Api.Report} */ report) => {
      this.report = report;
      this.changed();
    };
    stream("/lab", { rules: this.tried.rules }, signal, hear)
      .catch((error) => {
        if (!signal.aborted) this.trouble = explain(error);
      })
      .then(() => {
        if (signal === this.stopper.signal && this.busy) hear({ ...this.report, state: "stopped" });
      });
  }

  stop() {
    this.stopper.abort();
  }
}
