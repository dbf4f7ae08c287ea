// What became of each sentence of a sheet, with the fields that it set, to put a misreading right.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { listed, say } from "../words.js";
import { fold } from "./fold.js";
import { settingField } from "./settings.js";

/** @typedef {import("./editor.js").Editor} Editor */

/** @type {(editor: Editor) => Child} */
export function sheetReading(editor) {
  if (!editor.sheet) return null;
  const { file, read } = editor.sheet;
  const { refusal, notes, sentences } = read;
  const restating = sentences.filter((it) => it.use === "restates");
  const telling = sentences.filter((it) => it.use !== "restates");
  const list = (/** @type {Api.SheetSentence[]} */ some) =>
    h(
      "ul.sentences",
      {},
      some.map((it) => sentence(editor, it)),
    );
  function onclick() {
    editor.sheet = undefined;
    editor.redraw();
  }
  const count = say("page.sheet.restating", { count: restating.length });
  return h(
    "div.reading",
    {},
    h(
      "div.reading-head",
      {},
      h("b", {}, say(refusal ? "page.sheet.refused" : "page.sheet.read", { file })),
      h("button.round", { "aria-label": say("page.sheet.hide"), onclick }, icon("close")),
    ),
    refusal && h("p.fault", { role: "alert" }, refusal),
    h("p.aside", {}, say(refusal ? "page.sheet.go-on" : "page.sheet.check")),
    notes.map((note) => h("p.reach", {}, note)),
    telling.length > 0 && list(telling),
    restating.length > 0 && fold(editor, "restating", [count], () => list(restating)),
  );
}

/** @type {(editor: Editor, sentence: Api.SheetSentence) => Shape} */
function sentence({ draft }, { line, text, use, settings, says }) {
  const outcome = say(`page.sheet.use.${use}`);
  return h(
    "li",
    { class: `use-${use}` },
    h("small", {}, say("page.sheet.line", { line })),
    h("q", { dir: "auto" }, text),
    h(
      "p",
      {},
      says.length ? say("page.labelled", { label: outcome, text: listed(says) }) : outcome,
    ),
    use !== "restates" && settings.map((key) => settingField(draft, key)),
  );
}
