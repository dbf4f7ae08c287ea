// Opens the review of a game that is in a file.

import { goTo } from "../addresses.js";
import { h } from "../dom.js";
import { request } from "../transport/index.js";
import { say } from "../words.js";
import { openActionDialog } from "./dialog.js";
import { fileButton } from "./file-button.js";

export function openSavedGame() {
  openActionDialog(say("page.saved-game.title"), (attempt) => [
    h("p", {}, say("page.saved-game.about")),
    fileButton(say("page.saved-game.choose"), (file) => attempt(() => upload(file)), "main"),
  ]);
}

/** @param {File} file */
async function upload(file) {
  /** @type {Api.Uploaded} */
  const { review } = await request("POST", "/reviews", file);
  goTo(`/r/${review}`);
}
