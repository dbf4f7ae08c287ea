// Saving a game's record. An ordinary link could not bring the key that a class's names need.

import { openDialog } from "../dialogs/dialog.js";
import { h, oneTap } from "../dom.js";
import { download } from "../transport/index.js";
import { explain, say } from "../words.js";

/** @type {(look: "link" | "button", path: string, key: string | null) => Shape} */
export function recordLink(look, path, key) {
  const label = say("page.ending.download");
  const failed = (/** @type {unknown} */ error) =>
    openDialog(label).draw(h("p.fault", { role: "alert" }, explain(error)));
  const save = oneTap(() => download("GET", `${path}/record`, undefined, key).catch(failed));
  const onclick = (/** @type {MouseEvent} */ tap) => {
    tap.preventDefault();
    save();
  };
  return h(`a.${look}`, { href: "", onclick }, label);
}
