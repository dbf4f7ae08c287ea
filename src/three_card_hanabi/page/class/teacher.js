// The teacher's controls. The secret leaves the address bar at once, in case this is projected.

import { asChosen, placeOfRound, RulesChoice, THREES } from "../chosen-rules.js";
import { openDialog } from "../dialogs/dialog.js";
import { rulesInUse } from "../dialogs/help.js";
import { openRulesForm } from "../dialogs/rules-form.js";
import { copyText, linkField } from "../dialogs/sharing.js";
import { h, show } from "../dom.js";
import { keyFromLink, recall, remember } from "../memory.js";
import { deadEnd } from "../screens/dead-end.js";
import { plainBar } from "../table/bar.js";
import { download, follow, Refused, request } from "../transport/index.js";
import { explain, lobby, rules, student, table, teacher as words } from "../words.js";
import { answers, comparison, latestRound } from "./results.js";
import { roster } from "./roster.js";

class TeacherPage {
  /** Where other devices reach this server. */
  origin = "";
  trouble = "";
  busy = false;
  copied = false;

  /** @param {string} key @param {ClassView} view */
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

  /** @param {ClassView} view */
  see(view) {
    this.view = view;
    if (this.trouble === table.offline) this.trouble = "";
    const next = nextRoundsRules(view);
    if (next.place !== this.choice.place) this.choice = next;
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
    if (this.origin) return;
    /** @type {Shared} */
    const { link } = await request("GET", `/classes/${this.view.code}/invitation`);
    this.origin = new URL(link).origin;
  }
}

/** @param {string} code */
export function teacherPage(code) {
  const key = keyFromLink(`teacher:${code}`);
  if (!key) return deadEnd(new Refused({ error: "", message: words.needsLink }));
  const listed = (/** @type {string[]} */ first) => {
    const others = recall("classes")
      .split(" ")
      .filter((it) => it !== code);
    remember("classes", [...first, ...others].slice(0, 4).join(" "));
  };
  /** @type {TeacherPage | undefined} */
  let page;
  addEventListener("storage", (change) => {
    if (!page || !change.key?.endsWith(`:rules:${page.choice.place}`)) return;
    page.choice = nextRoundsRules(page.view); // They were changed in another tab.
    page.refresh();
  });
  follow(`/classes/${code}`, key, {
    view(/** @type {ClassView} */ view) {
      if (!page) listed([code]);
      page ??= new TeacherPage(key, view);
      page.see(view);
    },
    lost() {
      if (page) draw(Object.assign(page, { trouble: table.offline, origin: "" }));
    },
    refused(why) {
      listed([]);
      deadEnd(why);
    },
  });
}

/** A round has the rules of the one before, until the teacher changes them. @param {ClassView} view */
function nextRoundsRules({ code, rounds }) {
  const last = rounds.at(-1);
  return new RulesChoice(placeOfRound(code, rounds.length + 1), last && asChosen(last));
}

/** Safari copies only in the tap itself, so the link is made ready beforehand. @param {TeacherPage} page */
async function copySecret(page) {
  if (!page.origin) await page.prepare();
  const secret = `${page.origin}/teach/${page.view.code}#${page.key}`;
  page.copied = await copyText(secret);
  if (!page.copied) openDialog(words.secret).draw(h("p", {}, words.copyByHand), linkField(secret));
}

/** Students who want their seat on another device. @type {(page: TeacherPage) => Child} */
function claims({ view, ask, button }) {
  const claim = (/** @type {Claim} */ { number, name }) =>
    h(
      "li",
      { key: number },
      h("p", {}, words.claim(name), " ", h("b", {}, number)),
      h(
        "div.next",
        {},
        button(words.giveSeat, () => ask("PUT", `/claims/${number}`), "small main"),
        button(words.refuse, () => ask("DELETE", `/claims/${number}`), "small"),
      ),
    );
  const waiting = view.claims ?? [];
  return (
    waiting.length > 0 &&
    h(
      "section.panel.claims",
      { role: "alert" },
      h("h2", {}, words.claims),
      h("ul", {}, waiting.map(claim)),
      h("p.aside", {}, words.checkClaim),
    )
  );
}

/** @param {TeacherPage} page */
async function confirmDeletion(page) {
  const dialog = openDialog(words.delete);
  const onclick = () => {
    dialog.close();
    page.attempt(() => page.ask("DELETE", ""));
  };
  dialog.draw(
    h("p", {}, words.deleteMeans),
    h("button.button.danger", { onclick }, words.deleteForGood),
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
    h("h1", {}, student.title(code)),
    h("a.button", { href: `/projector/${code}#${projector}`, target: "_blank" }, words.project),
    playing
      ? button(words.end(rounds.length), () => ask("POST", "/rounds/end"), "main")
      : [
          choice.tried && rulesInUse(words.willUse(rounds.length + 1), choice.tried),
          h(
            "div.next",
            {},
            button(
              words.start(rounds.length + 1),
              () => ask("POST", "/rounds", choice.chosen),
              "main",
            ),
            button(rules.title, () => openRulesForm(choice, () => draw(page), THREES)),
          ),
        ],
    h("p.fault", { role: "alert" }, trouble),
    h(
      "label.setting",
      {},
      words.showNames,
      h("input", { type: "checkbox", checked: names_shown, onchange }),
    ),
  );
  const keeping = h(
    "section.panel",
    {},
    h("h2", {}, words.keeping),
    h("p.aside", {}, words.secretMeans),
    h(
      "div.next",
      {},
      button(copied ? lobby.copied : words.secret, () => copySecret(page), "small"),
      button(
        words.export,
        () => download("GET", `/classes/${code}/results`, undefined, key),
        "small",
      ),
      button(words.delete, () => confirmDeletion(page), "small danger"),
    ),
  );
  const shuffle = !playing && button(words.shuffle, () => ask("POST", "/shuffle"), "small");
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
