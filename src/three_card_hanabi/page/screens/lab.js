// The lab: change a rule, and see the scores beside those of the usual game.

import { RulesChoice } from "../chosen-rules.js";
import { setupSummary } from "../dialogs/help.js";
import { RulesChooser } from "../dialogs/rules-chooser.js";
import { h, show } from "../dom.js";
import { plainBar } from "../table/bar.js";
import { stream } from "../transport/index.js";
import { common, explain, lab as words } from "../words.js";
import { deadEnd } from "./dead-end.js";
import { openNewTable } from "./new-table.js";

/** One set of rules, and the latest word on them. */
class Study {
  /** @type {Report} */
  report = { state: "working", bounds: {}, bots: {}, silence: null };
  trouble = "";
  stopper = new AbortController();

  /** @param {TriedRules} tried @param {() => void} changed */
  constructor(tried, changed) {
    this.tried = tried;
    const { signal } = this.stopper;
    const hear = (/** @type {Report} */ report) => {
      this.report = report;
      changed();
    };
    stream("/lab", { rules: tried.rules }, signal, hear).catch((error) => {
      this.trouble = signal.aborted ? "" : explain(error);
      hear({ ...this.report, state: "stopped" });
    });
  }

  get busy() {
    return this.report.state === "working" || this.report.state === "waiting";
  }
}

/** The usual rules are always studied, and the chosen ones too if they differ. */
class Lab {
  /** @type {Study | undefined} */
  changed;

  /** @param {RulesChoice} choice @param {TriedRules} tried */
  constructor(choice, tried) {
    this.choice = choice;
    this.chooser = new RulesChooser(choice.chosen, tried, () => this.studyChoice());
    this.usual = new Study(choice.triedUsual ?? tried, () => draw(this));
  }

  studyChoice() {
    const { chosen, tried, accepted, fault } = this.chooser;
    this.changed?.stopper.abort();
    if (accepted) {
      this.choice.use(chosen, tried);
      this.changed = tried.changed_rules.length ? new Study(tried, () => draw(this)) : undefined;
    }
    if (fault) this.changed = undefined;
    draw(this);
  }
}

export async function labPage() {
  const choice = new RulesChoice("lab", { preset: "sheet" });
  const tried = await choice.load().catch(deadEnd);
  if (!tried) return;
  document.title = `${words.title} · ${common.title}`;
  new Lab(choice, tried).studyChoice();
}

/** @param {Lab} lab */
function draw({ chooser, usual, changed }) {
  const studies = changed ? [changed, usual] : [usual];
  if (location.pathname !== "/lab") {
    for (const study of studies) study.stopper.abort(); // A table has been opened.
    return;
  }
  const play = {
    disabled: !chooser.accepted,
    onclick: () => openNewTable(chooser.chosen, chooser.tried),
  };
  const save = { disabled: !chooser.accepted, onclick: () => chooser.saveSheet() };
  const reset = {
    disabled: !changed && !chooser.fault && !chooser.chosen.title,
    onclick: () => chooser.choose({ preset: "sheet" }),
  };
  show(
    plainBar(),
    h(
      "main.lab.columns",
      {},
      h(
        "section.panel",
        {},
        h("h1", {}, words.title),
        h("p.aside", {}, words.intro),
        h("div.dials", {}, chooser.counts(), chooser.ending()),
        !chooser.fault && !chooser.reading && setupSummary(chooser.tried),
        chooser.verdict(),
        h(
          "div.next",
          {},
          h("button.button.main", play, words.play),
          h("button.button", reset, words.reset),
        ),
        h(
          "div.next",
          {},
          chooser.sheetButton(words.openSheet),
          h("button.button.small", save, words.saveSheet),
        ),
        chooser.sheetReading(),
      ),
      h("div.column", {}, silence(studies), scores(studies)),
    ),
  );
}

/** @type {(studies: Study[]) => Shape} */
function silence([study, usual]) {
  const price = study.report.silence;
  const none = study.busy ? words.working : words.unknown;
  return h(
    "section.sky.silence",
    {},
    h("h2", {}, words.silence),
    price
      ? h("p.price", {}, words.atMost, h("b", {}, price.at_most.toFixed(2)), words.points(price))
      : h("p.price", {}, h("span", {}, none)),
    h(
      "p",
      {},
      words.silenceMeans(price),
      usual?.report.silence && words.usually(usual.report.silence),
    ),
  );
}

/** @type {(studies: Study[]) => Shape} */
function scores(studies) {
  const most = Math.max(...studies.map(({ tried }) => tried.max_score));
  const bots = new Set(studies.flatMap(({ report }) => Object.keys(report.bots)));
  /** @type {(name: string, pick: (report: Report) => Figure | null | undefined) => Shape} */
  const line = (name, pick) =>
    h(
      "div",
      { key: name },
      h("dt", {}, h("b", {}, words.bounds[name] ?? name), ` ${words.about[name] ?? ""}`),
      studies.map((study) => bar(study, pick(study.report), most)),
    );
  const stop = () => {
    for (const study of studies) study.stopper.abort();
  };
  const { report, trouble } = studies.find((study) => study.report.state !== "done") ?? studies[0];
  return h(
    "section.panel.scores",
    {},
    h("h2", {}, words.scores),
    h(
      "p.key",
      {},
      studies.map((it) =>
        h("span", { class: isUsual(it) && "usual" }, legend(it), words.outOf(it.tried)),
      ),
    ),
    h(
      "dl",
      {},
      Object.keys(words.bounds).map((name) => line(name, (it) => it.bounds[name])),
      [...bots].map((name) => line(name, (it) => it.bots[name] ?? undefined)),
    ),
    Object.values(studies[0].report.bots).map(
      (it) => it?.caveat && h("p.aside", {}, `* ${it.caveat}`),
    ),
    h(
      "div.state",
      {},
      h(
        "p.aside",
        { role: "status", class: trouble && "fault" },
        trouble || words.states[report.state],
      ),
      studies.some((it) => it.busy) && h("button.button.small", { onclick: stop }, words.stop),
    ),
  );
}

/** @type {(study: Study) => boolean} */
const isUsual = ({ tried }) => !tried.changed_rules.length;

/** @type {(study: Study) => string} */
const legend = (study) => (isUsual(study) ? words.sheet : words.yours);

/** A figure is undefined until it is known, and null if it is out of reach. */
function bar(
  /** @type {Study} */ study,
  /** @type {Figure | null | undefined} */ figure,
  most = 1,
) {
  const length = h("rect", {
    width: `${(100 * (figure?.mean ?? 0)) / most}%`,
    height: "100%",
    rx: 5,
  });
  const missing = figure === null ? words.outOfReach : study.busy ? "…" : "–";
  return h(
    "dd",
    { key: legend(study), class: isUsual(study) && "usual" },
    h("span.unseen", {}, `${legend(study)}: `),
    h("svg", { "aria-hidden": true }, length),
    h(
      "span",
      {},
      figure && h("b", {}, figure.mean.toFixed(2)),
      h("small", {}, figure ? words.error(figure) : missing),
    ),
  );
}
