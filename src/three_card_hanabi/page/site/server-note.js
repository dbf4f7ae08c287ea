// What the static site leaves out, and how to get it.

import { h } from "../dom.js";
import { deadEnd } from "../screens/dead-end.js";
import { Refused } from "../transport/index.js";
import { say } from "../words.js";

export const serverNote = () => h("p.aside.server-note", {}, say("page.site.needs-server"));

/** In place of a screen that only a server has. */
export const needsServer = () =>
  deadEnd(new Refused({ error: "needs-server", message: say("page.site.needs-server") }));
