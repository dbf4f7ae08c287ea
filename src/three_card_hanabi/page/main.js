import { hasServer, here } from "./addresses.js";
import { keepInTouch } from "./class/call.js";
import { projectorPage } from "./class/projector.js";
import { enterClass } from "./class/student.js";
import { teacherPage } from "./class/teacher.js";
import { sendDrafts } from "./drafts.js";
import { challengePage } from "./games/challenge.js";
import { gamesPage } from "./games/page.js";
import { reviewPage } from "./review/page.js";
import { enter } from "./screens/door.js";
import { frontPage } from "./screens/front.js";
import { labPage } from "./screens/lab.js";
import { needsServer } from "./site/server-note.js";
import { variantPage } from "./variants/page.js";
import { wordsLoaded } from "./words.js";

/** @type {Record<string, (id: string) => unknown>} */
const PAGES = {
  t: enter,
  r: reviewPage,
  v: variantPage,
  d: challengePage,
  games: gamesPage,
};
/** @type {typeof PAGES} */
const SERVERS_PAGES = {
  c: enterClass,
  lab: labPage,
  teach: teacherPage,
  projector: projectorPage,
};

// A link at the end of a sentence often takes the punctuation with it.
history.replaceState(null, "", location.href.replace(/([.,;:!?)\]']|%3E|%22)+$/, ""));

wordsLoaded.then(() => {
  const [, kind, id] = here().pathname.split("/");
  const ofServer = SERVERS_PAGES[kind] && (hasServer ? SERVERS_PAGES[kind] : needsServer);
  (ofServer ?? PAGES[kind] ?? frontPage)(id);
  if (hasServer && !["c", "teach", "projector"].includes(kind)) keepInTouch();
  sendDrafts();
});

// Going back, or opening a seat's link over its table, starts the page afresh.
addEventListener("popstate", () => location.reload());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
