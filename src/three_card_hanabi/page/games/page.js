// Your games: the recent ones, an average and a run of days, all kept in this browser.

import { hrefOf } from "../addresses.js";
import { openDialog } from "../dialogs/dialog.js";
import { find, h, show } from "../dom.js";
import { plainBar } from "../table/bar.js";
import { percent, say } from "../words.js";
import { dayName, dayOf, runOf } from "./days.js";
import { clearHistory, daysPlayed, finishedGames, shareOf, unfairBecause } from "./history.js";
import { scoreOfBest } from "./telling.js";

const SHOWN_AT_FIRST = 10;

export function gamesPage() {
  document.title = `${say("page.games.title")} · ${say("page.title")}`;
  addEventListener("storage", () => draw());
  draw();
}

function draw(most = SHOWN_AT_FIRST) {
  const games = finishedGames();
  const recent = [
    h("ol.panel.played", {}, games.slice(0, most).map(row)),
    h(
      "p.links",
      {},
      games.length > most &&
        h("button.link", { onclick: () => draw(games.length) }, say("page.games.show-all")),
      h("button.link", { onclick: askToClear }, say("page.games.clear")),
    ),
  ];
  const none = [
    h("p", {}, say("page.games.none")),
    h("a.button.main", { href: hrefOf("/") }, say("page.home")),
  ];
  show(
    plainBar(),
    h(
      "main.door.your-games",
      {},
      h("h1", { tabindex: -1 }, say("page.games.title")),
      games.length ? [figures(games), recent] : none,
      h("p.aside", {}, say("page.games.kept-here")),
    ),
  );
}

/** @param {Played[]} games */
function figures(games) {
  const shares = games.flatMap(({ result }) => (result && shareOf(result)) ?? []);
  const count = shares.length;
  const average = shares.reduce((sum, share) => sum + share, 0) / count;
  const run = runOf(daysPlayed());
  /** @type {(figure: Child, meaning: string) => Shape} */
  const figure = (figure, meaning) => h("p", {}, h("b", {}, figure), " ", meaning);
  return h(
    "div.sky.your-figures",
    {},
    count
      ? figure(percent(average), say("page.games.average", { count }))
      : figure("–", say("page.games.no-average")),
    figure(run, say("page.games.run", { count: run })),
  );
}

/** @param {Played} played */
function row({ day, started, hinted, result }) {
  if (!result) return null;
  const { review, kind, title, rulesChanged, best, team } = result;
  const share = shareOf(result);
  const leftOut = unfairBecause(result) ?? (best ? undefined : "page.games.no-best");
  const notes = [
    dayName(day ?? dayOf(new Date(started)), "medium"),
    team && say("page.games.team"),
    rulesChanged && say("page.games.other-rules"),
    hinted && say("page.games.hinted"),
    leftOut && say(leftOut),
  ];
  return h(
    "li",
    { key: review },
    h(
      "a",
      { href: hrefOf(`/r/${review}`), class: [leftOut && "left-out", share === 1 && "at-best"] },
      h("bdi", {}, title ?? say(`page.games.kind.${kind}`)),
      h("b", {}, scoreOfBest(result)),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    ),
  );
}

function askToClear() {
  const dialog = openDialog(say("page.games.clear"));
  function clear() {
    clearHistory();
    dialog.close();
    draw();
    find("h1")?.focus();
  }
  dialog.draw(
    h("p", {}, say("page.games.clear-means")),
    h("button.button", { onclick: clear }, say("page.games.clear-for-good")),
  );
}
