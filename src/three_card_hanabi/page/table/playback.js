// Pausing the show of bots. They play on, and this screen follows them later, at their own pace.

/** Until it is paused, each view is shown as it is heard. @param {(view: Api.TableView) => void} show */
export function playback(show) {
  /** @type {{view: Api.TableView, heardAt: number}[]} */
  const unseen = [];
  let [behind, pausedAt, timer] = [0, 0, 0];

  function playOn() {
    clearTimeout(timer);
    while (unseen.length && !controls.paused) {
      const wait = unseen[0].heardAt + behind - performance.now();
      if (wait > 0) {
        timer = setTimeout(playOn, wait);
        return;
      }
      show(unseen.splice(0, 1)[0].view);
    }
  }

  const controls = {
    paused: false,
    /** @param {Api.TableView} view */
    hear(view) {
      unseen.push({ view, heardAt: performance.now() });
      playOn();
    },
    toggle() {
      if (controls.paused) behind += performance.now() - pausedAt;
      pausedAt = performance.now();
      controls.paused = !controls.paused;
      playOn();
    },
    stop: () => clearTimeout(timer),
  };
  return controls;
}
