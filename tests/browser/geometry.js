// What is wrong with where things are on the page, as sentences.
() => {
  const all = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((it) => it.getClientRects().length);
  const box = (it) => it.getBoundingClientRect();
  const named = (it) => `${it.getAttribute("class") ?? it.tagName} "${it.textContent.slice(0, 20)}"`;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const faults = [];

  function keepApart(these, those) {
    const boxes = those.map(box);
    for (const one of these) {
      const own = box(one);
      const other = those.find((it, index) => it !== one && meet(own, boxes[index]));
      if (other) faults.push(`${named(one)} overlaps ${named(other)}`);
    }
  }

  function inView(it) {
    const { left, right, top, bottom } = box(it);
    const uncovered = (y) => it.contains(document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && uncovered(top + 4) && uncovered(bottom - 4);
  }

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const end of [page.scrollHeight, 0]) {
    scrollTo(0, end);
    if (!all(".dock").every(inView)) faults.push(`the dock is out of view, scrolled to ${end}`);
    // On its side, a phone has no room to keep a hand in view together with its aids.
    const mayScroll = innerWidth > innerHeight && all(".aids").length;
    if (!mayScroll && !all(".own .held").every(inView))
      faults.push(`your hand is covered, scrolled to ${end}`);
  }

  const onTheTable = all(".told > *, .held .card, .could-be, .hand .nameplate");
  const [ours, theirs] = [true, false].map((own) =>
    onTheTable.filter((it) => !!it.closest(".own") === own),
  );
  keepApart(ours, ours);
  keepApart(theirs, theirs);
  keepApart(all(".burst .ring"), all(".headline > *, .sky > p, .sky > h1"));

  for (const card of all(".held, .could-be")) {
    const reached = ["center", "start"].some((block) => {
      card.scrollIntoView({ block });
      return inView(card);
    });
    if (!reached) faults.push(`${named(card)} cannot be scrolled to`);
  }
  scrollTo(0, 0);
  return faults;
}
