// A double tap presses one thing. Its second half never reaches whatever the first put there.

const WITHIN_MS = 500;
const WITHIN_PX = 24;

let byFinger = false;
let repeated = false;
/** @type {{tap: MouseEvent, control: Element, label: string} | undefined} */
let last;

/** Whether the tap being handled is a double tap's second, on the same button as its first. */
export const isRepeat = () => repeated;

/** A mouse counts its own clicks, but not every phone counts taps. @param {MouseEvent} tap */
function followsLast(tap) {
  if (!byFinger) return tap.detail > 1;
  return (
    !!last &&
    tap.timeStamp - last.tap.timeStamp < WITHIN_MS &&
    Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) < WITHIN_PX
  );
}

/** @param {MouseEvent} tap */
function hear(tap) {
  repeated = false;
  if (!tap.detail || !(tap.target instanceof Element)) return; // A key, or a script.
  const control =
    tap.target.closest("label")?.control ?? tap.target.closest("a, button, summary") ?? tap.target;
  // A redrawn button can be the same element, with another job.
  const label = control.getAttribute("aria-label") ?? control.textContent ?? "";
  repeated = followsLast(tap);
  if (repeated && last && (control !== last.control || label !== last.label)) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
    last.tap = tap;
  } else last = { tap, control, label };
}

addEventListener("click", hear, true);
addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    byFinger = pointerType !== "mouse";
  },
  true,
);
