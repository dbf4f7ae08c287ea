// A modal dialog. The browser's own traps the focus, and gives it back on closing.

import { icon } from "../art.js";
import { h, render } from "../dom.js";
import { explain, say } from "../words.js";

/** @type {Child} */
let urgent;
/** @type {WeakMap<Element, () => void>} */
const redraws = new WeakMap();

/** Nothing outside a dialog can be tapped, so each repeats what cannot wait. @param {Child} notice */
export function showInDialogs(notice) {
  if (!notice && !urgent) return;
  urgent = notice;
  for (const dialog of document.querySelectorAll("dialog[open]")) redraws.get(dialog)?.();
}

/** @param {string} title */
export function openDialog(title) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  dialog.setAttribute("aria-label", title);
  dialog.onclose = () => dialog.remove();
  addEventListener("pagehide", close, { once: true });
  dialog.onclick = (tap) => {
    if (tap.target === dialog) close();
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
      urgent && h("div.urgent-notice", { role: "alert" }, urgent),
      h("div.dialog-body", {}, h("div.title", {}, h("h2", {}, title), cross), content),
    );
    redraws.set(dialog, () => draw(...content));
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
