// Arriving at a table: back to a known seat, or asked which, or given a new one.

import { nameForm } from "../dialogs/name-form.js";
import { find, h, show } from "../dom.js";
import { keepSeat, keyOfThisTab, seatsInThisBrowser } from "../memory.js";
import { request } from "../server.js";
import { sit } from "../table/sitting.js";
import { common, table, door as words } from "../words.js";
import { deadEnd } from "./dead-end.js";

/** @param {string} typedCode */
export async function enter(typedCode) {
  try {
    /** @type {View} */
    const view = await request("GET", `/tables/${typedCode}`);
    const { code } = view;
    if (location.hash) return await takeMovedSeat(code, location.hash.slice(1));
    const [key, known] = [keyOfThisTab(code), seatsInThisBrowser(code)];
    if (key) sit(code, key);
    else if (!view.dealt || known.length > 1) ask(view, known);
    else if (known.length) takeSeat(known[0]);
    else sit(code, null);
  } catch (error) {
    deadEnd(error);
  }
}

/** @param {Ticket} ticket */
export function takeSeat(ticket) {
  keepSeat(ticket);
  const path = `/t/${ticket.code}`;
  history[location.pathname === "/" ? "pushState" : "replaceState"](null, "", path);
  sit(ticket.code, ticket.key);
}

/** @type {(code: string, secret: string) => Promise<void>} */
async function takeMovedSeat(code, secret) {
  try {
    takeSeat(await request("POST", `/tables/${code}/links/use`, { secret }));
  } catch (error) {
    // Scanning a used link again, on the device that used it, should simply lead to the table.
    if (!seatsInThisBrowser(code).length) throw error;
    history.replaceState(null, "", `/t/${code}`);
    await enter(code);
  }
}

/** @type {(view: View, known: Ticket[]) => void} */
function ask({ code, players, dealt, deck_chosen }, known) {
  /** @type {(name: string) => Promise<void>} */
  const join = async (name) => takeSeat(await request("POST", `/tables/${code}/seats`, { name }));
  const choice = (/** @type {Ticket} */ ticket) =>
    h("button.button", { onclick: () => takeSeat(ticket) }, words.iAm(ticket.name));
  show(
    h(
      "main.door",
      {},
      h("a.brand", { href: "/" }, common.title),
      h(
        "div.panel",
        {},
        h("h1", {}, known.length ? words.who : words.table(code)),
        h("p", {}, known.length ? words.careful : words.seated(players.map(({ name }) => name))),
        deck_chosen && h("p", {}, table.deckChosen),
        known.map(choice),
        !dealt && known.length > 0 && h("h2", {}, words.someoneNew),
        !dealt && nameForm(words.sit, join, !known.length),
      ),
    ),
  );
  if (!known.length) find("input")?.focus();
}
