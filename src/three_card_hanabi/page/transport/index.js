// The page's only way to the game: to a server, or on the static site, to Python in a worker.

import { hasServer } from "../addresses.js";
import { follow as followOnServer } from "./follow.js";
import { followInBrowser } from "./in-browser.js";

export { mayPass, NoAnswerYet, Refused } from "./errors.js";
export { sayMissing, siteStatus } from "./in-browser.js";
export { download, insist, request, seenWith, stream, wordsIn } from "./requests.js";

export const follow = hasServer ? followOnServer : followInBrowser;
