// Parts of the page are described with `h`, and `render` changes only what differs. So focus and
// taps survive an update, and an animation plays once, when its element first appears.
// Text only ever becomes text nodes: nothing here parses markup.

import { isBusy, isRepeat, showingBusy } from "./taps.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Shape>} */
const drawn = new WeakMap();

/** @type {(tagAndClasses: string, props?: Shape["props"], ...children: Child[]) => Shape} */
export function h(tagAndClasses, props = {}, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const all = [...classes, props.class].flat().filter(Boolean).join(" ");
  return { tag, props: { key: tagAndClasses, ...props, class: all || null }, children };
}

/** @type {(parent: Element, ...children: Child[]) => void} */
export function render(parent, ...children) {
  const spare = new Set(parent.childNodes);
  const nodes = flat(children).map((child) => {
    const node = [...spare].find((old) => isFor(old, child)) ?? create(parent, child);
    spare.delete(node);
    if (typeof child !== "string") update(/** @type {Element} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place]);
  });
}

/** @type {(...children: Child[]) => void} */
export const show = (...children) => render(find("#screen") ?? document.body, children);

/** @type {(selector: string) => HTMLElement | null} */
export const find = (selector) => document.querySelector(selector);

/** @type {(count: number) => number[]} */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/**
 * For a button that a second tap must not press again: neither at once, nor while it is busy.
 * @type {(act: () => unknown) => (tap?: Event) => unknown}
 */
export const oneTap = (act) => (tap) => !isRepeat() && !(tap && isBusy(tap)) && act();

/** For a new screen, which a screen reader then reads from its heading. */
export function goToTop() {
  scrollTo(0, 0);
  find("h1")?.focus({ preventScroll: true });
}

/** Says it to a screen reader. @param {string} text */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  find("#announcer")?.append(line);
  setTimeout(() => line.remove(), 30_000);
}

/** @type {(child: Child) => (Shape | string)[]} */
function flat(child) {
  if (Array.isArray(child)) return child.flatMap(flat);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/** @type {(node: Node, child: Shape | string) => boolean} */
function isFor(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const old = drawn.get(node);
  return old?.tag === child.tag && old.props.key === child.props.key;
}

/** @type {(parent: Element, child: Shape | string) => ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  const drawing = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @type {(element: Element, shape: Shape) => void} */
function update(element, shape) {
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, shape);
  render(element, shape.children); // First, so that a <select> has the option that it is set to.
  for (const name of Object.keys({ ...old, ...shape.props })) {
    const value = shape.props[name];
    if (name === "key" || value === old[name]) continue;
    // Setting what was just typed would move the caret, or cut short a word being composed.
    const typed = name === "value" && element.matches("input, textarea");
    if (typed && value === Reflect.get(element, name)) continue;
    if (/^on(click|submit)$/.test(name) && typeof value === "function")
      Reflect.set(element, name, showingBusy(value));
    else if (/^(on|value$|defaultValue$|checked$)/.test(name))
      Reflect.set(element, name, value ?? null);
    else if (value == null) element.removeAttribute(name);
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else element.toggleAttribute(name, value);
  }
}
