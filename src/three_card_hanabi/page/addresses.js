// Where the screens are. An address is always written as the server has it: "/r/ID?move=3#more".
// A static host has only the one page, in any folder, so there the path travels as "?at=r/ID".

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
export const goTo = (address) => location.assign(hrefOf(address));

/** The same, but Back skips the screen that is left. @param {string} address */
export const goInstead = (address) => location.replace(hrefOf(address));

/** Changes only the address bar, as a step that Back undoes. @param {string} address */
export const pushAddress = (address) => history.pushState(null, "", hrefOf(address));

/** Changes only the address bar. @param {string} address */
export const replaceAddress = (address) => history.replaceState(null, "", hrefOf(address));
