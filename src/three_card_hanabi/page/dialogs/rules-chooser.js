// Fields that change the rules. The server judges each change, so the page holds no rules itself.

import { asChosen, tryRules } from "../chosen-rules.js";
import { h, upTo } from "../dom.js";
import { download, request } from "../transport/index.js";
import { explain, say } from "../words.js";
import { fileButton } from "./file-button.js";
import { changedRules } from "./help.js";

export class RulesChooser {
  /** Why the chosen rules are impossible, if they are. */
  fault = "";
  /** Whether `tried` is the server's answer to `chosen`. */
  accepted = true;
  /** The sheet that the rules came from, or why it was refused. @type {Child} */
  reading = null;

  /**
   * @param {Api.ChosenRules} chosen
   * @param {Api.TriedRules} tried
   * @param {() => void} changed Called on each choice, and again once it has been judged.
   */
  constructor(chosen, tried, changed) {
    this.chosen = chosen;
    this.tried = tried;
    this.changed = changed;
  }

  /** @returns {Record<string, unknown>} */
  get rules() {
    return { ...this.tried.rules, ...this.chosen.rules };
  }

  /** @param {Api.ChosenRules} chosen */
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
      /** @type {Api.SheetReading} */
      const { notes, ...setup } = await request("POST", "/sheets/read", file);
      await this.choose(asChosen({ ...setup, own_questions: true }));
      this.reading = [
        h("p", {}, h("b", {}, say("page.rules.understood", { title: setup.title ?? file.name }))),
        changedRules(this.tried) || h("p", {}, say("page.rules.as-usual")),
        notes.map((note) => h("p.fault", {}, note)),
      ];
    } catch (error) {
      const fault = say("page.labelled", { label: file.name, text: explain(error) });
      this.reading = h("p.fault", {}, fault);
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

  /** @param {(control: Api.Control) => boolean} wanted */
  fields(wanted) {
    return this.tried.controls.filter(wanted).map((control) => this.field(control));
  }

  /** @type {(control: Api.Control) => Child} */
  field({ key, control, label, options }) {
    const value = this.rules[key];
    const set = (/** @type {unknown} */ picked) =>
      this.choose({ ...this.chosen, rules: { ...this.chosen.rules, [key]: picked } });
    if (control === "copies")
      return copiesFields(label, /** @type {number[]} */ (value), this.tried.ranges, set);
    if (control !== "switch") return select(label, options, value, set);
    const box = h("input", { type: "checkbox", checked: value, onchange: () => set(!value) });
    return h("label.setting", { key }, label, box);
  }

  verdict() {
    const text =
      this.fault ||
      say("page.rules.summary", { count: this.tried.cards, most: this.tried.max_score });
    return h("p", { role: "status", class: this.fault && "fault" }, text);
  }
}

/** @type {(label: string, copies: number[], ranges: Api.TriedRules["ranges"], set: (copies: number[]) => void) => Child} */
function copiesFields(label, copies, ranges, set) {
  const each = copies.map((value, index) =>
    select(
      say("page.rules.copies-of", { number: index + 1 }),
      between(ranges.copies),
      value,
      (picked) => set(copies.map((old, at) => (at === index ? Number(picked) : old))),
    ),
  );
  return [
    select(say("page.rules.numbers"), between(ranges.numbers), copies.length, (highest) =>
      set(upTo(Number(highest)).map((number) => copies[number - 1] ?? 1)),
    ),
    h("fieldset.copies", {}, h("legend", {}, label), each),
  ];
}

/** @type {(range: [number, number]) => Api.Option[]} */
const between = ([low, high]) =>
  upTo(high - low + 1).map((n) => ({ value: low + n - 1, label: String(low + n - 1) }));

/** @type {(label: string, options: Api.Option[], value: unknown, set: (value: Api.Option["value"]) => void) => Shape} */
function select(label, options, value, set) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    set(options[target.selectedIndex].value);
  const items = options.map((it) => h("option", { value: String(it.value) }, it.label));
  return h(
    "label.setting",
    { key: label },
    label,
    h("select", { value: String(value), onchange }, items),
  );
}
