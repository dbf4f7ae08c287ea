// Choosing the language, which every screen offers.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { chooseLanguage, languages, say } from "../words.js";
import { openActionDialog } from "./dialog.js";

/** @param {string} tag @param {string} reader The language to name it in. */
function nameOf(tag, reader) {
  const name = new Intl.DisplayNames(reader, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(reader) + name.slice(1);
}

export function openLanguages() {
  openActionDialog(say("page.language.title"), (attempt) => {
    const choice = (/** @type {string} */ tag) => {
      const reader = document.documentElement.lang;
      const onclick = () => attempt(() => chooseLanguage(tag));
      // The second name is for a helper at the table, and for a device that lacks the script.
      return h(
        "button.button.two-lines",
        { "aria-pressed": tag === reader, onclick },
        h("span", { lang: tag }, nameOf(tag, tag)),
        tag !== reader && h("small", {}, nameOf(tag, reader)),
      );
    };
    return [
      h("div.languages", {}, languages().map(choice)),
      h("p.aside", {}, say("page.language.about")),
    ];
  });
}

export const languageButton = () =>
  h(
    "button.round.language",
    { "aria-label": say("page.language.title"), onclick: openLanguages },
    icon("language"),
  );
