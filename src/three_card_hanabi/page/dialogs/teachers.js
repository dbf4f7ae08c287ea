// "For teachers": a class, the printed game, and a review of a saved one.

import { placeOfRound, RulesChoice, THREES } from "../chosen-rules.js";
import { h } from "../dom.js";
import { recall } from "../memory.js";
import { download, request } from "../transport/index.js";
import { explain, say, spacedCode } from "../words.js";
import { openDialog } from "./dialog.js";
import { fileButton } from "./file-button.js";
import { rulesInUse } from "./help.js";

/** @param {RulesChoice} choice The front page's. */
export async function openForTeachers(choice) {
  const tried = await choice.load();
  const { chosen } = choice;
  const dialog = openDialog(say("page.teachers.title"));
  let busy = false;

  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    if (busy) return;
    busy = true;
    draw(await action().then(() => "", explain));
    busy = false;
  }

  async function startClass() {
    /** @type {Api.StartedClass} */
    const { code, key } = await request("POST", "/classes");
    if (choice.changed && tried.rules.players === THREES.players) {
      new RulesChoice(placeOfRound(code, 1)).use(chosen, tried);
    }
    location.assign(`/teach/${code}#${key}`);
  }

  /** @param {File} file */
  async function upload(file) {
    /** @type {Api.Uploaded} */
    const { review } = await request("POST", "/reviews", file);
    location.assign(`/r/${review}`);
  }

  function draw(fault = "") {
    const print = (/** @type {string} */ paper) =>
      h(
        "button.button",
        { onclick: () => attempt(() => download("POST", "/printout", { ...chosen, paper })) },
        say(`page.teachers.paper.${paper}`),
      );
    const classes = recall("classes").split(" ").filter(Boolean);
    dialog.draw(
      h("p", {}, say("page.teachers.about-class")),
      h(
        "button.button.main",
        { onclick: () => attempt(startClass) },
        say("page.teachers.start-class"),
      ),
      classes.map((code) =>
        h(
          "a.button",
          { href: `/teach/${code}` },
          say("page.teachers.back-to", { code: spacedCode(code) }),
        ),
      ),
      h("p", {}, say("page.teachers.about-print")),
      rulesInUse(say("page.teachers.will-print"), tried),
      h("div.next", {}, ["a4", "letter"].map(print)),
      h("p", {}, say("page.teachers.about-upload")),
      fileButton(say("page.teachers.upload"), (file) => attempt(() => upload(file))),
      h("p.fault", { role: "alert" }, fault),
    );
  }

  draw();
}
