// Keeping a table together when the tunnel comes back at a new address. A browser keeps its keys by
// address, so a guest's must be carried over from the page that is still open.

import { find, h } from "../dom.js";
import { cameThroughTunnel, watchAddress } from "../public-address.js";
import { request } from "../transport/index.js";
import { say } from "../words.js";
import { openDialog } from "./dialog.js";
import { linkField, sharing } from "./sharing.js";

/** In a table's address, this is followed by a seat's key. */
export const CARRIED = "#seat=";
const ASK_AFTER = 15_000;
const TUNNEL = /(?:^|[\s/])([a-z\d-]+\.trycloudflare\.com)(?![\w-]|\.\w)/i;

/** @type {(sitting: Sitting, signal: AbortSignal) => void} */
export function followTunnel(sitting, signal) {
  /** @type {{close(): void} | undefined} */
  let dialog;
  /** A class has its own way back in, and nobody is missed at a table of one. */
  const hasCompany = () =>
    !sitting.classCode && !sitting.seats && sitting.view.players.filter((it) => !it.bot).length > 1;

  async function tellHost() {
    const invitation = await invitationTo(`/tables/${sitting.view.code}`);
    sitting.invitation = invitation;
    sitting.draw();
    dialog?.close();
    if (invitation?.reach === "network" && hasCompany())
      dialog = announce(h("p", {}, say("page.address.send")), linkField(invitation.link));
  }

  let lastOnline = Date.now();
  function askGuest() {
    if (sitting.online || !navigator.onLine) {
      dialog?.close();
      [dialog, lastOnline] = [undefined, Date.now()];
    } else if (Date.now() - lastOnline > ASK_AFTER) {
      // One who dismissed it is asked again on coming back, perhaps from a chat with the link.
      if (document.hidden && !find("dialog")) dialog = undefined;
      else dialog ??= askForLink(sitting);
    }
  }

  if (!cameThroughTunnel) {
    addEventListener("new-address", tellHost, { signal });
    if (sitting.view.dealt && hasCompany()) watchAddress(); // A lobby starts it with its invitation.
  } else if (sitting.key && !sitting.classCode && !sitting.seats) {
    const timer = setInterval(askGuest, 1000);
    document.addEventListener("visibilitychange", askGuest, { signal });
    signal.addEventListener("abort", () => clearInterval(timer));
  }
}

/** The seat whose key an address carries. @type {(code: string) => Promise<SeatKey>} */
export async function carriedSeat(code) {
  const key = location.hash.slice(CARRIED.length);
  /** @type {Api.TableView} */
  const { seat, players } = await request("GET", `/tables/${code}`, undefined, key);
  return { code, key, name: players.find((it) => it.seat === seat)?.name ?? "" };
}

/** Tells a teacher, and then calls `changed`. @type {(code: string, changed: () => void) => void} */
export function followTunnelOfClass(code, changed) {
  /** @type {{close(): void} | undefined} */
  let dialog;
  addEventListener("new-address", async () => {
    changed();
    const invitation = await invitationTo(`/classes/${code}`);
    dialog?.close();
    if (invitation?.reach === "network")
      dialog = announce(sharing(invitation, h("p", {}, say("page.address.tell-class"))));
  });
}

/** @type {(path: string) => Promise<Api.Shared | null>} */
const invitationTo = (path) => request("GET", `${path}/invitation`).catch(() => null);

/** @param {Child[]} content */
function announce(...content) {
  const dialog = openDialog(say("page.address.new"));
  dialog.draw(content);
  return dialog;
}

/** @param {Sitting} sitting */
function askForLink({ view, key }) {
  const dialog = openDialog(say("page.address.lost"));

  /** Only a tunnel's address will do, since the key goes there. @param {SubmitEvent & {target: HTMLFormElement}} event */
  function go(event) {
    event.preventDefault();
    const host = TUNNEL.exec(event.target.link.value)?.[1].toLowerCase();
    if (!host || host === location.hostname) draw(say("page.address.not-new"));
    else location.assign(`https://${host}/t/${view.code}${CARRIED}${key}`);
  }

  function draw(fault = "") {
    const field = { name: "link", inputmode: "url", "aria-label": say("page.lobby.link") };
    dialog.draw(
      h("p", {}, say("page.address.paste")),
      h(
        "form.inline",
        { onsubmit: go },
        h("input", { ...field, autocomplete: "off", autocapitalize: "off" }),
        h("button.button.small", {}, say("page.address.go")),
      ),
      h("p.fault", { role: "alert" }, fault),
    );
  }

  draw();
  return dialog;
}
