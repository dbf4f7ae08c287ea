// Whether someone is in the middle of writing, so that the page does not change under their thumbs.

const PAUSE_TO_THINK = 10_000;

/** `stopped` hears when they finish, or fall still. @type {(stopped: () => void) => () => boolean} */
export function watchTyping(stopped) {
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    timer = 0;
    stopped();
  }

  addEventListener("input", (event) => {
    if (!(event instanceof InputEvent)) return; // A tick or a choice is over at once.
    clearTimeout(timer);
    timer = setTimeout(stop, PAUSE_TO_THINK);
  });
  addEventListener("submit", stop);
  return () => timer !== 0;
}
