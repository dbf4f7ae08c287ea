// A modal dialog. The browser's own traps the focus, and gives it back on closing.

import { icon } from "../art.js";
import { h, render } from "../dom.js";
import { explain, say } from "../words.js";

/** @param {string} title */
export function openDialog(title) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  dialog.setAttribute("aria-label", title);
  dialog.onclose = () => dialog.remove();
  addEventListener("pagehide", close, { once: true });
  dialog.onclick = (tap) => {
    // The second click of a double one would close what the first had opened.
    if (tap.target === dialog && tap.detail < 2) close();
  };
  /** @param {Child[]} content */
  function draw(...content) {
    const cross = h(
      "button.round",
      { "aria-label": say("page.close"), onclick: close },
      icon("close"),
    );
    render(
      dialog,
      h("div.dialog-body", {}, h("div.title", {}, h("h2", {}, title), cross), content),
    );
    if (!dialog.open && dialog.isConnected) dialog.showModal();
  }
  return { draw, close };
}

/**
 * One whose buttons ask the server for something: one thing at a time, saying why if it fails.
 * @param {string} title
 * @param {(attempt: (action: () => Promise<unknown>) => Promise<void>) => Child} content
 */
export function openActionDialog(title, content) {
  const dialog = openDialog(title);
  let busy = false;

  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    if (busy) return;
    busy = true;
    draw(await action().then(() => "", explain));
    busy = false;
  }

  function draw(fault = "") {
    dialog.draw(content(attempt), h("p.fault", { role: "alert" }, fault));
  }

  draw();
}
