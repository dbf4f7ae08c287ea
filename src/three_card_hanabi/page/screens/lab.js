// The lab: change a rule, and see the scores beside those of the usual game.

import { asChosen, RulesChoice } from "../chosen-rules.js";
import { changedRules, houseRules } from "../dialogs/help.js";
import { h, show } from "../dom.js";
import { same } from "../editor/draft.js";
import { Editor } from "../editor/editor.js";
import { plainBar } from "../table/bar.js";
import { stream } from "../transport/index.js";
import { isVariant } from "../variants/kept.js";
import { linkTo, tryLink } from "../variants/link.js";
import { decimal, explain, say, sayWith, sentences } from "../words.js";
import { deadEnd } from "./dead-end.js";
import { openNewTable } from "./new-table.js";

const BOUNDS = ["known-deck", "open-hands"];

/** One set of rules, and the latest word on them. */
class Study {
  /** @type {Api.Report} */
  report = { state: "working", bounds: {}, bots: {}, silence: null };
  trouble = "";
  stopper = new AbortController();

  /** @param {Api.TriedRules} tried @param {() => void} changed */
  constructor(tried, changed) {
    this.tried = tried;
    const { signal } = this.stopper;
    const hear = (/** @type {Api.Report} */ report) => {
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

  /** @param {RulesChoice} choice @param {Api.TriedRules} tried */
  constructor(choice, tried) {
    this.choice = choice;
    /** Only looking at a link leaves the rules that the browser keeps as they are. */
    this.opened = tried;
    this.editor = new Editor(tried, () => this.studyChoice());
    this.usual = new Study(choice.triedUsual ?? tried, () => draw(this));
  }

  studyChoice() {
    const { tried, accepted, impossible } = this.editor.draft;
    if (location.pathname !== "/lab") return;
    if (accepted && tried !== this.opened) this.choice.use(tried);
    const address = isVariant(tried) ? linkTo(tried, "/lab") : "/lab";
    if (address !== location.pathname + location.hash) history.replaceState(null, "", address);
    const wanted = !impossible && !isUsual({ tried });
    // A new title or house rule changes no figure, so the study goes on.
    if (!wanted || !same(tried.rules, this.changed?.tried.rules)) {
      this.changed?.stopper.abort();
      this.changed = wanted ? new Study(tried, () => draw(this)) : undefined;
    }
    draw(this);
  }
}

export async function labPage() {
  const choice = new RulesChoice("lab", { preset: "sheet" });
  const loading = choice.load().then((kept) => (location.hash ? tryLink(location.hash) : kept));
  const tried = await loading.catch(deadEnd);
  if (!tried) return;
  document.title = `${say("page.lab.title")} · ${say("page.title")}`;
  new Lab(choice, tried).studyChoice();
}

/** @param {Lab} lab */
function draw({ editor, usual, changed }) {
  const studies = changed ? [changed, usual] : [usual];
  if (location.pathname !== "/lab") {
    for (const study of studies) study.stopper.abort(); // A table has been opened.
    return;
  }
  const play = (/** @type {Api.TriedRules} */ tried) => openNewTable(asChosen(tried), tried);
  show(
    plainBar(),
    h(
      "main.lab.columns",
      {},
      h(
        "section.panel",
        {},
        h("h1", {}, say("page.lab.title")),
        h("p.aside", {}, say("page.lab.intro")),
        editor.fields(),
        changedRules(editor.draft.tried),
        h(
          "p.aside",
          { class: houseRules(editor.draft.tried) && "reach" },
          say("page.lab.not-measured"),
        ),
        editor.foot(say("page.lab.play"), play),
      ),
      h("div.column", {}, silence(studies), scores(studies)),
    ),
  );
}

/** @type {(studies: Study[]) => Shape} */
function silence([study, usual]) {
  const price = study.report.silence;
  const usualPrice = usual?.report.silence;
  const none = say(study.busy ? "page.lab.working" : "page.lab.unknown");
  const meaning = price
    ? say(`page.lab.gap.${price.bound}`, { bot: price.bot })
    : say("page.lab.gap-unknown");
  return h(
    "section.sky.silence",
    {},
    h("h2", {}, say("page.lab.silence")),
    h("p.price", {}, price ? priceFigure(price) : h("span", {}, none)),
    h(
      "p",
      {},
      sentences([
        meaning,
        say("page.lab.why-at-most"),
        usualPrice && say("page.lab.usually", { gap: decimal(usualPrice.at_most) }),
      ]),
    ),
  );
}

/** The style spaces its parts. @type {(price: Api.Silence) => Child} */
const priceFigure = ({ at_most, stderr }) =>
  sayWith("page.lab.price", { gap: h("b", {}, decimal(at_most)), error: decimal(stderr) }).map(
    (part) => (typeof part === "string" ? part.trim() : part),
  );

/** @type {(studies: Study[]) => Shape} */
function scores(studies) {
  const most = Math.max(...studies.map(({ tried }) => tried.max_score));
  const bots = new Set(studies.flatMap(({ report }) => Object.keys(report.bots)));
  /** @type {(name: string, title: string, pick: (report: Api.Report) => Api.FigureView | null | undefined) => Shape} */
  const line = (name, title, pick) =>
    h(
      "div",
      { key: name },
      h("dt", {}, h("b", {}, title), " ", say(`page.lab.about.${name}`)),
      studies.map((study) => bar(study, pick(study.report), most)),
    );
  const stop = () => {
    for (const study of studies) study.stopper.abort();
  };
  const { report, trouble } = studies.find((study) => study.report.state !== "done") ?? studies[0];
  return h(
    "section.panel.scores",
    {},
    h("h2", {}, say("page.lab.scores")),
    h(
      "p.key",
      {},
      studies.map((it) =>
        h(
          "span",
          { class: isUsual(it) && "usual" },
          say("page.lab.key", { rules: legend(it), most: it.tried.max_score }),
        ),
      ),
    ),
    h(
      "dl",
      {},
      BOUNDS.map((name) => line(name, say(`page.lab.bound.${name}`), (it) => it.bounds[name])),
      [...bots].map((name) => line(name, name, (it) => it.bots[name] ?? undefined)),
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
        trouble || say(`page.lab.state.${report.state}`),
      ),
      studies.some((it) => it.busy) &&
        h("button.button.small", { onclick: stop }, say("page.lab.stop")),
    ),
  );
}

/** @type {(study: Pick<Study, "tried">) => boolean} */
const isUsual = ({ tried }) => !tried.changed_rules.length;

/** @type {(study: Study) => string} */
const legend = (study) => say(isUsual(study) ? "page.lab.usual" : "page.lab.yours");

/** @type {(figure: Api.FigureView) => string} */
function margin({ exact, stderr, caveat }) {
  if (exact) return say("page.lab.exact");
  return `± ${stderr === null ? "?" : decimal(stderr)}${caveat ? "*" : ""}`;
}

/** A figure is undefined until it is known, and null if it is out of reach. */
function bar(
  /** @type {Study} */ study,
  /** @type {Api.FigureView | null | undefined} */ figure,
  most = 1,
) {
  const length = h("rect", {
    width: `${(100 * (figure?.mean ?? 0)) / most}%`,
    height: "100%",
    rx: 5,
  });
  const missing = figure === null ? say("page.lab.out-of-reach") : study.busy ? "…" : "–";
  return h(
    "dd",
    { key: legend(study), class: isUsual(study) && "usual" },
    h("span.unseen", {}, say("page.labelled", { label: legend(study), text: "" })),
    h("svg", { "aria-hidden": true }, length),
    h(
      "span",
      {},
      figure && h("b", {}, decimal(figure.mean)),
      h("small", {}, figure ? margin(figure) : missing),
    ),
  );
}
