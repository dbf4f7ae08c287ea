// "Change the rules", on the front page and the teacher's.

import { h } from "../dom.js";
import { say } from "../words.js";
import { openDialog } from "./dialog.js";
import { RulesChooser } from "./rules-chooser.js";

/**
 * @param {import("../chosen-rules.js").RulesChoice} choice
 * @param {() => void} changed
 * @param {Record<string, number>} fixed Left out, unless a sheet has changed one and it must be put back.
 */
export async function openRulesForm(choice, changed, fixed = {}) {
  const tried = await choice.load();
  const dialog = openDialog(say("page.rules.title"));
  const chooser = new RulesChooser(choice.chosen, tried, draw);

  function done() {
    choice.use(chooser.chosen, chooser.tried);
    changed();
    dialog.close();
  }

  function draw() {
    const preset = (/** @type {string} */ name) =>
      h(
        "button.button.small",
        { onclick: () => chooser.choose({ preset: name }) },
        say(`page.rules.preset.${name}`),
      );
    dialog.draw(
      h(
        "div.presets",
        {},
        h("p", {}, say("page.rules.start-from")),
        ["sheet", "classic"].map(preset),
        chooser.sheetButton(say("page.rules.open-sheet")),
      ),
      chooser.sheetReading(),
      h(
        "div",
        {},
        chooser.fields(({ key }) => fixed[key] !== chooser.rules[key]),
      ),
      h(
        "div.verdict",
        {},
        chooser.verdict(),
        h(
          "button.button.main",
          { disabled: !chooser.accepted, onclick: done },
          say("page.rules.use"),
        ),
      ),
    );
  }

  draw();
}
