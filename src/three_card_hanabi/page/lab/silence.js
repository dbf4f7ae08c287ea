// The price of silence: the points that are lost by not seeing your own cards, or saying them.

import { h } from "../dom.js";
import { decimal, say } from "../words.js";

/** @typedef {import("./study.js").Study} Study */

/** @type {(studies: Study[]) => Shape} */
export function silence(studies) {
  return h(
    "section.panel.silence",
    {},
    h("h2", {}, say("page.lab.silence")),
    h("p.aside", {}, say("page.lab.silence.about")),
    h("div.beside", {}, studies.map(price)),
    h("p.aside", {}, say("page.lab.silence.method")),
  );
}

/** @type {(study: Study) => Shape} */
function price(study) {
  const [figure, remark] = told(study);
  return h(
    "div",
    { key: study.name, class: study.isUsual && "usual" },
    h("h3", {}, say("page.lab.key", { rules: study.name, most: study.tried.max_score })),
    h("p.price", {}, figure),
    remark && h("p.aside", {}, remark),
  );
}

/** @type {(study: Study) => string[]} */
function told({ report, tried, blank }) {
  const { silence } = report;
  if (tried.rules.own_cards === "open") return ["0", say("page.lab.silence.open")];
  if (!silence) {
    const unknown = report.bounds["open-hands"] === null;
    return unknown ? ["?", say("page.lab.silence.unknown")] : [blank];
  }
  const high = decimal(silence.at_most);
  if (silence.at_least === null) {
    return [say("page.lab.silence.at-most", { high }), say("page.lab.silence.loose")];
  }
  const range = say("page.lab.silence.range", { low: decimal(silence.at_least), high });
  return [range, say("page.lab.silence.error", { error: decimal(silence.stderr) })];
}
