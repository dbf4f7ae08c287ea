// What the whole room sees: one slide, chosen by the teacher. Its key can look, and nothing more.

import { languageButton } from "../dialogs/language.js";
import { h, show } from "../dom.js";
import { watchAddress } from "../public-address.js";
import { deadEnd } from "../screens/dead-end.js";
import { request } from "../transport/index.js";
import { explain, say, speakTo } from "../words.js";
import { secondsLeft } from "./countdown.js";
import { answersSlide } from "./slides/answers.js";
import { BotScores } from "./slides/bot-scores.js";
import { compareSlide } from "./slides/compare.js";
import { fit, turn } from "./slides/fit.js";
import { frame } from "./slides/frame.js";
import { joinSlide } from "./slides/join.js";
import { designSlide, playSlide } from "./slides/progress.js";
import { scoresSlide } from "./slides/scores.js";
import { variantSlide } from "./slides/variant.js";
import { followAsStaff } from "./staff-key.js";

const TICK = 250;

/** These need only the slide and the list of rounds. */
export const DEBRIEF = {
  scores: scoresSlide,
  answers: answersSlide,
  compare: compareSlide,
  variant: variantSlide,
};

/** @type {Record<Api.SlideView["kind"], (board: Api.ClassBoard, projector: Projector) => import("./slides/frame.js").Slide>} */
const SLIDES = { join: joinSlide, design: designSlide, play: playSlide, ...DEBRIEF };

export class Projector {
  /** @type {Api.ClassBoard | undefined} */
  board;
  /** @type {Api.Shared | undefined} */
  invitation;
  online = false;
  drawing = 0;
  bots = new BotScores(() => this.draw());
  /** Those left of the countdown, as last drawn. @type {number | null} */
  seconds = null;

  constructor() {
    addEventListener("new-address", () => this.board && this.invite(this.board.code));
  }

  /** @param {Api.ClassBoard} board */
  see(board) {
    // A server that has been away may be back at another address.
    if (!this.online || !this.invitation) this.invite(board.code);
    [this.board, this.online] = [board, true];
    this.bots.measureFor(board.slide.card);
    this.draw();
  }

  /** @param {string} code */
  async invite(code) {
    watchAddress();
    const asking = request("GET", `/classes/${code}/invitation`);
    this.invitation = /** @type {Api.Shared} */ (await asking.catch(() => this.invitation));
    this.draw();
  }

  lose() {
    this.online = false;
    if (this.board) this.draw();
    else showAlone(say("page.table.offline"));
  }

  /** @param {unknown} why */
  close(why) {
    if (this.board) showAlone(explain(why));
    else deadEnd(why);
    this.board = undefined;
    this.bots.measureFor(undefined);
  }

  keepFitting() {
    setInterval(() => this.tick(), TICK);
    addEventListener("resize", fit);
    document.fonts.addEventListener("loadingdone", fit);
  }

  tick() {
    if (this.board?.countdown && secondsLeft(this.board.countdown) !== this.seconds) this.draw();
    turn();
  }

  /** A large class makes news faster than it can be drawn. */
  draw() {
    this.seconds = this.board?.countdown ? secondsLeft(this.board.countdown) : null;
    cancelAnimationFrame(this.drawing);
    this.drawing = requestAnimationFrame(() => {
      const { board } = this;
      if (!board) return;
      show(frame(SLIDES[board.slide.kind](board, this), board, this));
      fit();
    });
  }
}

/** @type {(text: string) => void} */
const showAlone = (text) =>
  show(h("main.slide.alone", {}, h("h1", { role: "alert" }, text), languageButton()));

/** No other page needs them. @type {(name: string) => Promise<unknown>} */
const loadStyles = (name) =>
  new Promise((onload) => {
    const link = {
      rel: "stylesheet",
      href: `/page/style/slides/${name}.css`,
      onload,
      onerror: onload,
    };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

export const loadSlideStyles = () =>
  Promise.all(["frame", "progress", "debrief", "upright"].map(loadStyles));

/** @param {string} code */
export async function projectorPage(code) {
  await Promise.all([loadSlideStyles(), speakTo("projector")]);
  const projector = new Projector();
  followAsStaff("projector", code, {
    view: (board) => projector.see(board),
    lost: () => projector.lose(),
    refused: (why) => projector.close(why),
  });
  projector.keepFitting();
}
