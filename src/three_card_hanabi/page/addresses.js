// Where the screens are. An address is always written as the server has it: "/r/ID?move=3#more".
// A static host has only the one page, in any folder, so there the path travels as "?at=r/ID".

import { hasStandIns, keepStandIns, standIns } from "./stand-ins.js";

/** False on the static site, whose index.html says so. */
export const hasServer = !document.documentElement.hasAttribute("data-site");

/** What a link to that address has for its `href`. @param {string} address */
export function hrefOf(address) {
  if (hasServer) return address;
  const { pathname, search, hash } = new URL(address, location.origin);
  const parts = [pathname !== "/" && `at=${pathname.slice(1)}`, search.slice(1)].filter(Boolean);
  return location.pathname + (parts.length ? `?${parts.join("&")}` : "") + hash;
}

/** The whole link, to send to someone. @param {string} address */
export const wholeLink = (address) => location.origin + hrefOf(address);

/** The address that is open: read its `pathname`, `searchParams` and `hash`. */
export function here() {
  const address = new URL(location.href);
  if (hasServer) return address;
  address.pathname = `/${address.searchParams.get("at") ?? ""}`;
  address.searchParams.delete("at");
  return address;
}

/** Opens that screen afresh. @param {string} address */
export const goTo = (address) => open(hrefOf(address));

/** The same, but Back skips the screen that is left. @param {string} address */
export function goInstead(address) {
  if (!hasStandIns()) return location.replace(hrefOf(address));
  replaceAddress(address);
  location.reload();
}

/** Changes only the address bar, as a step that Back undoes. @param {string} address */
export const pushAddress = (address) => history.pushState({ standIns }, "", hrefOf(address));

/** Changes only the address bar. @param {string} address */
export const replaceAddress = (address) => history.replaceState({ standIns }, "", hrefOf(address));

/** A new page would start without the stand-ins, but a reload has them. @param {string} href */
function open(href) {
  if (!hasStandIns()) return location.assign(href);
  keepStandIns();
  history.pushState({ standIns }, "", href);
  scrollTo(0, 0);
  location.reload();
}

/** So that a link to another screen takes the stand-ins along too. @param {MouseEvent} tap */
export function followLink(tap) {
  const link = /** @type {Element} */ (tap.target).closest("a");
  const elsewhere = tap.ctrlKey || tap.metaKey || tap.shiftKey || link?.target;
  if (!hasStandIns() || link?.origin !== location.origin || elsewhere) return;
  if (tap.defaultPrevented || link.hasAttribute("download")) return;
  tap.preventDefault();
  open(link.href);
}
