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
  button.textContent = (await copyText(link.value)) ? words.copied : words.copyByHand;
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // On plain HTTP, browsers withhold the clipboard but still obey the old command.
    let copied = false;
    document.oncopy = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      copied = true;
    };
    document.execCommand("copy");
    document.oncopy = null;
    return copied;
  }
}
