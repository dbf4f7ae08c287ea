// A button that asks for a file.

import { h } from "../dom.js";

/** @type {(label: string, use: (file: File) => Promise<unknown>, kind?: string) => Shape} */
export function fileButton(label, use, kind) {
  async function onchange(/** @type {{target: HTMLInputElement}} */ { target }) {
    const [file] = target.files ?? [];
    if (file) await use(file);
    target.value = ""; // So that the same file can be chosen again, once it has been mended.
  }
  const input = h("input.unseen", { type: "file", onchange });
  return h("label.button.file", { class: kind }, label, input);
}
