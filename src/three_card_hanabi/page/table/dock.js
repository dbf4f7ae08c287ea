// Under the thumb: whose turn it is and what just happened, or the move being chosen.

import { hrefOf } from "../addresses.js";
import { icon, shape } from "../art.js";
import { h } from "../dom.js";
import { challengeAfter } from "../games/link.js";
import { modeOf } from "../modes.js";
import { colourName, letterOf, say, sayWith, sentences, shortName } from "../words.js";
import { openHands } from "./sight.js";
import { cluesSinceYourPlay, inTwoSteps, isClueTo, steps } from "./turns.js";

/** @type {(sitting: Sitting) => Shape} */
export function dock(sitting) {
  const { view, picked } = sitting;
  const ours = view.seat !== null && view.to_move === view.seat;
  return h(
    "section.dock",
    { "aria-label": say("page.dock.label"), class: ours && "ours" },
    picked ? choosing(sitting, picked) : waiting(sitting),
  );
}

/** @type {(view: Api.TableView) => string} */
export function whoseTurn({ to_move, seat, players }) {
  if (!to_move) return say("page.dock.over");
  return to_move === seat
    ? say("page.dock.your-turn")
    : say("page.dock.their-turn", { name: shortName(players[to_move - 1].name) });
}

/** @type {(sitting: Sitting) => Child} */
function waiting({ view, ask, pick, passOn }) {
  const { seat, history } = view;
  if (seat && view.players[seat - 1].bot) {
    const onclick = () => ask("DELETE", `/seats/${seat}/stand-in`);
    return [
      h("h2", {}, say("page.dock.bot-has-seat")),
      h("button.button.main", { onclick }, say("page.dock.take-back")),
    ];
  }
  if (passOn && view.to_move && view.to_move !== seat) {
    const pass = say(openHands(view) ? "page.pass.pass-openly" : "page.pass.pass", {
      name: shortName(view.players[view.to_move - 1].name),
    });
    return [
      h("div.latest", {}, h("p", {}, history.at(-1)?.text)),
      h("button.button.main", { onclick: passOn }, pass),
    ];
  }
  async function hint() {
    /** @type {Api.Hint | undefined} */
    const answer = await ask("GET", "/hint");
    const option = view.options?.find(({ move }) => move === answer?.move);
    if (option) pick({ seat: option.seat, id: option.ids[0], move: option.move, why: answer?.why });
  }
  const { guided } = modeOf(view);
  const corner = guided
    ? h("a.aside.corner-link", { href: hrefOf(challengeAfter(view) ?? "/") }, say("page.dock.skip"))
    : view.hints && h("button.aside.corner-link", { onclick: hint }, say("page.dock.hint"));
  if (view.tip) return [h("h2", {}, whoseTurn(view)), corner, h("p", {}, view.tip)];
  const hadTurn = history.some((turn) => turn.seat === seat && (turn.card || !inTwoSteps(view)));
  const newcomer = !guided && view.game === 1 && !hadTurn;
  const advice = seat
    ? newcomer && view.to_move === seat && firstAdvice(view)
    : say("page.dock.watching");
  const latest = latestMoves(view, advice ? 1 : 2);
  return [
    h("h2", {}, whoseTurn(view)),
    corner,
    inTwoSteps(view) && seat && view.to_move === seat && steps(view),
    h(
      "div.latest",
      {},
      latest.map((turn) => h("p", { key: history.indexOf(turn) }, turn.text, meaning(turn))),
      advice && h("p.advice", {}, advice),
    ),
  ];
}

/** @type {(view: Api.TableView, lines: number) => Api.TurnView[]} */
function latestMoves(view, lines) {
  // Once a clued hand has lost a card, the clue's letters point to the wrong ones.
  const last = view.history.at(-1);
  const outdated = last?.card && isClueTo(view.history.at(-2), last.seat);
  const latest = view.history.slice(outdated ? -1 : -lines);
  if (view.to_move !== view.seat) return latest;
  // On your turn, clues to you matter more than whatever came after them.
  const toYou = cluesSinceYourPlay(view).filter((turn) => turn.means || inTwoSteps(view));
  const others = latest.filter((turn) => !toYou.includes(turn));
  const room = Math.max(lines - toYou.length, 0);
  const shown = [...toYou.slice(-2), ...others.slice(Math.max(others.length - room, 0))];
  return view.history.filter((turn) => shown.includes(turn));
}

/** Of a bot's clue to you. @type {(turn: {means?: string}) => Child} */
export const meaning = ({ means }) => means && [" ", h("b.means", {}, means)];

/** It offers only what can be done now. @type {(view: Api.TableView) => string} */
function firstAdvice(view) {
  if (inTwoSteps(view)) return say(view.must_clue ? "page.dock.only-clue" : "page.dock.only-play");
  const { options = [], rules } = view;
  const can = (/** @type {Api.MoveOption["kind"]} */ kind) =>
    options.some((it) => it.kind === kind && !it.why_not);
  if (can("clue")) return say(can("discard") ? "page.dock.any-move" : "page.dock.clue-or-play");
  return sentences([
    say(rules.clue_tokens ? "page.dock.no-clue-now" : "page.dock.no-clues"),
    say(can("discard") ? "page.dock.play-or-discard" : "page.dock.only-play"),
  ]);
}

/** @type {(view: Api.TableView, picked: Picked) => Api.MoveOption[]} */
export function movesFor(view, picked) {
  // A clue that marks nothing, where the rules have those, is offered from any card in the hand.
  return (view.options ?? [])
    .filter(({ seat, ids }) => seat === picked.seat && (ids.includes(picked.id) || !ids.length))
    .sort((one, other) => Number(!one.ids.length) - Number(!other.ids.length));
}

/** @type {(sitting: Sitting, picked: Picked) => Child} */
function choosing({ view, pick, confirm }, picked) {
  const options = movesFor(view, picked);
  const chosen = options.find((option) => option.move === picked.move);
  const whyNot = (chosen ?? options.find((option) => !option.why_not) ?? options[0])?.why_not;
  const button = (/** @type {Api.MoveOption} */ option) =>
    h(
      "button.button.option",
      {
        key: option.move,
        class: [
          typeof option.about === "string" && option.about,
          option.why_not && "barred",
          view.tip && !option.why_not && option !== chosen && "beckoning",
        ],
        "aria-pressed": option === chosen,
        onclick: () => pick({ seat: picked.seat, id: picked.id, move: option.move }),
      },
      label(option),
    );
  return [
    whyNot && view.tip && h("p.tip", {}, view.tip),
    h(
      "div.prompt",
      {},
      h(
        "p",
        { id: "prompt", class: whyNot && "why-not" },
        whyNot ?? picked.why ?? prompt(view, picked, chosen),
      ),
      h(
        "button.round",
        { "aria-label": say("page.dock.cancel"), onclick: () => pick(null) },
        icon("close"),
      ),
    ),
    h(
      "div.options",
      { role: "group", "aria-labelledby": "prompt" },
      options.map(button),
      h(
        "button.button.main",
        { disabled: !chosen || !!whyNot, onclick: confirm },
        say("page.dock.confirm"),
      ),
    ),
  ];
}

/** @type {(option: Api.MoveOption) => Child} */
function label({ kind, about, ids }) {
  if (kind !== "clue") return say(kind === "play" ? "page.dock.play" : "page.dock.discard");
  const feature = typeof about === "string" ? [shape(about), colourName(about)] : about;
  return ids.length ? feature : sayWith("page.dock.none", { feature });
}

/** @type {(view: Api.TableView, picked: Picked, chosen?: Api.MoveOption) => string} */
function prompt(view, { seat, id }, chosen) {
  const player = view.players[seat - 1];
  const name = shortName(player.name);
  const calls = player.bot && !player.remote && !openHands(view);
  if (chosen?.says) {
    const neverAsked = movesFor(view, { seat, id }).length === 1;
    const tell = say("page.dock.tell", { name, clue: chosen.says });
    return sentences([tell, calls && neverAsked && say("page.dock.bot-will-play")]);
  }
  if (seat !== view.seat) {
    const { clue_about } = view.rules;
    const which =
      clue_about === "either" ? "page.dock.which-clue" : `page.dock.clue-about.${clue_about}`;
    return say(calls ? "page.dock.clue-a-bot" : which, { name });
  }
  const letter = letterOf(view.hands?.[seat - 1].findIndex((held) => held.id === id) ?? 0);
  if (!chosen) return say("page.dock.which-move", { letter });
  if (chosen.kind === "play") return say("page.dock.will-play", { letter });
  if (!view.rules.clue_tokens) return say("page.dock.will-only-discard", { letter });
  const full = view.clue_tokens === view.rules.clue_tokens;
  return say(full ? "page.dock.will-discard-in-vain" : "page.dock.will-discard", { letter });
}
