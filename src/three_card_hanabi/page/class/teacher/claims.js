// Students who want their seat on another device.

import { h } from "../../dom.js";
import { say, sayWith } from "../../words.js";
import { button } from "./desk.js";

/** @type {(desk: import("./desk.js").Desk) => Child} */
export function claims(desk) {
  const claim = (/** @type {Api.ClaimView} */ { number, name }) =>
    h(
      "li",
      { key: number },
      h("p", {}, sayWith("page.teacher.claim", { name, number: h("b", {}, number) })),
      h(
        "div.next",
        {},
        button(say("page.teacher.give-seat"), () => desk.change("PUT", `/claims/${number}`)),
        button(say("page.teacher.refuse"), () => desk.change("DELETE", `/claims/${number}`)),
      ),
    );
  const waiting = desk.board.claims;
  return (
    waiting.length > 0 &&
    h(
      "section.claims",
      { role: "alert" },
      h("h2", {}, say("page.teacher.claims")),
      waiting.length > 2 &&
        button(say("page.teacher.refuse-all"), () => desk.change("DELETE", "/claims")),
      h("ul", {}, waiting.map(claim)),
      h("p.aside", {}, say("page.teacher.check-claim")),
    )
  );
}
