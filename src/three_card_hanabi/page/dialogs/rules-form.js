// "Change the rules", on the front page and the teacher's.

import { h } from "../dom.js";
import { rules as words } from "../words.js";
import { openDialog } from "./dialog.js";
import { RulesChooser } from "./rules-chooser.js";

/**
 * @param {import("../chosen-rules.js").RulesChoice} choice
 * @param {() => void} changed
 * @param {Partial<Rules>} [fixed] Counts that may not change.
 */
export async function openRulesForm(choice, changed, fixed) {
  const tried = await choice.load();
  const dialog = openDialog(words.title);
  const chooser = new RulesChooser(choice.chosen, tried, draw);

  function done() {
    choice.use(chooser.chosen, chooser.tried);
    changed();
    dialog.close();
  }

  function draw() {
    const preset = (/** @type {string[]} */ [name, label]) =>
      h("button.button.small", { onclick: () => chooser.choose({ preset: name }) }, label);
    dialog.draw(
      h(
        "div.presets",
        {},
        h("p", {}, words.startFrom),
        Object.entries(words.presets).map(preset),
        chooser.sheetButton(words.openSheet),
      ),
      chooser.sheetReading(),
      h("div", {}, chooser.counts(fixed), chooser.deck(), chooser.ending(), chooser.switches()),
      h(
        "div.verdict",
        {},
        chooser.verdict(),
        h("button.button.main", { disabled: !chooser.accepted, onclick: done }, words.use),
      ),
    );
  }

  draw();
}
