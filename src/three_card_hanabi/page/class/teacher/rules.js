// The next round's rules: one set, or two for a split.

import { asChosen, placeOfRound, THREES, tryRules } from "../../chosen-rules.js";
import { h } from "../../dom.js";
import { openEditor } from "../../editor/dialog.js";
import { same } from "../../editor/draft.js";
import { recall, recallJson, remember } from "../../memory.js";
import { mayPass } from "../../transport/index.js";
import { rulesInUse } from "../../variants/summary.js";
import { say } from "../../words.js";
import { tableCount } from "../seat.js";
import { sideName } from "../wording.js";
import { button } from "./desk.js";
import { loading } from "./rounds.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** Until the teacher changes them, they are those of the last round that was no playtest. @type {(desk: Desk) => Api.VariantView[] | undefined} */
export function nextRuleSets({ board, rounds, usual }) {
  if (board.coming.length) return board.coming;
  const last = board.rounds.filter((it) => !it.playtest).at(-1);
  if (!last) return usual && [usual];
  return rounds.get(last.number)?.rule_sets.map((it) => it.ruleset);
}

/** @type {(sets: Api.VariantView[]) => object} */
const asBody = ([first, split]) => ({ ...asChosen(first), split: split && asChosen(split) });

/** @type {(desk: Desk) => string} */
const nextPlace = ({ board }) => placeOfRound(board.code, board.rounds.length + 1);

/** @type {(desk: Desk, sets: Api.VariantView[]) => Promise<void>} */
export const startRound = (desk, sets) =>
  desk.attempt("deal", () =>
    desk.ask("POST", "/rounds", recallJson(`rules:${nextPlace(desk)}`) ?? asBody(sets)),
  );

/** The browser keeps a choice until the server has it. @type {(desk: Desk, sets: Api.VariantView[]) => void} */
function choose(desk, sets) {
  remember(`rules:${nextPlace(desk)}`, JSON.stringify(asBody(sets)));
  sendUnsentRules(desk);
}

/** @param {Desk} desk */
export function sendUnsentRules(desk) {
  const entry = /** @type {const} */ (`rules:${nextPlace(desk)}`);
  if (!recallJson(entry)) return;
  desk.attempt(entry, async () => {
    for (let sent = recall(entry); sent; sent = recall(entry)) {
      await desk.ask("PUT", "/coming", JSON.parse(sent)).catch((error) => {
        if (!mayPass(error)) remember(entry, "");
        throw error;
      });
      if (recall(entry) === sent) remember(entry, "");
    }
  });
}

/** @type {(desk: Desk, sets: Api.VariantView[], index: number) => Promise<void>} */
async function edit(desk, sets, index) {
  const tried = await tryRules(asChosen(sets[index]));
  /** The other set may have been changed meanwhile, on another device. @param {Api.VariantView} made */
  const use = (made) =>
    choose(desk, Object.assign([...(nextRuleSets(desk) ?? sets)], { [index]: made }));
  openEditor(nextPlace(desk) + (index ? ":split" : ""), tried, use, THREES);
}

/** @type {(desk: Desk) => Child} */
export function rulesTab(desk) {
  const round = desk.board.rounds.length + 1;
  const sets = nextRuleSets(desk);
  if (!sets) return h("section.panel", {}, loading());
  const change = (/** @type {number} */ index) => () =>
    desk.attempt("edit", () => edit(desk, sets, index));
  if (sets.length > 1) {
    const half = (/** @type {Api.VariantView} */ set, /** @type {number} */ index) => {
      const letter = sideName(index);
      return h(
        "div.half",
        {},
        rulesInUse(say("page.teacher.half-will-use", { letter }), set),
        button(say("page.teacher.change-half", { letter }), change(index)),
      );
    };
    const unsplit = (/** @type {Api.VariantView} */ set, /** @type {number} */ index) =>
      button(say("page.teacher.only-half", { letter: sideName(index) }), () => choose(desk, [set]));
    return h(
      "section.panel",
      {},
      h("h2", {}, say("page.teacher.is-split", { round })),
      h("p.aside", {}, say("page.teacher.split-means")),
      h("div.halves", {}, sets.map(half)),
      same(sets[0], sets[1]) && h("p", {}, say("page.teacher.same-halves")),
      h("div.next", {}, sets.map(unsplit)),
    );
  }
  const [set] = sets;
  const talk = [false, true].map((talking) => ({ ...set, talking }));
  return [
    h(
      "section.panel",
      {},
      h("h2.unseen", {}, say("page.teacher.tab.rules")),
      rulesInUse(say("page.teacher.will-use", { round }), set),
      button(say("page.rules.title"), change(0), ""),
    ),
    h(
      "section.panel",
      { key: "split" },
      h("h2", {}, say("page.teacher.control-group")),
      tableCount(desk.students) < 2
        ? h("p", {}, say("page.teacher.split-needs"))
        : h(
            "div.next",
            {},
            button(say("page.teacher.split-talk"), () => choose(desk, talk), ""),
            button(say("page.teacher.split-other"), () => choose(desk, [set, set]), ""),
          ),
      h("p.aside", {}, say("page.teacher.split-means")),
    ),
  ];
}
