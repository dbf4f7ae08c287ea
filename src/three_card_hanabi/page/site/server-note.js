// What the static site leaves out, and how to get it.

import { h } from "../dom.js";
import { say } from "../words.js";

export const serverNote = () => h("p.aside.server-note", {}, say("page.site.needs-server"));
