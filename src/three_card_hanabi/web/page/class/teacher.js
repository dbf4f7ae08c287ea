// The teacher's controls. The secret leaves the address bar at once, in case this is projected.

import { openDialog } from "../dialogs/dialog.js";
import { houseRules } from "../dialogs/help.js";
import { openRulesForm } from "../dialogs/rules-form.js";
import { copyText } from "../dialogs/sharing.js";
import { h, show } from "../dom.js";
import { follow } from "../follow.js";
import { keyFromLink, recall, remember } from "../memory.js";
import { deadEnd } from "../screens/dead-end.js";
import { download, explain, Refused, request } from "../server.js";
import { plainBar } from "../table/bar.js";
import { lobby, rules, student, table, teacher as words } from "../words.js";
import { answers, comparison, latestRound } from "./results.js";
import { roster } from "./roster.js";

let key = "";
/** @type {ClassView} */
let view;
/** @type {ChosenRules} */
let chosen = {};
/** @type {TriedRules | undefined} */
let tried;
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
  follow(`/classes/${code}`, key, {
    view(/** @type {ClassView} */ latest) {
      if (!view) listed([code]);
      view = latest;
      if (trouble === table.offline) trouble = "";
      draw();
    },
    lost() {
      trouble = table.offline;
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

async function changeRules() {
  tried ??= /** @type {TriedRules} */ (await request("POST", "/rules", chosen));
  const use = (/** @type {[ChosenRules, TriedRules]} */ ...used) => {
    [chosen, tried] = used;
    draw();
  };
  openRulesForm(chosen, tried, use, "players");
}

async function copySecret() {
  /** @type {Shared} */
  const { link } = await request("GET", `/classes/${view.code}/invitation`);
  const secret = `${new URL(link).origin}/teach/${view.code}#${key}`;
  copied = await copyText(secret);
  if (!copied) prompt(words.copyByHand, secret);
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
          tried && houseRules(tried),
          h(
            "div.next",
            {},
            button(words.start(rounds.length + 1), () => ask("POST", "/rounds", chosen), "main"),
            button(rules.title, changeRules),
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
      h("div.column", {}, controls, roster(view, ask, shuffle)),
      h("div.column", {}, latestRound(view), answers(view), comparison(view), keeping),
    ),
  );
}
