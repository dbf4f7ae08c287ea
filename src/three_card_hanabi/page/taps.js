// A tap shows at once that it was taken. A double tap presses one thing: its second half never
// reaches whatever the first put there.

const WITHIN_MS = 500;
const WITHIN_PX = 24;

let byFinger = false;
let repeated = false;
/** @type {{tap: MouseEvent, control: Element, label: string} | undefined} */
let last;

/** Whether the tap being handled is a double tap's second, on the same button as its first. */
export const isRepeat = () => repeated;

/** @param {Event} event A click, or the sending of a form. */
const controlOf = (event) =>
  /** @type {Element | null} */ (
    /** @type {SubmitEvent} */ (event).submitter ?? event.currentTarget
  );

/** @param {Event} event */
export const isBusy = (event) => !!controlOf(event)?.hasAttribute("data-busy");

/** If the handler returns a promise, its button looks busy until that settles. @param {Function} handler */
export const showingBusy = (handler) => (/** @type {Event} */ event) => {
  const [control, wasBusy] = [controlOf(event), isBusy(event)];
  const outcome = handler(event);
  if (wasBusy || !(outcome instanceof Promise)) return outcome;
  control?.setAttribute("data-busy", "");
  return outcome.finally(() => control?.removeAttribute("data-busy"));
};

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
