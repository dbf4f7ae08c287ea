// All that the page says, to the eye or to a screen reader, and which of it does not fit.
() => {
  const SAID_IN = ["aria-label", "placeholder", "title", "alt"];
  // A card whose tags are a little wider than it, and a tilted digit.
  const MAY_BE_EXCEEDED = ".drawn, .fan .number";
  // Japanese has no spaces, and a line may end after any kanji or hiragana.
  // A run of katakana is a word of its own, so カードA is two words, as "card A" is.
  const WORD = /[\p{sc=Katakana}ー]+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])\p{L})+/gu;
  const SLACK = 1;
  const [said, misfits] = [[document.title], []];
  const pen = document.createElement("canvas").getContext("2d");

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((line) => line.width);
  }

  function escapes(line, holder) {
    const [box, style] = [holder.getBoundingClientRect(), getComputedStyle(holder)];
    if (style.display === "contents" || holder instanceof SVGElement) return false;
    const middle = (line.top + line.bottom) / 2;
    const bounded = style.overflowY === "hidden" || holder.matches(".button");
    if (bounded && (middle < box.top || middle > box.bottom)) return true;
    return line.left < box.left - SLACK || line.right > box.right + SLACK;
  }

  function checkText(node) {
    const lines = linesOf(node);
    for (let it = node.parentElement; it && !it.matches(MAY_BE_EXCEEDED); it = it.parentElement) {
      if (!lines.some((line) => escapes(line, it))) continue;
      return misfits.push(`"${node.data}" sticks out of ${it.tagName}.${it.className}`);
    }
    if (lines.length < 2) return;
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      const tops = linesOf(node, index, index + word.length).map((line) => line.top);
      if (Math.max(...tops) - Math.min(...tops) > 5) misfits.push(`"${word}" is broken in two`);
    }
  }

  function checkField(field) {
    const text = field.selectedOptions?.[0]?.text ?? field.placeholder;
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    pen.font = font;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (text && pen.measureText(text).width > room) misfits.push(`"${text}" is cut off`);
  }

  for (const element of document.querySelectorAll("body *:not(noscript, #too-old *)")) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    // A sheet's own sentences are quoted as they were written.
    if (!element.matches("q")) said.push(...texts.map((node) => node.data));
    said.push(...SAID_IN.flatMap((name) => element.getAttribute(name) ?? []));
    if (!element.getClientRects().length || element.closest(".unseen")) continue;
    texts.forEach(checkText);
    if (element.matches("input, select")) checkField(element);
  }
  for (const it of document.querySelectorAll("html, dialog")) {
    if (it.scrollWidth > it.clientWidth) misfits.push(`${it.tagName} scrolls sideways`);
  }
  return { said, misfits };
}
