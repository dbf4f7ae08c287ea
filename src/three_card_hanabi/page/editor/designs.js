// The credit, theme and feelings of the sheets that were opened here, to put back when one is saved.
// No link or table carries them, so they are found again by the variant's title.

import { recall, remember } from "../memory.js";

/** @type {(title: string | null) => string} */
export const designOf = (title) => (title ? recall(`design:${title}`) : "");

/** @param {string | null} title @param {string} design */
export function keepDesign(title, design) {
  if (title && design) remember(`design:${title}`, design);
}
