// Does for the static site's further needs what too-old.js does for the page's, in as old a syntax.

if (
  location.protocol === "file:" ||
  !("WebAssembly" in window) ||
  !("DecompressionStream" in window)
) {
  /** @type {HTMLElement} */ (
    document.getElementById(location.protocol === "file:" ? "not-hosted" : "too-old")
  ).removeAttribute("hidden");
  /** @type {HTMLElement} */ (document.getElementById("screen")).style.display = "none";
  if ("stop" in window) window.stop();
}
