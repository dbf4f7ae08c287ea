// A strip above the page, for a student who is not where the class is: what is on, and the way there.

import { icon } from "../art.js";
import { find, h, render } from "../dom.js";
import { keyOfThisTab, recallJson, remember, seatsInThisBrowser } from "../memory.js";
import { cameThroughTunnel } from "../public-address.js";
import { follow } from "../transport/index.js";
import { say, spacedCode } from "../words.js";
import { reseated } from "./seat.js";

const SCHOOL_DAY = 12 * 60 * 60 * 1000;

/** @type {(code: string) => void} */
export const noteAttendance = (code) =>
  remember("attending", JSON.stringify({ code, at: Date.now() }));

export const forgetAttendance = () => remember("attending", "");

/** What the class wants them for, if anything. @type {(key: string, view: Api.StudentView) => string} */
export function callOf(key, view) {
  if (view.waiting) return "";
  if (view.playing) return say("page.call.round", { round: view.round });
  if (view.designing) return say("page.call.design");
  const change = reseated(key, view);
  return change ? say(`page.call.new-${change}`) : "";
}

/** With no `wayThere`, it goes. @type {(call: string, wayThere?: Child) => void} */
export function showCall(call, wayThere) {
  if (!wayThere) return find(".class-call")?.remove();
  const strip = find(".class-call") ?? document.createElement("nav");
  strip.className = call ? "class-call calling" : "class-call";
  strip.setAttribute("aria-label", say("page.call.label"));
  if (!strip.isConnected) document.body.prepend(strip);
  render(strip, h("p", { role: "status" }, call), wayThere);
}

/** On any other page, such as a review. Following the class also keeps them from being marked away. */
export function keepInTouch() {
  /** @type {{code: string, at: number} | undefined} */
  const attended = recallJson("attending");
  if (!attended || Date.now() - attended.at > SCHOOL_DAY) return;
  const { code } = attended;
  const keys = new Set(seatsInThisBrowser(code).map(({ key }) => key));
  const key = keyOfThisTab(code) ?? (keys.size === 1 ? [...keys][0] : undefined);

  function leave() {
    stop?.();
    forgetAttendance();
    showCall("");
  }

  function draw(call = "") {
    const label = call ? say("page.call.go") : say("page.call.back", { code: spacedCode(code) });
    showCall(call, [
      h("a.button.small", { href: `/c/${code}` }, label),
      h("button.round", { "aria-label": say("page.call.hide"), onclick: leave }, icon("close")),
    ]);
  }

  const stop = key
    ? follow(`/classes/${code}`, key, {
        view: (/** @type {Api.StudentView} */ view) => draw(callOf(key, view)),
        lost: () => cameThroughTunnel && draw(say("page.call.lost")),
        refused: leave,
      })
    : undefined;
  draw();
}
