// A link for another device: as a QR code, and as text to copy.

import { find, h } from "../dom.js";
import { lobby as words } from "../words.js";

/** @type {(shared: Shared, beside: Child) => Child} */
export function sharing({ link, qr, reach }, beside) {
  return [
    h("div.qr", {}, h("img", { src: qr, alt: words.qr }), beside),
    linkField(link),
    words.reach[reach] && h("p.aside.reach", {}, words.reach[reach]),
  ];
}

/** @type {(link: string) => Shape} */
export const linkField = (link) =>
  h(
    "form.inline",
    { onsubmit: copy },
    h("input", { name: "link", value: link, readonly: true, "aria-label": words.link }),
    h("button.button.small", { name: "copy" }, words.copy),
  );

/** @param {SubmitEvent & {target: HTMLFormElement}} event */
async function copy(event) {
  event.preventDefault();
  const { link, copy: button } = event.target;
  link.select();
  button.textContent = (await copyText(link.value)) ? words.copied : words.copyByHand;
}

/** @param {string} text */
export async function copyText(text) {
  // On plain HTTP, browsers withhold the clipboard but still obey the old command.
  if (!navigator.clipboard) return copyBySelecting(text);
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => copyBySelecting(text),
  );
}

/** Safari copies nothing unless something is selected. @param {string} text */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  (find("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
