// Under the thumb: whose turn it is and what just happened, or the move being chosen.

import { icon, shape } from "../art.js";
import { h } from "../dom.js";
import { modeOf } from "../modes.js";
import { cards, colours, pass as passWords, dock as words } from "../words.js";

/** @type {(sitting: Sitting) => Shape} */
export function dock(sitting) {
  const { view, picked } = sitting;
  const ours = view.seat !== null && view.to_move === view.seat;
  return h(
    "section.dock",
    { "aria-label": words.label, class: ours && "ours" },
    picked ? choosing(sitting, picked) : waiting(sitting),
  );
}

/** @type {(view: View) => string} */
export function whoseTurn({ to_move, seat, players }) {
  if (!to_move) return words.over;
  return to_move === seat ? words.yourTurn : words.theirTurn(players[to_move - 1].name);
}

/** @type {(sitting: Sitting) => Child} */
function waiting({ view, ask, pick, passOn }) {
  const { seat, history } = view;
  if (seat && view.players[seat - 1].bot) {
    const onclick = () => ask("DELETE", `/seats/${seat}/stand-in`);
    return [h("h2", {}, words.botHasSeat), h("button.button.main", { onclick }, words.takeBack)];
  }
  if (passOn && view.to_move && view.to_move !== seat) {
    const pass = passWords.pass(view.players[view.to_move - 1].name);
    return [
      h("div.latest", {}, h("p", {}, history.at(-1)?.text)),
      h("button.button.main", { onclick: passOn }, pass),
    ];
  }
  async function hint() {
    /** @type {{move: string, why: string} | undefined} */
    const answer = await ask("GET", "/hint");
    const option = view.options?.find(({ move }) => move === answer?.move);
    if (option) pick({ seat: option.seat, id: option.ids[0], ...answer });
  }
  const { guided } = modeOf(view);
  const skip = h("a.aside.corner-link", { href: "/" }, words.skip);
  const corner = guided
    ? skip
    : view.hints && h("button.aside.corner-link", { onclick: hint }, words.hint);
  if (view.tip) return [h("h2", {}, whoseTurn(view)), corner, h("p", {}, view.tip)];
  const newcomer = !guided && view.game === 1 && !history.some((turn) => turn.seat === seat);
  const advice = seat ? newcomer && view.to_move === seat && firstAdvice(view) : words.watching;
  // Once a clued hand has lost a card, the clue's letters point to the wrong ones.
  const last = history.at(-1);
  const outdated = last?.card && history.at(-2)?.move.startsWith(`clue ${last.seat}`);
  const latest = history.slice(advice || outdated ? -1 : -2);
  return [
    h("h2", {}, whoseTurn(view)),
    corner,
    h(
      "div.latest",
      {},
      latest.map((turn) => h("p", { key: history.indexOf(turn) }, turn.text)),
      advice && h("p.advice", {}, advice),
    ),
  ];
}

/** It offers only what can be done now. @type {(view: View) => string} */
function firstAdvice({ options = [], rules }) {
  const can = (/** @type {Kind} */ kind) => options.some((it) => it.kind === kind && !it.why_not);
  if (can("clue")) return words.how(can("discard"));
  return words.howWithoutClues(can("discard"), rules.clue_tokens > 0);
}

/** @type {(sitting: Sitting, picked: Picked) => Child} */
function choosing({ view, pick, confirm }, picked) {
  // A clue that marks nothing, where the rules have those, is offered from any card in the hand.
  const options = (view.options ?? [])
    .filter(({ seat, ids }) => seat === picked.seat && (ids.includes(picked.id) || !ids.length))
    .sort((one, other) => Number(!one.ids.length) - Number(!other.ids.length));
  const chosen = options.find((option) => option.move === picked.move);
  const whyNot = (chosen ?? options.find((option) => !option.why_not) ?? options[0])?.why_not;
  const button = (/** @type {MoveOption} */ option) =>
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
      h("button.round", { "aria-label": words.cancel, onclick: () => pick(null) }, icon("close")),
    ),
    h(
      "div.options",
      { role: "group", "aria-labelledby": "prompt" },
      options.map(button),
      h("button.button.main", { disabled: !chosen || !!whyNot, onclick: confirm }, words.confirm),
    ),
  ];
}

/** @type {(option: MoveOption) => Child} */
function label({ kind, about, ids }) {
  if (kind !== "clue") return words[kind];
  return [
    !ids.length && words.none,
    typeof about === "string" ? [shape(about), colours[about]] : about,
  ];
}

/** @type {(view: View, picked: Picked, chosen?: MoveOption) => string} */
function prompt(view, { seat, id }, chosen) {
  const player = view.players[seat - 1];
  if (seat !== view.seat)
    return chosen?.says ? words.tell(player.name, chosen.says) : words.whichClue(player);
  const letter = cards.letter(view.hands?.[seat - 1].findIndex((held) => held.id === id) ?? 0);
  if (!chosen) return words.whichMove(letter);
  if (chosen.kind === "play") return words.willPlay(letter);
  if (!view.rules.clue_tokens) return words.willOnlyDiscard(letter);
  return words.willDiscard(letter, view.clue_tokens === view.rules.clue_tokens);
}
