// The teacher's controls. The secret leaves the address bar at once, in case this is projected.

import { asChosen, placeOfRound, RulesChoice, THREES } from "../chosen-rules.js";
import { openDialog } from "../dialogs/dialog.js";
import { rulesInUse } from "../dialogs/help.js";
import { copyText, linkField } from "../dialogs/sharing.js";
import { h, show } from "../dom.js";
import { editChoice } from "../editor/dialog.js";
import { same } from "../editor/draft.js";
import { keyFromLink, recall, remember } from "../memory.js";
import { deadEnd } from "../screens/dead-end.js";
import { plainBar } from "../table/bar.js";
import { download, follow, Refused, request } from "../transport/index.js";
import { explain, say, sayWith, spacedCode } from "../words.js";
import { answers, comparison, latestRound } from "./results.js";
import { roster } from "./roster.js";

class TeacherPage {
  /** Where other devices reach this server. */
  origin = "";
  trouble = "";
  busy = false;
  copied = false;

  /** @param {string} key @param {Api.TeacherView} view */
  constructor(key, view) {
    this.key = key;
    this.view = view;
    this.choice = nextRoundsRules(view);
  }

  /** @type {(method: string, path: string, body?: object) => Promise<unknown>} */
  ask = (method, path, body) =>
    request(method, `/classes/${this.view.code}${path}`, body, this.key);

  /** @param {() => Promise<unknown>} action */
  async attempt(action) {
    if (this.busy) return;
    this.busy = true;
    draw(this);
    this.trouble = await action().then(() => "", explain);
    this.busy = false;
    draw(this);
  }

  /** @type {(label: string, action: () => Promise<unknown>, kind?: string) => Shape} */
  button = (label, action, kind) => {
    const onclick = (/** @type {MouseEvent} */ tap) => tap.detail < 2 && this.attempt(action);
    return h(
      "button.button",
      { key: label, class: kind, "aria-disabled": this.busy, onclick },
      label,
    );
  };

  /** @param {Api.TeacherView} view */
  see(view) {
    this.view = view;
    if (this.trouble === say("page.table.offline")) this.trouble = "";
    const next = nextRoundsRules(view);
    const changedElsewhere = !this.choice.changed && !same(next.usual, this.choice.usual);
    if (next.place !== this.choice.place || changedElsewhere) this.choice = next;
    this.refresh();
    draw(this);
  }

  /** @param {RulesChoice} choice */
  use(choice) {
    if (choice.place === this.choice.place) this.choice = choice;
    this.refresh();
    draw(this);
  }

  /** If it fails, it is tried again with the next view, or the next tap. */
  refresh() {
    this.prepare().then(
      () => draw(this),
      () => {},
    );
  }

  async prepare() {
    await this.choice.load();
    await this.announce();
    if (this.origin) return;
    /** @type {Api.Shared} */
    const { link } = await request("GET", `/classes/${this.view.code}/invitation`);
    this.origin = new URL(link).origin;
  }

  /** Students, and the teacher's other devices, learn the next round's rules from the server. */
  async announce() {
    const { choice } = this;
    const { chosen } = choice;
    if (!choice.changed || this.view.playing) return;
    await this.ask("PUT", "/coming", chosen);
    if (choice.chosen === chosen) choice.handedOver();
  }
}

/** @param {string} code */
export function teacherPage(code) {
  const key = keyFromLink(`teacher:${code}`);
  if (!key) return deadEnd(new Refused({ error: "", message: say("page.teacher.needs-link") }));
  const listed = (/** @type {string[]} */ first) => {
    const others = recall("classes")
      .split(" ")
      .filter((it) => it !== code);
    remember("classes", [...first, ...others].slice(0, 4).join(" "));
  };
  /** @type {TeacherPage | undefined} */
  let page;
  follow(`/classes/${code}`, key, {
    view(/** @type {Api.TeacherView} */ view) {
      if (!page) listed([code]);
      page ??= new TeacherPage(key, view);
      page.see(view);
    },
    lost() {
      if (page) draw(Object.assign(page, { trouble: say("page.table.offline"), origin: "" }));
    },
    refused(why) {
      listed([]);
      deadEnd(why);
    },
  });
}

/** A round has the rules of the one before, until the teacher changes them. @param {Api.TeacherView} view */
function nextRoundsRules({ code, rounds, coming }) {
  const last = coming ?? rounds.at(-1);
  return new RulesChoice(placeOfRound(code, rounds.length + 1), last && asChosen(last));
}

/** Safari copies only in the tap itself, so the link is made ready beforehand. @param {TeacherPage} page */
async function copySecret(page) {
  if (!page.origin) await page.prepare();
  const secret = `${page.origin}/teach/${page.view.code}#${page.key}`;
  page.copied = await copyText(secret);
  if (!page.copied)
    openDialog(say("page.teacher.secret")).draw(
      h("p", {}, say("page.teacher.copy-by-hand")),
      linkField(secret),
    );
}

/** Students who want their seat on another device. @type {(page: TeacherPage) => Child} */
function claims({ view, ask, button }) {
  const claim = (/** @type {Api.ClaimView} */ { number, name }) =>
    h(
      "li",
      { key: number },
      h("p", {}, sayWith("page.teacher.claim", { name, number: h("b", {}, number) })),
      h(
        "div.next",
        {},
        button(say("page.teacher.give-seat"), () => ask("PUT", `/claims/${number}`), "small main"),
        button(say("page.teacher.refuse"), () => ask("DELETE", `/claims/${number}`), "small"),
      ),
    );
  const waiting = view.claims ?? [];
  return (
    waiting.length > 0 &&
    h(
      "section.panel.claims",
      { role: "alert" },
      h("h2", {}, say("page.teacher.claims")),
      h("ul", {}, waiting.map(claim)),
      h("p.aside", {}, say("page.teacher.check-claim")),
    )
  );
}

/** @param {TeacherPage} page */
async function confirmDeletion(page) {
  const dialog = openDialog(say("page.teacher.delete"));
  const onclick = () => {
    dialog.close();
    page.attempt(() => page.ask("DELETE", ""));
  };
  dialog.draw(
    h("p", {}, say("page.teacher.delete-means")),
    h("button.button.danger", { onclick }, say("page.teacher.delete-for-good")),
  );
}

/** @param {TeacherPage} page */
function draw(page) {
  const { view, key, choice, trouble, copied, ask, button } = page;
  const { code, playing, rounds, names_shown, projector } = view;
  const onchange = () => page.attempt(() => ask("PUT", "/names", { shown: !names_shown }));
  const controls = h(
    "section.panel",
    {},
    h("h1", {}, say("page.student.title", { code: spacedCode(code) })),
    h(
      "a.button",
      { href: `/projector/${code}#${projector}`, target: "_blank" },
      say("page.teacher.project"),
    ),
    playing
      ? button(
          say("page.teacher.end", { round: rounds.length }),
          () => ask("POST", "/rounds/end"),
          "main",
        )
      : [
          choice.tried &&
            rulesInUse(say("page.teacher.will-use", { round: rounds.length + 1 }), choice.tried),
          h(
            "div.next",
            {},
            button(
              say("page.teacher.start", { round: rounds.length + 1 }),
              () => ask("POST", "/rounds", choice.chosen),
              "main",
            ),
            button(say("page.rules.title"), () =>
              editChoice(choice, () => page.use(choice), THREES),
            ),
          ),
        ],
    h("p.fault", { role: "alert" }, trouble),
    h(
      "label.setting",
      {},
      say("page.teacher.show-names"),
      h("input", { type: "checkbox", checked: names_shown, onchange }),
    ),
  );
  const keeping = h(
    "section.panel",
    {},
    h("h2", {}, say("page.teacher.keeping")),
    h("p.aside", {}, say("page.teacher.secret-means")),
    h(
      "div.next",
      {},
      button(
        say(copied ? "page.lobby.copied" : "page.teacher.secret"),
        () => copySecret(page),
        "small",
      ),
      button(
        say("page.teacher.export"),
        () => download("GET", `/classes/${code}/results`, undefined, key),
        "small",
      ),
      button(say("page.teacher.delete"), () => confirmDeletion(page), "small danger"),
    ),
  );
  const shuffle =
    !playing && button(say("page.teacher.shuffle"), () => ask("POST", "/shuffle"), "small");
  show(
    plainBar(),
    h(
      "main.teacher.columns",
      {},
      h("div.column", {}, controls, claims(page), roster(view, ask, shuffle)),
      h("div.column", {}, latestRound(view), answers(view), comparison(view), keeping),
    ),
  );
}
