// Starting a table.

import { find } from "../dom.js";
import { takeSeat } from "../screens/door.js";
import { request } from "../server.js";
import { front as words } from "../words.js";
import { openDialog } from "./dialog.js";
import { nameForm } from "./name-form.js";

/** @type {(name: string, chosen: ChosenRules) => Promise<Ticket>} */
export const startTable = (name, chosen) => request("POST", "/tables", { name, ...chosen });

/** @param {ChosenRules} chosen */
export function openNewTable(chosen) {
  const dialog = openDialog(words.start);
  dialog.draw(
    nameForm(words.startIt, async (name) => {
      takeSeat(await startTable(name, chosen));
      dialog.close();
    }),
  );
  find("dialog input")?.focus();
}
