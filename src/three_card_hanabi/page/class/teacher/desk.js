// What the teacher's page knows, and how it asks for a change. The server holds the lesson's state,
// so two devices agree. Only the place on the page is this device's own.

import { openDialog } from "../../dialogs/dialog.js";
import { followTunnelOfClass } from "../../dialogs/new-address.js";
import { find, h, oneTap } from "../../dom.js";
import { watchAddress } from "../../public-address.js";
import { NoAnswerYet, Refused, request } from "../../transport/index.js";
import { explain, say } from "../../words.js";
import { secondsLeft } from "../countdown.js";
import { keepPlace, keptPlace, moved, placeAfter, stageOf } from "./place.js";
import { Rounds } from "./rounds.js";

export class Desk {
  online = true;
  trouble = "";
  closed = false;
  /** Whether this device has asked for the class to be deleted. */
  deleting = false;
  rounds = new Rounds(this);
  /** The changes that are on their way. @type {Set<string>} */
  asking = new Set();
  /** The server's own rules. @type {Api.VariantView | undefined} */
  usual;
  /** The secret link. Safari copies only in the tap itself, so it is fetched beforehand. @type {Api.Shared | undefined} */
  secret;
  /** A dialog that keeps up with the class. @type {{draw(): void, close(): void} | undefined} */
  dialog;
  /** What is typed in the search for a student. */
  sought = "";
  frame = 0;

  /** @param {string} key @param {Api.ClassBoard} board @param {(desk: Desk) => void} paint */
  constructor(key, board, paint) {
    this.key = key;
    this.board = board;
    this.paint = paint;
    const { place, scrollY } = keptPlace(board);
    this.place = place;
    /** Done once the page is next drawn whole. @type {(() => void) | undefined} */
    this.scroll = () => scrollTo(0, scrollY);
    addEventListener("pagehide", () => keepPlace(this.board, this.place));
    followTunnelOfClass(board.code, () => {
      this.secret = undefined;
      this.prepare().catch(() => {});
    });
  }

  get students() {
    return Object.values(this.board.students);
  }

  /** A table with paper cards may well put its phone down. */
  get away() {
    return this.students.filter((it) => it.away && it.group);
  }

  /** @param {Api.ClassBoard} board */
  see(board) {
    if (stageOf(board) !== stageOf(this.board)) {
      this.dialog?.close(); // Its question was about a moment that has passed.
      this.trouble = "";
      scrollTo(0, 0);
    }
    const [slide, was] = [board.slide, this.board.slide];
    if (slide.kind === "variant" && (was.kind !== "variant" || slide.page !== was.page)) {
      this.scroll = () => find(".rule-set.projected")?.scrollIntoView();
    }
    // Dropping a round renumbers the later ones.
    if (board.rounds.length < this.board.rounds.length) this.rounds = new Rounds(this);
    if (board.countdown) secondsLeft(board.countdown); // Sets its clock, whichever tab is open.
    this.place = placeAfter(this.place, this.board, board);
    [this.board, this.online] = [board, true];
    this.prepare().catch(() => {}); // It is tried again with the next board.
    this.draw();
  }

  lose() {
    [this.online, this.secret] = [false, undefined]; // The server may return at another address.
    this.draw();
  }

  async prepare() {
    if (this.usual && this.secret) return;
    watchAddress();
    this.usual ??= await request("POST", "/rules", {});
    this.draw();
    this.secret ??= /** @type {Api.Shared} */ (await this.ask("GET", "/remote"));
    this.draw();
  }

  /** @param {Partial<import("./place.js").Place>} place */
  go(place) {
    this.place = moved(this.place, place, this.board);
    this.trouble = "";
    this.dialog?.close();
    scrollTo(0, 0);
    this.draw();
  }

  /** Once a frame at most, since a hundred tables move often. */
  draw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (this.closed) return;
      this.paint(this);
      this.dialog?.draw();
      if (find(".loading")) return;
      this.scroll?.();
      this.scroll = undefined;
    });
  }

  /** The class is no more. */
  close() {
    this.closed = true;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  /** @type {(method: string, path: string, body?: object) => Promise<unknown>} */
  ask(method, path, body) {
    return request(method, `/classes/${this.board.code}${path}`, body, this.key);
  }

  /** Does it, or says why not. A second tap while it is under way does nothing. @type {(name: string, action: () => Promise<unknown>) => Promise<void>} */
  async attempt(name, action) {
    if (this.asking.has(name)) return;
    this.asking.add(name);
    this.draw();
    this.trouble = await action().then(() => "", whyNot);
    this.asking.delete(name);
    this.draw();
  }

  /** @type {(method: string, path: string, body?: object) => Promise<void>} */
  change(method, path, body) {
    return this.attempt(JSON.stringify([method, path, body]), () => this.ask(method, path, body));
  }

  /** @type {(title: string, content: () => Child) => void} */
  open(title, content) {
    this.dialog?.close();
    const { draw, close } = openDialog(title);
    draw(content());
    const element = [...document.querySelectorAll("dialog")].at(-1);
    this.dialog = { draw: () => element?.open && draw(content()), close };
  }

  /** A dialog's button, which closes it. @type {(label: string, act: () => unknown, kind?: string) => Shape} */
  choice(label, act, kind) {
    const choose = () => {
      this.dialog?.close();
      act();
    };
    return button(label, choose, kind ?? "");
  }

  /** @type {(title: string, consequence: () => Child, yes: string, act: () => unknown, kind?: string) => void} */
  confirm(title, consequence, yes, act, kind = "main") {
    this.open(title, () => [
      h("p", {}, consequence()),
      this.choice(yes, act, kind),
      this.choice(say("page.teacher.cancel"), () => {}),
    ]);
  }
}

/** It stays up once the line is back, so it does not say that the server is out of reach. @param {unknown} error */
const whyNot = (error) =>
  error instanceof Refused || error instanceof NoAnswerYet
    ? explain(error)
    : say("page.teacher.not-done");

/** @type {(label: string, act: () => unknown, kind?: string) => Shape} */
export const button = (label, act, kind = "small") =>
  h("button.button", { class: kind, onclick: oneTap(act) }, label);

/** @type {(label: string, on: boolean, act: () => unknown) => Shape} */
export const toggle = (label, on, act) =>
  h("button.button.small", { "aria-pressed": on, onclick: oneTap(act) }, label);
