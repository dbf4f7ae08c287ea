// What the whole room sees. Its key can look, and nothing more.

import { h, show } from "../dom.js";
import { keyFromLink } from "../memory.js";
import { deadEnd } from "../screens/dead-end.js";
import { follow, Refused, request } from "../transport/index.js";
import { say, spacedCode } from "../words.js";
import { answers, comparison, latestRound } from "./results.js";

/** @param {string} code */
export function projectorPage(code) {
  const key = keyFromLink(`projector:${code}`);
  if (!key) return deadEnd(new Refused({ error: "", message: say("page.projector.needs-link") }));
  /** @type {Api.Shared | undefined} */
  let invitation;
  /** @type {Api.ProjectorView | undefined} */
  let latest;
  follow(`/classes/${code}`, key, {
    async view(/** @type {Api.ProjectorView} */ view) {
      latest = view;
      invitation ??= await request("GET", `/classes/${code}/invitation`).catch(() => undefined);
      draw(latest, invitation, true);
    },
    lost() {
      if (latest) draw(latest, invitation, false);
      invitation = undefined;
    },
    refused: deadEnd,
  });
}

/** @type {(view: Api.ProjectorView, invitation: Api.Shared | undefined, online: boolean) => void} */
function draw(view, invitation, online) {
  const names = view.students.map(({ name, id }) => h("li", { key: id }, h("bdi", {}, name)));
  show(
    h(
      "main.projector",
      { class: !view.rounds.length && "gathering" },
      h(
        "section.panel.joining",
        {},
        h("h1", {}, say(online ? "page.projector.join" : "page.table.offline")),
        invitation && h("img", { src: invitation.qr, alt: say("page.lobby.qr") }),
        invitation && h("p", {}, new URL(invitation.link).host),
        h("p.code", {}, h("b", {}, spacedCode(view.code))),
        invitation?.reach !== "network" &&
          invitation &&
          h("p.aside.reach", {}, say(`page.lobby.reach.${invitation.reach}`)),
      ),
      h(
        "div.column",
        {},
        latestRound(view) ??
          h(
            "section.panel",
            {},
            h("h2", {}, say("page.projector.here", { count: names.length })),
            h("ul.badges", {}, names),
          ),
        answers(view),
        comparison(view),
      ),
    ),
  );
}
