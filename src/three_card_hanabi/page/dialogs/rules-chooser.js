// Fields that change the rules. The server judges each change, so the page holds no rules itself.

import { tryRules } from "../chosen-rules.js";
import { h, upTo } from "../dom.js";
import { download, request } from "../transport/index.js";
import { explain, rules as words } from "../words.js";
import { fileButton } from "./file-button.js";
import { changedRules } from "./help.js";

const COUNTS = /** @type {const} */ (["players", "hand_size", "clue_tokens", "lives", "colours"]);
const SWITCHES = /** @type {const} */ ([
  "discard_at_full_tokens",
  "token_for_finished_row",
  "empty_clues",
  "zero_on_last_life",
]);

export class RulesChooser {
  /** Why the chosen rules are impossible, if they are. */
  fault = "";
  /** Whether `tried` is the server's answer to `chosen`. */
  accepted = true;
  /** The sheet that the rules came from, or why it was refused. @type {Child} */
  reading = null;

  /**
   * @param {ChosenRules} chosen
   * @param {TriedRules} tried
   * @param {() => void} changed Called on each choice, and again once it has been judged.
   */
  constructor(chosen, tried, changed) {
    this.chosen = chosen;
    this.tried = tried;
    this.changed = changed;
  }

  get rules() {
    return { ...this.tried.rules, ...this.chosen.rules };
  }

  /** @param {ChosenRules} chosen */
  async choose(chosen) {
    [this.chosen, this.accepted, this.reading] = [chosen, false, null];
    this.changed();
    const verdict = await tryRules(chosen).then(
      (tried) => ({ tried, fault: "", accepted: true }),
      (error) => ({ fault: explain(error) }),
    );
    if (this.chosen !== chosen) return;
    Object.assign(this, verdict);
    this.changed();
  }

  /** @param {File} file */
  async readSheet(file) {
    try {
      /** @type {Setup & {notes: string[]}} */
      const { notes, ...setup } = await request("POST", "/sheets/read", file);
      await this.choose({ preset: "sheet", ...setup });
      this.reading = [
        h("p", {}, h("b", {}, words.understood(setup.title ?? file.name))),
        changedRules(this.tried) || h("p", {}, words.asUsual),
        notes.map((note) => h("p.fault", {}, note)),
      ];
    } catch (error) {
      this.reading = h("p.fault", {}, `${file.name}: ${explain(error)}`);
    }
    this.changed();
  }

  async saveSheet() {
    await download("POST", "/sheets/write", this.chosen).catch((error) => {
      this.reading = h("p.fault", {}, explain(error));
      this.changed();
    });
  }

  /** @param {string} label */
  sheetButton(label) {
    return fileButton(label, (file) => this.readSheet(file), "small");
  }

  sheetReading() {
    return h("div.reading", { role: "status" }, this.reading);
  }

  /** @param {object} changes */
  change(changes) {
    this.choose({ ...this.chosen, rules: { ...this.chosen.rules, ...changes } });
  }

  /** @param {Partial<Rules>} fixed Left out, unless a sheet has changed one and it must be put back. */
  counts(fixed = {}) {
    return COUNTS.filter((key) => fixed[key] !== this.rules[key]).map((key) =>
      this.count(words.labels[key], key, this.rules[key], (n) => this.change({ [key]: n })),
    );
  }

  deck() {
    const { copies } = this.rules;
    const each = copies.map((value, index) =>
      this.count(words.copiesOf(index + 1), "copies", value, (picked) =>
        this.change({ copies: copies.map((old, at) => (at === index ? picked : old)) }),
      ),
    );
    return [
      this.count(words.numbers, "numbers", copies.length, (numbers) =>
        this.change({ copies: upTo(numbers).map((number) => copies[number - 1] ?? 1) }),
      ),
      h("fieldset.copies", {}, h("legend", {}, words.labels.copies), each),
    ];
  }

  ending() {
    const set = (/** @type {string} */ ending) => this.change({ ending });
    return select(words.labels.ending, words.endings, this.rules.ending, set);
  }

  switches() {
    return SWITCHES.map((key) => {
      const onchange = () => this.change({ [key]: !this.rules[key] });
      const box = h("input", { type: "checkbox", checked: this.rules[key], onchange });
      return h("label.setting", { key }, words.labels[key], box);
    });
  }

  verdict() {
    const text = this.fault || words.summary(this.tried);
    return h("p", { role: "status", class: this.fault && "fault" }, text);
  }

  /** @type {(label: string, range: string, value: number, set: (value: number) => void) => Shape} */
  count(label, range, value, set) {
    const [low, high] = this.tried.ranges[range];
    const numbers = upTo(high - low + 1).map((n) => String(low + n - 1));
    const choices = Object.fromEntries(numbers.map((number) => [number, number]));
    return select(label, choices, String(value), (picked) => set(Number(picked)));
  }
}

/** @type {(label: string, choices: object, value: string, set: (value: string) => void) => Shape} */
function select(label, choices, value, set) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => set(target.value);
  const options = Object.entries(choices).map(([value, text]) => h("option", { value }, text));
  return h("label.setting", { key: label }, label, h("select", { value, onchange }, options));
}
