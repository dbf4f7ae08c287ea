// "Change the rules". The server judges each change, so the page holds no rules of its own.

import { h, upTo } from "../dom.js";
import { explain, request } from "../server.js";
import { rules as words } from "../words.js";
import { openDialog } from "./dialog.js";

const COUNTS = /** @type {const} */ (["players", "hand_size", "clue_tokens", "lives", "colours"]);
const SWITCHES = /** @type {const} */ ([
  "discard_at_full_tokens",
  "token_for_finished_row",
  "empty_clues",
  "zero_on_last_life",
]);

/**
 * @param {ChosenRules} chosen
 * @param {TriedRules} tried
 * @param {(chosen: ChosenRules, tried: TriedRules) => void} use
 */
export function openRulesForm(chosen, tried, use) {
  const dialog = openDialog(words.title);
  let fault = "";
  let judged = true;

  /** @param {ChosenRules} next */
  async function choose(next) {
    [chosen, judged] = [next, false];
    draw();
    try {
      /** @type {TriedRules} */
      const answer = await request("POST", "/rules", next);
      if (chosen === next) [tried, fault, judged] = [answer, "", true];
    } catch (error) {
      if (chosen === next) fault = explain(error);
    }
    draw();
  }

  /** @type {(changes: object) => void} */
  const change = (changes) => choose({ ...chosen, rules: { ...chosen.rules, ...changes } });

  /** @type {(label: string, range: string, value: number, set: (value: number) => void) => Shape} */
  function count(label, range, value, set) {
    const [low, high] = tried.ranges[range];
    const numbers = upTo(high - low + 1).map((n) => String(low + n - 1));
    const choices = Object.fromEntries(numbers.map((number) => [number, number]));
    return select(label, choices, String(value), (picked) => set(Number(picked)));
  }

  /** @type {(copies: number[]) => Child} */
  const deck = (copies) => [
    count(words.numbers, "numbers", copies.length, (numbers) =>
      change({ copies: upTo(numbers).map((number) => copies[number - 1] ?? 1) }),
    ),
    h(
      "fieldset.copies",
      {},
      h("legend", {}, words.labels.copies),
      copies.map((value, index) =>
        count(words.copiesOf(index + 1), "copies", value, (picked) =>
          change({ copies: copies.map((old, at) => (at === index ? picked : old)) }),
        ),
      ),
    ),
  ];

  function draw() {
    const rules = { ...tried.rules, ...chosen.rules };
    const preset = (/** @type {string[]} */ [name, label]) =>
      h("button.button.small", { onclick: () => choose({ preset: name }) }, label);
    const done = () => {
      use(chosen, tried);
      dialog.close();
    };
    dialog.draw(
      h("div.presets", {}, words.startFrom, Object.entries(words.presets).map(preset)),
      h(
        "div.settings",
        {},
        COUNTS.map((key) => count(words.labels[key], key, rules[key], (n) => change({ [key]: n }))),
        deck(rules.copies),
        select(words.labels.ending, words.endings, rules.ending, (ending) => change({ ending })),
        SWITCHES.map((key) => tick(words.labels[key], rules[key], (on) => change({ [key]: on }))),
      ),
      h(
        "div.verdict",
        {},
        h("p", { role: "status", class: fault && "fault" }, fault || words.summary(tried)),
        h("button.button.main", { disabled: !judged, onclick: done }, words.use),
      ),
    );
  }

  draw();
}

/** @type {(label: string, choices: object, value: string, set: (value: string) => void) => Shape} */
function select(label, choices, value, set) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => set(target.value);
  const options = Object.entries(choices).map(([value, text]) => h("option", { value }, text));
  return h("label.setting", { key: label }, label, h("select", { value, onchange }, options));
}

/** @type {(label: string, checked: boolean, set: (checked: boolean) => void) => Shape} */
function tick(label, checked, set) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.checked);
  return h(
    "label.setting",
    { key: label },
    label,
    h("input", { type: "checkbox", checked, onchange }),
  );
}
