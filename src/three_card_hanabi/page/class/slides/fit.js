// Nobody can scroll a projector. So a box takes the largest size at which all of it fits. If none
// does, what is left over flows into columns beyond its edge, and it shows those in turn.

import { h, render, upTo } from "../../dom.js";

/** style/slides/ says what each means. */
const SIZES = ["huge", "large", "medium", "least", "packed"];
const MILLISECONDS_A_TURN = 12_000;

/** When each box began to overflow. @type {WeakMap<Element, number>} */
const turningSince = new WeakMap();

/** It fills the room that it is given. @type {(kind: string, ...children: Child[]) => Shape} */
export const fitted = (kind, ...children) =>
  h("div.fitted", { key: kind }, h(`div.flow.${kind}`, {}, children), h("p.leaves"));

/** @type {() => NodeListOf<HTMLElement>} */
const flows = () => document.querySelectorAll(".flow");

/** @type {(flow: Element) => boolean} */
const overflows = (flow) =>
  flow.scrollWidth > flow.clientWidth + 1 || flow.scrollHeight > flow.clientHeight + 1;

export function fit() {
  for (const flow of flows()) {
    for (const size of SIZES) {
      flow.setAttribute("data-size", size);
      if (!overflows(flow)) break;
    }
    if (!overflows(flow)) turningSince.delete(flow);
    else if (!turningSince.has(flow)) turningSince.set(flow, Date.now());
  }
  turn();
}

/** Shows the part of each box whose turn it is, and a dot for each part. */
export function turn() {
  for (const flow of flows()) {
    const since = turningSince.get(flow) ?? Date.now();
    const gap = Number.parseFloat(getComputedStyle(flow).columnGap);
    const stride = flow.getBoundingClientRect().width + gap;
    const leaves = Math.ceil(flow.scrollWidth / stride);
    const leaf = Math.floor((Date.now() - since) / MILLISECONDS_A_TURN) % leaves;
    flow.style.translate = `${-leaf * stride}px`;
    const dots = upTo(leaves).map((it) => h("i", { key: it, class: it === leaf + 1 && "now" }));
    render(/** @type {Element} */ (flow.nextElementSibling), leaves > 1 && dots);
  }
}
