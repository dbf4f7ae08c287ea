// Tells a browser that cannot run the page so. Not a module, and in the oldest syntax, so that
// every browser can read it.

if (
  !("HTMLDialogElement" in window) ||
  !("TextDecoderStream" in window) ||
  !("at" in Array.prototype) ||
  !CSS.supports("height", "1dvh") ||
  !CSS.supports("selector(:has(a))")
) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
  /** @type {HTMLElement} */ (document.getElementById("screen")).style.display = "none";
  // So that main.js never runs: it could use up a link that works only once.
  if ("stop" in window) window.stop();
}
