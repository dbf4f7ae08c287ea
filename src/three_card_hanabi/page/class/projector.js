// What the whole room sees. Its key can look, and nothing more.

import { h, show } from "../dom.js";
import { keyFromLink } from "../memory.js";
import { deadEnd } from "../screens/dead-end.js";
import { follow, Refused, request } from "../transport/index.js";
import { common, lobby, table, projector as words } from "../words.js";
import { answers, comparison, latestRound } from "./results.js";

/** @param {string} code */
export function projectorPage(code) {
  const key = keyFromLink(`projector:${code}`);
  if (!key) return deadEnd(new Refused({ error: "", message: words.needsLink }));
  /** @type {Shared | undefined} */
  let invitation;
  /** @type {ClassView | undefined} */
  let latest;
  follow(`/classes/${code}`, key, {
    async view(/** @type {ClassView} */ view) {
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

/** @type {(view: ClassView, invitation: Shared | undefined, online: boolean) => void} */
function draw(view, invitation, online) {
  const names = view.students.map(({ name, id }) => h("li", { key: id }, h("bdi", {}, name)));
  show(
    h(
      "main.projector",
      { class: !view.rounds.length && "gathering" },
      h(
        "section.panel.joining",
        {},
        h("h1", {}, online ? words.join : table.offline),
        invitation && h("img", { src: invitation.qr, alt: lobby.qr }),
        invitation && h("p", {}, new URL(invitation.link).host),
        h("p.code", {}, h("b", {}, common.code(view.code))),
        invitation?.reach !== "network" &&
          invitation &&
          h("p.aside.reach", {}, lobby.reach[invitation.reach]),
      ),
      h(
        "div.column",
        {},
        latestRound(view) ??
          h("section.panel", {}, h("h2", {}, words.here(names.length)), h("ul.badges", {}, names)),
        answers(view),
        comparison(view),
      ),
    ),
  );
}
