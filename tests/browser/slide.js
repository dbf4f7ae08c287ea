// What the back row could not read on a slide, and how many of its boxes show their parts in turn.
(leastSize) => {
  const SLACK = 1.5;
  const faults = [];
  const lines = [];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  const within = (line, box) =>
    line.left > box.left - SLACK &&
    line.right < box.right + SLACK &&
    line.top > box.top - SLACK &&
    line.bottom < box.bottom + SLACK;

  /** A line's box is taller than its letters. */
  const inked = ({ x, y, width, height }) => new DOMRect(x, y + height / 5, width, 0.6 * height);

  /** Where it will be when its turn comes, of those that the dots promise. */
  function inItsTurn(line, fitted) {
    const [flow, dots] = fitted.children;
    const { left, width } = flow.getBoundingClientRect();
    const stride = width + parseFloat(getComputedStyle(flow).columnGap);
    const leaf = Math.floor((line.left - left + SLACK) / stride);
    const shown = Math.min(Math.max(leaf, 0), Math.max(dots.children.length - 1, 0));
    const x = line.x - left - shown * stride + fitted.getBoundingClientRect().left;
    return new DOMRect(x, line.y, line.width, line.height);
  }

  const texts = document.createTreeWalker(document.querySelector(".slide"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data: text, parentElement: holder } = texts.currentNode;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const boxes = [...range.getClientRects()].filter((it) => it.width).map(inked);
    if (!text.trim() || !boxes.length || holder.closest(".unseen")) continue;
    const size = parseFloat(getComputedStyle(holder).fontSize);
    if (size < leastSize - 0.01) faults.push(`"${text}" is only ${size}px`);
    const fitted = holder.closest(".fitted");
    const room = (fitted ?? holder.closest(".stage > *, .slide")).getBoundingClientRect();
    const placed = boxes.map((line) => (fitted ? inItsTurn(line, fitted) : line));
    if (!placed.every((line) => within(line, room) && within(line, screen))) {
      faults.push(`"${text}" is cut off`);
    }
    lines.push(...boxes.map((box) => ({ box, text, fitted })));
  }

  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  lines.forEach((one, place) => {
    const others = lines.slice(place + 1).filter((it) => it.fitted === one.fitted);
    const other = others.find((it) => overlap(one.box, it.box));
    if (other) faults.push(`"${one.text}" runs into "${other.text}"`);
  });

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("It scrolls");
  if (document.querySelector(".card, .chip")) faults.push("It shows a card");
  return { faults, turning: document.querySelectorAll(".leaves:not(:empty)").length };
}
