// Several people on one device. Only the seat that is holding it is ever on the page.

import { startTable } from "../dialogs/new-table.js";
import { find, h, show } from "../dom.js";
import { keepSeat, remember, seatsInThisBrowser } from "../memory.js";
import { request } from "../server.js";
import { back } from "../table/card.js";
import { sit } from "../table/sitting.js";
import { pass as words } from "../words.js";
import { deadEnd } from "./dead-end.js";

/** @type {(names: string[], chosen: ChosenRules) => Promise<void>} */
export async function startPassAndPlay([first, ...others], chosen) {
  const { code, key, name } = await startTable(first, chosen);
  remember(`shared:${code}`, "yes");
  keepSeat({ code, key, name });
  for (const name of others) keepSeat(await request("POST", `/tables/${code}/seats`, { name }));
  history.pushState(null, "", `/t/${code}`);
  await cover(code);
}

/** It is drawn from a visitor's view, which has no hands. @param {string} code */
export async function cover(code) {
  show();
  /** @type {View | void} */
  const view = await request("GET", `/tables/${code}`).catch(deadEnd);
  if (!view) return;
  const seats = seatsInThisBrowser(code);
  const { name } = view.players[(view.to_move ?? 1) - 1];

  function uncover() {
    const leave = sit(code, seats.find((seat) => seat.name === name)?.key ?? null, {
      passOn() {
        leave();
        cover(code);
      },
      async playAgain(game) {
        leave();
        for (const { key } of seats) {
          await request("POST", `/tables/${code}/rematch`, { game }, key).catch(deadEnd);
        }
        cover(code);
      },
    });
  }

  if (view.over) return uncover();
  // The second click of a double one, on "Pass", must not lift the cover.
  const onclick = (/** @type {MouseEvent} */ tap) => tap.detail < 2 && uncover();
  show(
    h(
      "main.door.cover",
      {},
      h(
        "div.sky",
        {},
        h(
          "div.cards",
          { "aria-hidden": true },
          [0, 1].map(() => back({ colour: null, number: null })),
        ),
        h("h1", { tabindex: -1 }, words.passTo(name)),
        h("p", {}, words.lookAway),
        h("button.button.main", { onclick }, words.iAm(name)),
      ),
    ),
  );
  find("h1")?.focus();
}
