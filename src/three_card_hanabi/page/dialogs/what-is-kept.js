// A brief notice of what the server keeps. The static site has no server.

import { hasServer } from "../addresses.js";
import { h } from "../dom.js";
import { say } from "../words.js";

export const whatIsKept = () => hasServer && h("p.aside", {}, say("page.what-is-kept"));
