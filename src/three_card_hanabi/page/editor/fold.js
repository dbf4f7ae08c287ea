// A part of the editor that stays folded away until it is wanted.

import { find, h } from "../dom.js";

/**
 * @param {import("./editor.js").Editor} editor
 * @param {string} name
 * @param {string[]} heading Its label, and then the gist of what is in it.
 * @param {() => Child} content
 */
export function fold({ unfolded, redraw }, name, [label, ...gist], content) {
  const open = unfolded.has(name);
  function onclick() {
    if (!unfolded.delete(name)) unfolded.add(name);
    redraw();
    find(`.fold.${name}`)?.scrollIntoView({ block: "nearest" });
  }
  return h(
    `div.fold.${name}`,
    {},
    h(
      "button",
      { "aria-expanded": open, onclick },
      h("span", {}, label),
      h(
        "small",
        {},
        gist.map((line) => line && h("bdi", {}, line)),
      ),
    ),
    open && h("div.unfolded", {}, content()),
  );
}
