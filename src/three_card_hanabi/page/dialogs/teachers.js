// "For teachers": a new class, or the way back to one.

import { placeOfRound, RulesChoice, THREES } from "../chosen-rules.js";
import { h } from "../dom.js";
import { recall } from "../memory.js";
import { request } from "../transport/index.js";
import { say, spacedCode } from "../words.js";
import { openActionDialog } from "./dialog.js";

/** @param {RulesChoice} choice The front page's. */
export async function openForTeachers(choice) {
  const tried = await choice.load();

  async function startClass() {
    /** @type {Api.StartedClass} */
    const { code, key } = await request("POST", "/classes");
    if (choice.changed && tried.rules.players === THREES.players) {
      new RulesChoice(placeOfRound(code, 1)).use(tried);
    }
    location.assign(`/teach/${code}#${key}`);
  }

  const backTo = (/** @type {string} */ code) =>
    h(
      "a.button",
      { href: `/teach/${code}` },
      say("page.teachers.back-to", { code: spacedCode(code) }),
    );
  openActionDialog(say("page.teachers.title"), (attempt) => [
    h("p", {}, say("page.teachers.about-class")),
    h(
      "button.button.main",
      { onclick: () => attempt(startClass) },
      say("page.teachers.start-class"),
    ),
    recall("classes").split(" ").filter(Boolean).map(backTo),
  ]);
}
