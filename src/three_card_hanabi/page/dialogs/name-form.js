// Asks for a name, and shows beside it why one was refused.

import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { explain, say } from "../words.js";
import { whatIsKept } from "./what-is-kept.js";

/** For a game with bots, where nobody is asked for one. */
export const ownName = () => recall("name") || say("page.front.unnamed");

/** @type {(label: string, use: (name: string) => Promise<void>, foremost?: boolean, asked?: string) => Shape} */
export function nameForm(label, use, foremost = true, asked = say("page.your-name")) {
  let sent = false;
  async function onsubmit(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) {
    event.preventDefault();
    if (sent) return;
    sent = true;
    const { player, fault } = event.target;
    try {
      await use(player.value);
      remember("name", player.value);
    } catch (error) {
      fault.value = explain(error);
      sent = false;
    }
  }
  const value = foremost ? recall("name") : "";
  const input = { name: "player", value, autocomplete: "nickname", dir: "auto" };
  return h(
    "form.stacked",
    { onsubmit },
    h("label", {}, asked, h("input", input)),
    h("output.fault", { name: "fault" }),
    h("button.button", { class: foremost && "main" }, label),
    whatIsKept(),
  );
}
