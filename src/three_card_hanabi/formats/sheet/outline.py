"""A sheet's Markdown, as passages of plain text under their headings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt

# An indented step is still a step, and markup is only text.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable(["code", "lheading"])
SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")


class Passage(NamedTuple):
    line: int
    heading: str  # The one that it is under, in lower-case words. Empty before the first.
    kind: str  # "h1" to "h6", "item" or "paragraph".
    lead: str  # Its opening words, if they are in bold.
    rest: str

    @property
    def text(self) -> str:
        return f"{self.lead} {self.rest}".strip()

    def only(self, sentence: str) -> "Passage":
        return self._replace(lead="", rest=sentence)


def passages(markdown: str) -> Iterator[Passage]:
    markdown = SPACES.sub(" ", markdown.removeprefix("\ufeff"))
    markdown = re.sub(r"(?m)^([ \t]*)•[ \t]?", r"\1- ", markdown)  # A word processor's bullet.
    tokens, heading = MARKDOWN.parse(markdown), ""
    for place, token in enumerate(tokens):
        if token.type != "inline" or not token.map:
            continue
        parts = [it for it in token.children or [] if it.type != "text" or it.content]
        kinds = [part.type for part in parts]
        bold = kinds.index("strong_close") if kinds[:1] == ["strong_open"] else 0
        lead, rest = (
            "".join(" " if it.type.endswith("break") else it.content for it in some).strip()
            for some in (parts[:bold], parts[bold:])
        )
        opener = tokens[place - 1]
        kind = opener.tag if opener.tag != "p" else "item" if opener.level else "paragraph"
        passage = Passage(token.map[0] + 1, heading, kind, lead, rest)
        yield passage
        if opener.tag != "p" and (heading or opener.tag != "h1" or place > 1):
            heading = " ".join(re.findall(r"\w+", passage.text.lower())) or "?"
