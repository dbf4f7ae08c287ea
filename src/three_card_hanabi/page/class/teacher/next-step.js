// The main button. One that starts a round, or projects what students wrote, first leads to the tab
// where that can be read. So a second click on "End round", however slow, does neither.

import { h } from "../../dom.js";
import { say } from "../../words.js";
import { tableCount } from "../seat.js";
import { rulesName } from "../wording.js";
import { endRound } from "./ending.js";
import { openExport, projectorAddress } from "./keeping.js";
import { isAt, placeOfSlide } from "./place.js";
import { comparable, project } from "./projecting.js";
import { answersTo, questionNumber, tablesOf, verdictCount } from "./rounds.js";
import { nextRuleSets, startRound } from "./rules.js";
import { openStudio, playable, startPlaytest, studioProgress } from "./studio.js";
import { progressOf } from "./tables.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** Without `take`, it cannot be taken yet. @typedef {{label: string, hint?: string, take?: () => unknown}} Step */

/** Phones do not tell a double tap from two taps, so a new step waits this long. */
const DOUBLE_TAP = 400;

let shown = { label: "", ready: true };

/** @param {Desk} desk */
export function mainButton(desk) {
  const { label, hint, take } = nextStep(desk);
  if (label !== shown.label) {
    const next = { label, ready: !shown.label };
    shown = next;
    setTimeout(() => {
      next.ready = true;
      desk.draw();
    }, DOUBLE_TAP);
  }
  const waiting = !take || desk.asking.size > 0;
  const onclick = () => shown.ready && !desk.asking.size && take?.();
  return h(
    "div.next-step",
    {},
    h("p", {}, desk.asking.has("deal") ? say("page.teacher.hint.dealing") : hint),
    h(
      "button.button.main",
      { class: !waiting && "at-hand", "aria-disabled": waiting || !shown.ready, onclick },
      label,
    ),
  );
}

/** @type {(desk: Desk) => Step} */
function nextStep(desk) {
  const { board, place } = desk;
  const { rounds, latest, tables } = board;
  if (board.playing && latest) {
    const label = say("page.teacher.end", { round: latest.number });
    const hint = progressOf(Object.values(tables), latest);
    return { label, hint, take: () => endRound(desk) };
  }
  if (!desk.students.length && !rounds.length) {
    const take = () => open(projectorAddress(desk), "_blank");
    return { label: say("page.teacher.project"), hint: say("page.teacher.hint.join"), take };
  }
  if (board.designing && place.tab !== "studio") {
    const take = () => desk.go({ tab: "studio" });
    return { label: say("page.teacher.read-variants"), hint: studioProgress(desk), take };
  }
  if (place.tab === "studio") return inTheStudio(desk);
  if (place.tab === "rules" || !rounds.length) return start(desk);
  return projectWhatIsRead(desk) ?? debrief(desk) ?? afterTheDebrief(desk);
}

/** @type {(desk: Desk) => Step} */
function start(desk) {
  const sets = nextRuleSets(desk);
  const [rules, other] = sets?.map((it) => rulesName(it, 40)) ?? [];
  const hint = other ? "page.teacher.hint.start-split" : "page.teacher.hint.start";
  return {
    label: say("page.teacher.start", { round: desk.board.rounds.length + 1 }),
    hint: sets && say(hint, { count: tableCount(desk.students), rules, other }),
    take: sets && (() => startRound(desk, sets)),
  };
}

/** @type {(desk: Desk) => Step} */
function inTheStudio(desk) {
  const ready = playable(desk).length > 0;
  if (!desk.board.designing && !ready) {
    const hint = say("page.teacher.hint.studio");
    return { label: say("page.teacher.open-studio"), hint, take: () => openStudio(desk, true) };
  }
  return {
    label: say("page.teacher.start-playtest"),
    hint: studioProgress(desk),
    take: ready ? () => startPlaytest(desk) : undefined,
  };
}

/** @type {(desk: Desk) => Step | undefined} */
function projectWhatIsRead(desk) {
  const { board, place } = desk;
  const { tab, round, question } = place;
  if (tab !== "answers" || isAt(place, placeOfSlide(board))) return undefined;
  const read = desk.rounds.get(round);
  if (!read) return { label: say("page.teacher.loading") };
  const hint = say("page.teacher.hint.project");
  const take = () =>
    project(desk, { kind: question === null ? "variant" : "answers", round, question });
  if (question === null) return { label: say("page.teacher.project-cards"), hint, take };
  return answersTo(tablesOf(read), question).length
    ? { label: say("page.teacher.project-answers"), hint, take }
    : { label: say("page.teacher.project-question"), hint: say("page.teacher.no-answers"), take };
}

/** What follows the slide that is up: its pages, a playtest's cards, each question that has answers, the comparison. @type {(desk: Desk) => Step | undefined} */
function debrief(desk) {
  const { slide } = desk.board;
  const round = slide.round && desk.rounds.get(slide.round);
  if (slide.page + 1 < slide.pages) return turnPage(desk);
  if (!round || !["scores", "variant", "answers"].includes(slide.kind)) return undefined;
  const tables = tablesOf(round);
  const read = (/** @type {number | null} */ question) => () =>
    desk.go({ tab: "answers", round: round.number, question });
  if (round.playtest && slide.kind === "scores") {
    const hint = say("page.teacher.verdicts-in", verdictCount(tables));
    return { label: say("page.teacher.read-verdicts"), hint, take: read(null) };
  }
  const counts = round.questions.map((_, question) => answersTo(tables, question).length);
  const last = slide.kind === "answers" ? Number(slide.question) : -1;
  const next = counts.findIndex((count, question) => count > 0 && question > last);
  if (next >= 0) {
    return {
      label: say("page.teacher.read-answers", { question: questionNumber(round, next) }),
      hint: say("page.teacher.hint.answers", { count: counts[next] }),
      take: read(next),
    };
  }
  if (round.playtest || !comparable(desk.board)) return undefined;
  const take = () => project(desk, { kind: "compare" });
  return { label: say("page.teacher.compare"), hint: say("page.teacher.hint.compare"), take };
}

/** @type {(desk: Desk) => Step} */
function turnPage(desk) {
  const { kind, round, question, page, pages } = desk.board.slide;
  const take = () => project(desk, { kind, round, question, page: page + 1, clear: false });
  if (kind === "variant") {
    return { label: say("page.teacher.next-card"), hint: say("page.teacher.hint.card"), take };
  }
  return { label: say("page.teacher.project-page", { page: page + 2, pages }), take };
}

/** @type {(desk: Desk) => Step} */
function afterTheDebrief(desk) {
  const { rounds, latest, slide } = desk.board;
  const reseated = slide.kind === "join";
  if (latest?.playtest && !reseated) {
    const hint = say("page.teacher.hint.done");
    return { label: say("page.teacher.finish"), hint, take: () => openExport(desk) };
  }
  const compared = slide.kind === "compare" || Number(latest?.rule_sets.length) > 1;
  if (compared && !reseated) {
    const take = () => desk.go({ tab: "studio" });
    return { label: say("page.teacher.to-studio"), hint: say("page.teacher.hint.or-round"), take };
  }
  return {
    label: say("page.teacher.set-up", { round: rounds.length + 1 }),
    hint: say("page.teacher.hint.set-up"),
    take: () => desk.go({ tab: "rules" }),
  };
}
