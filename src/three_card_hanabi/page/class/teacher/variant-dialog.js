// The teacher's edit of a table's variant, in the form that the table has.

import { openDialog } from "../../dialogs/dialog.js";
import { h } from "../../dom.js";
import { recallJson, remember } from "../../memory.js";
import { Refused } from "../../transport/index.js";
import { explain, say } from "../../words.js";
import { asDesign, VariantForm } from "../variant-form.js";
import { tableName } from "../wording.js";

/** @typedef {import("../variant-form.js").Design} Design */

/** @type {(desk: import("./desk.js").Desk, table: Api.TableName, variant?: Api.DesignView) => Promise<void>} */
export async function editVariant(desk, table, variant) {
  const entry = /** @type {const} */ (`editing:class:${desk.board.code}:variant:${table.id}`);
  let version = variant?.version ?? 0;
  let [fault, saving, saved] = ["", false, false];
  // Closing the dialog loses nothing, unless the table has saved a newer one since.
  /** @type {{version: number, design: Design} | undefined} */
  const unsaved = recallJson(entry);
  const start = unsaved?.version === version ? unsaved.design : variant && asDesign(variant);
  const form = await VariantForm.open(start ?? null, changed);
  const dialog = openDialog(say("page.teacher.variant-of", { table: tableName(table) }));

  function changed() {
    if (saved) return;
    remember(entry, JSON.stringify({ version, design: form.design }));
    draw();
  }

  /** @param {Design} design */
  async function save(design) {
    if (saving) return;
    saving = true;
    try {
      await desk.ask("PUT", `/variants/${table.id}`, { ...design, version });
      saved = true;
      remember(entry, "");
      dialog.close();
    } catch (error) {
      const newer = desk.board.variants[table.id];
      const stale = error instanceof Refused && error.kind === "stale-variant";
      if (stale) version = typeof newer === "object" ? newer.version : 0;
      fault = stale ? say("page.teacher.variant-changed") : explain(error);
      draw();
    }
    saving = false;
  }

  function draw() {
    const said = fault && h("p.fault", { role: "alert" }, fault);
    dialog.draw(form.fields(), form.foot(say("page.teacher.save"), save, said));
  }

  draw();
}
