// The projector's countdown. It ends nothing by itself.

import { h } from "../../dom.js";
import { say } from "../../words.js";
import { asClock, secondsLeft } from "../countdown.js";
import { button } from "./desk.js";

const MINUTES = [2, 5, 8];

let tick = 0;

/** @type {(desk: import("./desk.js").Desk) => Shape} */
export function countdown(desk) {
  const set = (/** @type {number | null} */ seconds) =>
    desk.change("PUT", "/countdown", { seconds });
  const running = desk.board.countdown;
  if (!running) {
    const start = (/** @type {number} */ count) =>
      button(say("page.teacher.minutes", { count }), () => set(60 * count));
    return h("div.timer", {}, h("span", {}, say("page.teacher.countdown")), MINUTES.map(start));
  }
  const left = secondsLeft(running);
  clearTimeout(tick);
  if (left) tick = setTimeout(() => desk.draw(), 1000);
  return h(
    "div.timer",
    { key: "running" },
    h("b", { role: "timer" }, left ? asClock(left) : say("page.teacher.time-up")),
    button(say("page.teacher.add-minute"), () => set(secondsLeft(running) + 60)),
    button(say("page.teacher.stop-countdown"), () => set(null)),
  );
}
