// Whose answers this browser may write in a review: the seats that it held in that game.

import { keyOfThisTab, recall, recentTables, seatsInThisBrowser } from "../memory.js";
import { seenWith } from "../transport/index.js";

/** @type {(review: string) => Promise<Writer[]>} */
export async function writersOf(review) {
  const seenAt = recall(`review:${review}`);
  const places = seenAt ? [seenAt] : recentTables();
  const writers = [...new Set(places.flatMap(keysAt))].map(async (key) => {
    /** @type {Api.OwnAnswers | undefined} */
    const own = await seenWith(`/reviews/${review}/answers`, key);
    return own ? [{ ...own, key, review }] : [];
  });
  return (await Promise.all(writers)).flat();
}

/** A tab with a seat of its own writes as that seat alone. @param {string} code */
function keysAt(code) {
  const own = !recall(`shared:${code}`) && keyOfThisTab(code);
  return own ? [own] : seatsInThisBrowser(code).map(({ key }) => key);
}
