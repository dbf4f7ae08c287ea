// The variants that this browser remembers, newest first.

import { recallJson, remember } from "../memory.js";
import { say, shortened } from "../words.js";
import { fragmentOf } from "./link.js";
import { isUsual } from "./summary.js";

const MOST_UNTITLED = 12;
const LONGEST_SUMMARY = 80;

/** @typedef {{fragment: string, title: string | null, summary: string}} Kept */

/** Whether it is anything but the sheet's own game. @type {(variant: Api.VariantView) => boolean} */
export const isVariant = (variant) =>
  !isUsual(variant) || Boolean(variant.title) || variant.own_questions;

/** @returns {Kept[]} */
export function keptVariants() {
  const kept = recallJson("variants");
  return Array.isArray(kept) ? kept.filter((it) => typeof it?.fragment === "string") : [];
}

/**
 * @param {Api.VariantView} variant
 * @param {Api.VariantView} [origin] What it was made from, whose place it takes unless that has a title.
 */
export function keepVariant(variant, origin) {
  const { title, changes, talking, house_rules, own_questions, questions } = variant;
  if (!isVariant(variant)) return;
  if (origin && !origin.title) forgetVariant(fragmentOf(origin));
  const summary = [
    ...changes,
    ...(talking ? [say("page.editor.talking")] : []),
    ...house_rules,
    ...(own_questions ? questions : []),
  ].join(" · ");
  keep({ fragment: fragmentOf(variant), title, summary: shortened(summary, LONGEST_SUMMARY) });
}

/** One with a title stays until its owner forgets it. @param {Kept} variant */
export function keep(variant) {
  const all = [variant, ...without(variant.fragment)];
  const oldest = all.filter((it) => !it.title).slice(MOST_UNTITLED);
  remember("variants", JSON.stringify(all.filter((it) => !oldest.includes(it))));
}

/** After the browser's own. It returns how many were new. @param {Kept[]} variants */
export function addVariants(variants) {
  const own = keptVariants();
  const added = variants.filter(({ fragment }) => !own.some((it) => it.fragment === fragment));
  remember("variants", JSON.stringify([...own, ...added]));
  return added.length;
}

/** @param {string} fragment */
export const forgetVariant = (fragment) => remember("variants", JSON.stringify(without(fragment)));

/** @param {string} fragment */
const without = (fragment) => keptVariants().filter((it) => it.fragment !== fragment);
