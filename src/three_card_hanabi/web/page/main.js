import { enter } from "./screens/door.js";
import { frontPage } from "./screens/front.js";

const [, code] = location.pathname.match(/^\/t\/([^/]+)/) ?? [];
if (code) enter(code);
else frontPage();

// Going back, or opening a seat's link over its table, starts the page afresh.
addEventListener("popstate", () => location.reload());
