// What the browser would not store, because its storage is blocked or full. It is kept in the
// tab's history instead, which outlasts a reload and which no other site can read.

/** Safari refuses a page that changes its history many times a second. */
const REST = 400;

/** @type {Record<"localStorage" | "sessionStorage", Record<string, string>>} */
export const standIns = history.state?.standIns ?? { localStorage: {}, sessionStorage: {} };
let timer = 0;

export const hasStandIns = () =>
  Object.values(standIns).some((entries) => Object.values(entries).some(Boolean));

export function keepStandIns() {
  if (!timer) return;
  clearTimeout(timer);
  timer = 0;
  history.replaceState({ standIns }, "");
}

export function keepStandInsSoon() {
  timer ||= setTimeout(keepStandIns, REST);
}
