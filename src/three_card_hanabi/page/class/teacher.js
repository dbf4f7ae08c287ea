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

let key = "";
/** @type {ClassView} */
let view;
/** For the next round. @type {RulesChoice} */
let choice;
/** Where other devices reach this server. */
let origin = "";
let trouble = "";
let busy = false;
let copied = false;

/** @param {string} code */
export function teacherPage(code) {
  key = keyFromLink(`teacher:${code}`);
  if (!key) return deadEnd(new Refused({ error: "", message: words.needsLink }));
  const listed = (/** @type {string[]} */ first) => {
    const others = recall("classes")
      .split(" ")
      .filter((it) => it !== code);
    remember("classes", [...first, ...others].slice(0, 4).join(" "));
  };
  addEventListener("storage", (change) => {
    if (!change.key?.endsWith(`:rules:${choice?.place}`)) return;
    choice = new RulesChoice(choice.place, choice.usual); // They were changed in another tab.
    prepare().then(draw, () => {});
  });
  follow(`/classes/${code}`, key, {
    view(/** @type {ClassView} */ latest) {
      if (!view) listed([code]);
      view = latest;
      if (trouble === table.offline) trouble = "";
      prepare().then(draw, () => {}); // It is tried again with the next view, or the next tap.
      draw();
    },
    lost() {
      [trouble, origin] = [table.offline, ""];
      if (view) draw();
    },
    refused(why) {
      listed([]);
      deadEnd(why);
    },
  });
}

/** @type {(method: string, path: string, body?: object) => Promise<unknown>} */
const ask = (method, path, body) => request(method, `/classes/${view.code}${path}`, body, key);

/** @param {() => Promise<unknown>} action */
async function attempt(action) {
  if (busy) return;
  busy = true;
  draw();
  trouble = await action().then(() => "", explain);
  busy = false;
  draw();
}

/** @type {(label: string, action: () => Promise<unknown>, kind?: string) => Shape} */
const button = (label, action, kind) =>
  h(
    "button.button",
    {
      key: label,
      class: kind,
      "aria-disabled": busy,
      onclick: (/** @type {MouseEvent} */ tap) => tap.detail < 2 && attempt(action),
    },
    label,
  );

/** A round has the rules of the one before, until the teacher changes them. */
async function prepare() {
  const { code, rounds } = view;
  const [place, last] = [placeOfRound(code, rounds.length + 1), rounds.at(-1)];
  if (choice?.place !== place) choice = new RulesChoice(place, last && asChosen(last));
  await choice.load();
  if (origin) return;
  /** @type {Shared} */
  const { link } = await request("GET", `/classes/${code}/invitation`);
  origin = new URL(link).origin;
}

/** Safari copies only in the tap itself, so the link is made ready beforehand. */
async function copySecret() {
  if (!origin) await prepare();
  const secret = `${origin}/teach/${view.code}#${key}`;
  copied = await copyText(secret);
  if (!copied) openDialog(words.secret).draw(h("p", {}, words.copyByHand), linkField(secret));
}

/** Students who want their seat on another device. @type {() => Child} */
function claims() {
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

async function confirmDeletion() {
  const dialog = openDialog(words.delete);
  const onclick = () => {
    dialog.close();
    attempt(() => ask("DELETE", ""));
  };
  dialog.draw(
    h("p", {}, words.deleteMeans),
    h("button.button.danger", { onclick }, words.deleteForGood),
  );
}

function draw() {
  const { code, playing, rounds, names_shown, projector } = view;
  const onchange = () => attempt(() => ask("PUT", "/names", { shown: !names_shown }));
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
            button(rules.title, () => openRulesForm(choice, draw, THREES)),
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
      button(copied ? lobby.copied : words.secret, copySecret, "small"),
      button(
        words.export,
        () => download("GET", `/classes/${code}/results`, undefined, key),
        "small",
      ),
      button(words.delete, confirmDeletion, "small danger"),
    ),
  );
  const shuffle = !playing && button(words.shuffle, () => ask("POST", "/shuffle"), "small");
  show(
    plainBar(),
    h(
      "main.teacher.columns",
      {},
      h("div.column", {}, controls, claims(), roster(view, ask, shuffle)),
      h("div.column", {}, latestRound(view), answers(view), comparison(view), keeping),
    ),
  );
}
