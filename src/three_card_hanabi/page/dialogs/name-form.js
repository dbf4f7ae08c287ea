// Asks for a name, and shows beside it why one was refused.

import { h } from "../dom.js";
import { recall, recallInTab, remember, rememberInTab } from "../memory.js";
import { explain, say } from "../words.js";
import { whatIsKept } from "./what-is-kept.js";

/** For a game with bots, where nobody is asked for one. */
export const ownName = () => recall("name") || say("page.front.unnamed");

/** @type {(label: string, use: (name: string) => Promise<void>, foremost?: boolean, asked?: string) => Shape} */
export function nameForm(label, use, foremost = true, asked = say("page.your-name")) {
  // Changing the language reloads the page.
  const typed = /** @type {const} */ (`typed-name:${foremost}`);
  let sent = false;
  async function onsubmit(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) {
    event.preventDefault();
    if (sent) return;
    sent = true;
    const { player, fault } = event.target;
    try {
      await use(player.value);
      remember("name", player.value);
      rememberInTab(typed, "");
    } catch (error) {
      fault.value = explain(error);
      sent = false;
    }
  }
  const value = JSON.parse(recallInTab(typed) || "null") ?? (foremost ? recall("name") : "");
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    rememberInTab(typed, JSON.stringify(target.value));
  const input = { name: "player", value, autocomplete: "nickname", dir: "auto", oninput };
  return h(
    "form.stacked",
    { onsubmit },
    h("label", {}, asked, h("input", input)),
    h("output.fault", { name: "fault" }),
    h("button.button", { class: foremost && "main" }, label),
    whatIsKept(),
  );
}
