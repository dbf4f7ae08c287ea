// Where other devices find the server. A tunnel gets a new address whenever it is started again.

import { hasServer } from "./addresses.js";
import { request } from "./transport/index.js";

const ASK_EVERY = 2000;

/** A page that came through the tunnel goes down with it, so it has nothing to learn by asking. */
export const cameThroughTunnel = location.hostname.endsWith(".trycloudflare.com");

/** @type {Api.Shared | undefined} */
let latest;
let watching = false;

/**
 * Whatever shows a link listens for "new-address", and then asks for its link again.
 * Call this on connecting, since a server that has been away may be back with a tunnel.
 */
export async function watchAddress() {
  if (watching || !hasServer || cameThroughTunnel) return;
  watching = true;
  do {
    const before = latest;
    latest = await request("GET", "/variants/address").catch(() => before);
    if (before && before.link !== latest?.link) dispatchEvent(new Event("new-address"));
    if (latest?.may_change) await new Promise((wake) => setTimeout(wake, ASK_EVERY));
  } while (latest?.may_change);
  watching = false;
}

/**
 * Gives the address of the page that reads a variant's link: now, and whenever it changes.
 * @param {(address: Api.Shared) => void} use
 */
export function followAddress(use) {
  if (!hasServer) return;
  request("GET", "/variants/address").then(
    (/** @type {Api.Shared} */ address) => {
      use(address);
      if (!address.may_change) return;
      addEventListener("new-address", () => latest && use(latest));
      watchAddress();
    },
    () => {},
  );
}
