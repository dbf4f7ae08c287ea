// Choosing the language, which every screen offers.

import { icon } from "../art.js";
import { h } from "../dom.js";
import { chooseLanguage, languages, say } from "../words.js";
import { openActionDialog } from "./dialog.js";

/** In its own language, so that its readers can find it. @param {string} tag */
function nameOf(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

export function openLanguages() {
  openActionDialog(say("page.language.title"), (attempt) => {
    const choice = (/** @type {string} */ tag) => {
      const current = tag === document.documentElement.lang;
      const onclick = () => attempt(() => chooseLanguage(tag));
      return h("button.button", { lang: tag, "aria-pressed": current, onclick }, nameOf(tag));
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
