// Does for the static site's further needs what too-old.js does for the page's, in as old a syntax.
// It is put inside index.html, because some hosts make the browser refuse every script's file.

/** @param {string} notice */
function tell(notice) {
  /** @type {HTMLElement} */ (document.getElementById(notice)).removeAttribute("hidden");
  /** @type {HTMLElement} */ (document.getElementById("screen")).style.display = "none";
}

/** @param {Event} event */
function explainFailure(event) {
  if (!(event.target instanceof HTMLScriptElement)) return;
  window.removeEventListener("error", explainFailure, true);
  var asking = new XMLHttpRequest();
  asking.onloadend = () => {
    var type = asking.getResponseHeader("Content-Type") || "";
    tell(asking.status === 200 && !/(java|ecma)script/i.test(type) ? "wrong-type" : "not-loaded");
  };
  asking.open("GET", event.target.src);
  asking.send();
}

if (
  location.protocol === "file:" ||
  !("WebAssembly" in window) ||
  !("DecompressionStream" in window)
) {
  tell(location.protocol === "file:" ? "not-hosted" : "too-old");
  if ("stop" in window) window.stop();
} else window.addEventListener("error", explainFailure, true);
