// Arriving at a table: back to a known seat, or asked which, or given a new one.

import { here, hrefOf, pushAddress, replaceAddress } from "../addresses.js";
import { languageButton } from "../dialogs/language.js";
import { nameForm } from "../dialogs/name-form.js";
import { CARRIED, carriedSeat } from "../dialogs/new-address.js";
import { find, h, show } from "../dom.js";
import {
  keepSeat,
  keyOfThisTab,
  nextKey,
  recall,
  recallInTab,
  remember,
  rememberInTab,
  seatsInThisBrowser,
} from "../memory.js";
import { openHands } from "../table/sight.js";
import { insist, Refused, request, seenWith } from "../transport/index.js";
import { variantOverview } from "../variants/summary.js";
import { listed, say, spacedCode } from "../words.js";
import { deadEnd } from "./dead-end.js";
import { cover } from "./pass-and-play.js";
import { sit } from "./sitting.js";

/** @param {string} typedCode */
export async function enter(typedCode) {
  try {
    /** @type {Api.TableView} */
    const view = await request("GET", `/tables/${typedCode}`);
    const { code } = view;
    const names = view.players.map(({ name }) => name);
    if (view.dealt) await followNewNames(code, names);
    if (recall(`shared:${code}`)) return await cover(code);
    if (location.hash) return await askToMove(code);
    const known = seatsInThisBrowser(code).filter(({ name }) => names.includes(name));
    const key = keyOfThisTab(code);
    if (key) sit(code, key);
    else if (!view.dealt || known.length > 1) ask(view, known);
    else if (known.length) takeSeat(known[0]);
    else sit(code, null);
  } catch (error) {
    deadEnd(error);
  }
}

/** The browser keeps each seat under its name, which may have been withdrawn since. @type {(code: string, names: string[]) => Promise<void>} */
async function followNewNames(code, names) {
  for (const { key, name } of seatsInThisBrowser(code).filter((it) => !names.includes(it.name))) {
    /** @type {Api.TableView | undefined} */
    const seen = await seenWith(`/tables/${code}`, key);
    if (!seen?.seat) continue;
    const renamed = seen.players[seen.seat - 1].name;
    for (const topic of /** @type {const} */ (["seat", "language"])) {
      const kept = recall(`${topic}:${code}:${name}`);
      remember(`${topic}:${code}:${name}`, "");
      remember(`${topic}:${code}:${renamed}`, kept);
    }
    if (recallInTab(`holder:${code}`) === name) rememberInTab(`holder:${code}`, renamed);
  }
}

/** It is done once the table is on the screen. @param {SeatKey} ticket */
export async function takeSeat(ticket) {
  if (ticket.key === keyOfThisTab(ticket.code)) return; // A double tap.
  keepSeat(ticket);
  const showAddress = here().pathname.startsWith("/t/") ? replaceAddress : pushAddress;
  showAddress(`/t/${ticket.code}`);
  await new Promise((seen) => sit(ticket.code, ticket.key, { seen }));
}

/** A teammate's link would show you your own cards, so it waits for a tap. @param {string} code */
async function askToMove(code) {
  const body = { secret: location.hash.slice(1), key: nextKey(code) };
  const carried = location.hash.startsWith(CARRIED);
  const ask = carried
    ? () => carriedSeat(code)
    : () => insist("POST", `/tables/${code}/links/use`, body);
  const onclick = () => ask().then(takeSeat, deadEnd);
  const views = seatsInThisBrowser(code).map(({ key }) => seenWith(`/tables/${code}`, key));
  const seated = (await Promise.all(views)).some(Boolean);
  doorway(
    h("h1", {}, say("page.door.moving")),
    h("p", {}, say(carried ? "page.door.own-paste-only" : "page.door.own-link-only")),
    h("button.button", { onclick, class: !seated && "main" }, say("page.door.move-here")),
    seated && h("a.button.main", { href: hrefOf(`/t/${code}`) }, say("page.door.keep-mine")),
  );
}

/** @type {(view: Api.TableView, known: SeatKey[]) => void} */
function ask(view, known) {
  const { code, players, dealt, deck_chosen } = view;
  const names = players.map(({ name }) => name);
  let warned = false;

  /** @param {string} name */
  async function join(name) {
    // The host's browser knows its seat by one address, and the invitation may use another.
    if (!warned && names.includes(name.trim())) {
      warned = true;
      throw new Refused({ error: "", message: say("page.door.same-name", { name }) });
    }
    try {
      await takeSeat(await insist("POST", `/tables/${code}/seats`, { name, key: nextKey(code) }));
    } catch (error) {
      if (!(error instanceof Refused && error.kind === "table-full")) throw error;
      await enter(code);
    }
  }

  const choice = (/** @type {SeatKey} */ ticket) =>
    h(
      "button.button",
      { onclick: () => takeSeat(ticket) },
      say("page.door.i-am", { name: ticket.name }),
    );
  doorway(
    h(
      "h1",
      {},
      known.length ? say("page.door.who") : say("page.door.table", { code: spacedCode(code) }),
    ),
    variantOverview(view),
    h(
      "p",
      {},
      known.length
        ? !openHands(view) && say("page.door.careful")
        : names.length > 0 && say("page.door.seated", { names: listed(names) }),
    ),
    deck_chosen && h("p", {}, say("page.table.deck-chosen")),
    known.map(choice),
    !dealt && known.length > 0 && h("h2", {}, say("page.door.someone-new")),
    !dealt && nameForm(say("page.door.sit"), join, !known.length),
  );
  // A phone's keyboard would push the house rules out of sight.
  if (!known.length && !view.house_rules.length) find("input")?.focus();
}

/** @type {(...content: Child[]) => void} */
export const doorway = (...content) =>
  show(
    h(
      "main.door",
      {},
      h("a.brand", { href: hrefOf("/") }, say("page.title")),
      h("div.panel", {}, content),
      languageButton(),
    ),
  );
