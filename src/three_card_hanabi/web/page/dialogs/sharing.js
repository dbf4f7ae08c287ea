// A link for another device: as a QR code, and as text to copy.

import { h } from "../dom.js";
import { lobby as words } from "../words.js";

/** @type {(shared: Shared, beside: Child) => Child} */
export function sharing({ link, qr, reach }, beside) {
  return [
    h("div.qr", {}, h("img", { src: qr, alt: words.qr }), beside),
    h(
      "form.inline",
      { onsubmit: copy },
      h("input", { name: "link", value: link, readonly: true, "aria-label": words.link }),
      h("button.button.small", { name: "copy" }, words.copy),
    ),
    words.reach[reach] && h("p.aside.reach", {}, words.reach[reach]),
  ];
}

/** @param {SubmitEvent & {target: HTMLFormElement}} event */
async function copy(event) {
  event.preventDefault();
  const { link, copy: button } = event.target;
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    button.textContent = words.copied;
  } catch {
    // On plain HTTP, browsers withhold the clipboard but still obey the old command.
    button.textContent = document.execCommand("copy") ? words.copied : words.copyByHand;
  }
}
