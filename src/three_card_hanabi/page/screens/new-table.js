// Starting a table.

import { hasServer } from "../addresses.js";
import { openDialog } from "../dialogs/dialog.js";
import { nameForm, ownName } from "../dialogs/name-form.js";
import { find, goToTop, h, upTo } from "../dom.js";
import { serverNote } from "../site/server-note.js";
import { request } from "../transport/index.js";
import { variantOverview } from "../variants/summary.js";
import { explain, say } from "../words.js";
import { takeSeat } from "./door.js";
import { startPassAndPlay } from "./pass-and-play.js";

/** @type {(name: string, chosen: Api.ChosenRules) => Promise<SeatKey>} */
const startTable = (name, chosen) => request("POST", "/tables", { name, ...chosen });

export const newTableLabel = () => say(hasServer ? "page.front.start" : "page.site.start");

/** Deals at once. @type {(chosen: Api.ChosenRules, tried: Api.VariantView) => Promise<void>} */
export async function playWithBots(chosen, { rules }) {
  const ticket = await startTable(ownName(), chosen);
  for (let seat = 2; seat <= rules.players; seat++) {
    await request("POST", `/tables/${ticket.code}/seats`, { bot: "default" }, ticket.key);
  }
  await takeSeat(ticket);
}

/** @type {(chosen: Api.ChosenRules, tried: Api.VariantView) => void} */
export function openNewTable(chosen, tried) {
  const dialog = openDialog(newTableLabel());
  const start = async (/** @type {string} */ name) => {
    await takeSeat(await startTable(name, chosen));
    dialog.close();
    goToTop();
  };
  let sent = false;

  async function onsubmit(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) {
    event.preventDefault();
    if (sent) return;
    sent = true;
    const typed = new FormData(event.target).getAll("player");
    const names = typed.map(
      (name, index) => String(name).trim() || say("page.pass.player", { seat: index + 1 }),
    );
    await startPassAndPlay(names, chosen).then(dialog.close, (error) =>
      shareDevice(explain(error)),
    );
    sent = false;
  }

  function shareDevice(fault = "") {
    const field = (/** @type {number} */ seat) =>
      h("label", {}, say("page.pass.player", { seat }), h("input", { name: "player" }));
    const fields = upTo(tried.rules.players).map(field);
    dialog.draw(
      variantOverview(tried),
      !hasServer && h("p", {}, say("page.site.one-device")),
      h(
        "form.stacked",
        { key: "shared", onsubmit },
        fields,
        h("p.fault", { role: "alert" }, fault),
        h("button.button.main", {}, say("page.pass.deal")),
      ),
      !hasServer && serverNote(),
    );
    find("dialog input")?.focus();
  }

  if (!hasServer) return shareDevice();
  dialog.draw(
    variantOverview(tried),
    nameForm(say("page.front.start-it"), start),
    h("button.link", { onclick: () => shareDevice() }, say("page.pass.offer")),
  );
  find("dialog input")?.focus();
}
