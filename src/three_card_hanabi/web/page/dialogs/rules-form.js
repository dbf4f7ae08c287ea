// "Change the rules", on the front page.

import { h } from "../dom.js";
import { rules as words } from "../words.js";
import { openDialog } from "./dialog.js";
import { RulesChooser } from "./rules-chooser.js";

/**
 * @param {ChosenRules} chosen
 * @param {TriedRules} tried
 * @param {(chosen: ChosenRules, tried: TriedRules) => void} use
 * @param {keyof Rules} [fixed] A count that may not change.
 */
export function openRulesForm(chosen, tried, use, fixed) {
  const dialog = openDialog(words.title);
  const chooser = new RulesChooser(chosen, tried, draw);

  function done() {
    use(chooser.chosen, chooser.tried);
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
