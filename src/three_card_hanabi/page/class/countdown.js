// The time that a round has left, by the server's clock.

/** @typedef {{ends_at: number, now: number}} Countdown */

/** When each runs out, by this device's clock. @type {WeakMap<Countdown, number>} */
const deadlines = new WeakMap();

/** It must first be asked as the countdown arrives. @type {(countdown: Countdown) => number} */
export function secondsLeft(countdown) {
  const now = Date.now() / 1000;
  const deadline = deadlines.get(countdown) ?? now + countdown.ends_at - countdown.now;
  deadlines.set(countdown, deadline);
  return Math.max(0, Math.round(deadline - now));
}

/** Such as 4:05. @type {(seconds: number) => string} */
export const asClock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
