// The projector's slides on a student's own screen, for a class that is not in one room.

import { h, show } from "../dom.js";
import { deadEnd } from "../screens/dead-end.js";
import { follow } from "../transport/index.js";
import { say } from "../words.js";
import { keepInTouch } from "./call.js";
import { DEBRIEF, loadSlideStyles, Projector } from "./projector.js";

/** The other slides say only what their own page does. */
class Follower extends Projector {
  /** @param {Api.FollowedSlide} followed */
  follow({ slide, ...rest }) {
    // A round needs them at their table.
    if (rest.rounds.at(-1)?.ended === false) return location.replace(`/c/${rest.code}`);
    const card = slide.card && { ...slide.card, next_rules: [] }; // The projector looks ahead.
    this.see(/** @type {Api.ClassBoard} */ ({ ...rest, slide: { ...slide, card } }));
  }

  draw() {
    if (this.board && this.board.slide.kind in DEBRIEF) return super.draw();
    cancelAnimationFrame(this.drawing);
    show(h("main.slide.alone", {}, h("h1", { role: "status" }, say("page.student.no-slide"))));
  }
}

/** @type {(code: string, key: string) => Promise<void>} */
export async function followSlides(code, key) {
  await loadSlideStyles();
  const follower = new Follower();
  follow(`/classes/${code}/slide`, key, {
    view: (/** @type {Api.FollowedSlide} */ followed) => follower.follow(followed),
    lost: () => follower.lose(),
    refused: deadEnd,
  });
  follower.keepFitting();
  keepInTouch();
}
