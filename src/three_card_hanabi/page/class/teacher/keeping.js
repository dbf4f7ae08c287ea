// The class as a whole: its secret links, its results, and deleting it.

import { languageButton } from "../../dialogs/language.js";
import { copyText, linkField, reachNote, sharing } from "../../dialogs/sharing.js";
import { h, show } from "../../dom.js";
import { download } from "../../transport/index.js";
import { say, spacedCode } from "../../words.js";
import { forgetClass, note, notesOn } from "../taught.js";
import { button } from "./desk.js";
import { loading } from "./rounds.js";

/** @typedef {import("./desk.js").Desk} Desk */

let copied = false;

/** @type {(desk: Desk) => string} */
export const projectorAddress = ({ board }) => `/projector/${board.code}#${board.projector}`;

/** Safari empties its storage after some days, so every class asks. @type {(desk: Desk) => Child} */
export function keepLink(desk) {
  const { code } = desk.board;
  function kept() {
    note(code, { linkKept: true });
    desk.draw();
  }
  return (
    !notesOn(code).linkKept &&
    h(
      "div.keep-link",
      {},
      h("p", {}, say("page.teacher.keep-link")),
      h("div.next", {}, copyButton(desk, "small"), button(say("page.teacher.link-kept"), kept)),
    )
  );
}

/** @type {(desk: Desk, kind: string) => Shape} */
function copyButton(desk, kind) {
  async function copy() {
    if (!desk.secret) await desk.prepare();
    const { origin, pathname, hash } = new URL(String(desk.secret?.link));
    // A tunnel's address does not last, and this link is for keeping.
    const link = (desk.secret?.may_change ? location.origin : origin) + pathname + hash;
    copied = await copyText(link);
    if (copied) return;
    desk.open(say("page.teacher.secret"), () => [
      h("p", {}, say("page.teacher.copy-by-hand")),
      linkField(link),
    ]);
  }
  const label = say(copied ? "page.lobby.copied" : "page.teacher.secret");
  return button(label, () => desk.attempt("copy", copy), kind);
}

/** @param {Desk} desk */
export function openClassMenu(desk) {
  copied = false;
  desk.open(say("page.teacher.menu"), () => [
    h("p.aside", {}, say("page.teacher.keep-link")),
    copyButton(desk, ""),
    button(say("page.teacher.use-phone"), () => openRemoteLink(desk), ""),
    button(say("page.teacher.project-elsewhere"), () => openProjectorLink(desk), ""),
    button(say("page.teacher.finish"), () => openExport(desk), ""),
    button(say("page.teacher.delete"), () => confirmDeletion(desk), "danger"),
    h("a.link", { href: "/" }, say("page.home")),
  ]);
}

/** The code is shown only on a second tap, since this screen may be the one on the wall. @param {Desk} desk */
export function openRemoteLink(desk) {
  const title = say("page.teacher.use-phone");
  const scan = h("p", {}, say("page.teacher.scan"));
  const reveal = () =>
    desk.open(title, () => (desk.secret ? sharing(desk.secret, scan) : loading()));
  desk.confirm(
    title,
    () => say("page.teacher.not-on-the-wall"),
    say("page.teacher.show-code"),
    reveal,
  );
}

/** @param {Desk} desk */
export function openProjectorLink(desk) {
  desk.open(say("page.teacher.project-elsewhere"), () => [
    h("p", {}, say("page.teacher.projector-link")),
    desk.secret
      ? [
          linkField(new URL(projectorAddress(desk), desk.secret.link).href),
          reachNote(desk.secret.reach),
        ]
      : loading(),
  ]);
}

/** @param {Desk} desk */
export function openExport(desk) {
  const save = (/** @type {string} */ query) => () =>
    desk.attempt("export", () =>
      download("GET", `/classes/${desk.board.code}/results${query}`, undefined, desk.key),
    );
  desk.open(say("page.teacher.finish"), () => [
    h("p", {}, say("page.teacher.export-means")),
    desk.choice(say("page.teacher.export"), save(""), "main"),
    desk.choice(say("page.teacher.export-semicolons"), save("?separator=semicolon")),
    h("p.aside", {}, say("page.teacher.semicolons-mean")),
  ]);
}

/** @param {Desk} desk */
function confirmDeletion(desk) {
  async function erase() {
    desk.deleting = true; // The live line may hear of it first, or the answer may be lost.
    await desk.ask("DELETE", "");
    showDeleted(desk);
  }
  desk.open(say("page.teacher.delete"), () => [
    h("p", {}, say("page.teacher.delete-means")),
    button(say("page.teacher.export-first"), () => openExport(desk), ""),
    desk.choice(say("page.teacher.delete-for-good"), () => desk.attempt("delete", erase), "danger"),
    desk.choice(say("page.teacher.cancel"), () => {}),
  ]);
}

/** @param {Desk} desk */
export function showDeleted(desk) {
  const { code } = desk.board;
  desk.close();
  forgetClass(code);
  const said = h(
    "div.panel",
    { role: "status" },
    h("h1", {}, say("page.teacher.deleted", { code: spacedCode(code) })),
    h("p", {}, say("page.teacher.deleted-means")),
    h("a.button.main", { href: "/" }, say("page.home")),
  );
  show(h("main.door", {}, said, languageButton()));
}
