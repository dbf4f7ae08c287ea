// The page's only way to the game. Nothing outside this folder knows that there is a server.

export { mayPass, NoAnswerYet, Refused } from "./errors.js";
export { follow } from "./follow.js";
export { download, downloadLink, request, seenWith, stream } from "./requests.js";
