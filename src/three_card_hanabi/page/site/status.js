// Shows how the static site's loading goes, and what this browser will not do for it.

import { find, h, render } from "../dom.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { doorway } from "../screens/door.js";
import { siteStatus } from "../transport/index.js";
import { say, wordsLoaded } from "../words.js";

/** Of the bar. Starting takes the rest. */
const DOWNLOADS_SHARE = 0.9;

const place = document.createElement("aside");
/** The notices that have been read. @type {Set<string>} */
const dismissed = new Set();
const seatsUnsaved = whySeatsCannotBeKept();
let keeping = false;
let notKept = false;

/** Seats' keys are kept apart from the games, and a game is lost without its key. */
function whySeatsCannotBeKept() {
  try {
    localStorage.setItem("hanabi:room", " ".repeat(1000));
    localStorage.removeItem("hanabi:room");
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "blocked";
  }
}

/** Browsers allow it only over HTTPS, or from this computer. */
async function keepForOffline() {
  keeping = true;
  try {
    const registration = await navigator.serviceWorker.register(
      `offline.js?language=${document.documentElement.lang}`,
    );
    const { installing } = registration;
    installing?.addEventListener("statechange", () => {
      notKept = installing.state === "redundant" && !registration.active;
      draw();
    });
  } catch {
    notKept = isSecureContext && !navigator.serviceWorker?.controller;
    draw();
  }
}

/** Or the browser may clear the games when it is short of room. Firefox asks, so once in a tab is enough. */
function askToPersist() {
  rememberInTab("asked-to-persist", "yes");
  navigator.storage?.persist?.().catch(() => {});
}

/** @type {(text: Child, label: string, onclick: () => void) => Shape} */
const notice = (text, label, onclick) =>
  h(
    "div.site-notice",
    { role: "alert" },
    h("p", {}, text),
    h("button.button.small", { onclick }, label),
  );

function warning() {
  const unsaved = siteStatus.unsaved ?? seatsUnsaved;
  const id = unsaved ? `page.site.storage.${unsaved}` : notKept && "page.site.not-kept";
  if (!id || dismissed.has(id)) return null;
  return notice(say(id), say("page.site.dismiss"), () => dismissed.add(id) && draw());
}

function missingLanguage() {
  const { missing } = siteStatus;
  if (!missing || dismissed.has(missing.lang)) return null;
  const dismiss = () => dismissed.add(missing.lang) && draw();
  return notice(h("span", { lang: missing.lang }, missing.text), say("page.site.dismiss"), dismiss);
}

function loading() {
  const { progress, stalled, ready } = siteStatus;
  if (progress === undefined) return null;
  const doing = ready ? "page.site.loading-more" : "page.site.loading";
  return h(
    "label.site-loading",
    { class: !ready && "starting" },
    h("span", { role: "status" }, say(stalled ? "page.site.stalled" : doing)),
    h("progress", { value: progress * DOWNLOADS_SHARE }),
  );
}

function draw() {
  const { stopped, canPlay, hasSaved } = siteStatus;
  if (hasSaved && !recallInTab("asked-to-persist")) askToPersist();
  if (canPlay && !keeping) keepForOffline(); // Only now, so that the first game has the line.
  if (stopped === "too-old") {
    find("#too-old")?.removeAttribute("hidden");
    find("#screen")?.remove();
    render(place);
  } else if (stopped) {
    const reload = () => location.reload();
    render(place, notice(say("page.site.failed"), say("page.door.retry"), reload));
  } else render(place, warning(), missingLanguage(), loading());
}

wordsLoaded.then(() => {
  // A link's own screen has to wait for Python.
  if (find("#screen:empty")) doorway(h("h1", {}, say("page.front.what")));
  place.className = "site-status";
  place.setAttribute("aria-label", say("page.site.status"));
  document.body.prepend(place);
  addEventListener("site-status", draw);
  draw();
});
