import { enter } from "./screens/door.js";
import { frontPage } from "./screens/front.js";
import { labPage } from "./screens/lab.js";

const [, code] = location.pathname.match(/^\/t\/([^/]+)/) ?? [];
if (code) enter(code);
else if (location.pathname === "/lab") labPage();
else frontPage();

// Going back, or opening a seat's link over its table, starts the page afresh.
addEventListener("popstate", () => location.reload());
