// The top of the ending: the score beside the deal's best, and what it means to the player.

import { firework } from "../art.js";
import { h } from "../dom.js";
import { dayName, today } from "../games/days.js";
import { playedAt } from "../games/history.js";
import { remarks, wayToToday } from "../games/telling.js";
import { modeOf } from "../modes.js";
import { say, sayWith } from "../words.js";
import { scoreOutOf, sky } from "./sky.js";

const BEST_VERDICT = 4;

/** @type {(sitting: Sitting) => boolean} */
export const reachedBest = ({ view, deal }) => !!deal?.best_score && view.score === deal.best_score;

/** @param {Api.TableView} view */
const wasTaught = (view) => modeOf(view).guided && !!view.seat;

/** @type {(sitting: Sitting) => string} */
export function aboutBest(sitting) {
  if (wasTaught(sitting.view)) return say("page.ending.only-learning");
  const best = sitting.deal?.best_score;
  if (best == null) return "";
  return say(reachedBest(sitting) ? "page.ending.reached-best" : "page.ending.best", { best });
}

/** @type {(sitting: Sitting) => Shape} */
export function result(sitting) {
  const { view, deal } = sitting;
  const { score, ending, sealed } = view;
  // Until the deal's best is known to be unknown, the rules' top score does not stand in for it.
  const toCome = sealed || deal === undefined;
  const most = toCome ? 0 : (deal?.best_score ?? view.max_score);
  const reached = reachedBest(sitting);
  const judged = most > 0 && (reached || ending?.reason !== "stopped");
  /** @type {Api.Colour[]} */
  const bursts = reached ? ["yellow", "blue"] : [];
  return sky(
    view,
    h(
      "div.celebration",
      {},
      bursts.map((colour) => h(`div.burst.${colour}`, {}, firework(colour, 4, 4))),
    ),
    h(
      "p.verdict",
      {},
      wasTaught(view)
        ? say("page.ending.learned")
        : judged && say(`page.ending.verdict.${Math.floor((score / most) * BEST_VERDICT)}`),
    ),
    h(
      "h1",
      { tabindex: -1 },
      most >= Math.max(score, 1)
        ? scoreOutOf({ ...view, max_score: most })
        : sayWith("page.ending.points", { count: score, score: h("b", {}, score) }),
    ),
    h("p.about-best", {}, aboutBest(sitting)),
    h("p.reason", {}, ending?.text),
  );
}

/** For a day's deal or a friend's. @type {(view: Api.TableView) => Child} */
export function howItWent(view) {
  const played = playedAt(view);
  if (!played || !view.ending?.review) return null;
  const { day, rival } = played;
  const text = remarks(played, view.score, rival);
  const heading = day && h("b", {}, say("page.daily.of", { date: dayName(day) }));
  const other = day && day !== today() && h("span.other-day", {}, wayToToday());
  return (heading || text) && h("p.how-it-went", {}, heading, text, other);
}
