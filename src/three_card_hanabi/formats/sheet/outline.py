"""A sheet's Markdown, as passages of plain text under their headings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

# An indented step is still a step, and markup is only text.
MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable(["code", "lheading"])
MARKDOWN.enable("strikethrough")
SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
UNSEEN = re.compile(r"[\xad\u200b\u2060\ufeff]|\x1b\[[\d;]*m")  # The last is a terminal's colour.

STEPS = "how to play"
NEEDS = "what you need"
LESSON = "what it shows a designer"
QUESTIONS = "after playing talk about"
HOUSE_RULES = "house rules up to the players"  # Older sheets of ours have this heading.
STATE = "saved state"
NOT_RULES = (QUESTIONS, "where the rules are written down", "its blocks", STATE)
SECTIONS = (STEPS, NEEDS, LESSON, HOUSE_RULES, *NOT_RULES)
# A word processor's plain text has the headings, without their marks.
ANY_SECTION = "|".join(section.replace(" ", ",? ") for section in SECTIONS)
BARE_HEADING = re.compile(rf"(?im)^[#*]{{0,6}}({ANY_SECTION})[:*]{{0,3}}[ \t]*$")


class Passage(NamedTuple):
    line: int
    heading: str  # The one that it is under, in lower-case words. Empty before the first.
    kind: str  # "h1" to "h6", "item" or "paragraph".
    lead: str  # Its opening words, if they are in bold.
    rest: str  # With its line breaks.

    @property
    def text(self) -> str:
        return " ".join(f"{self.lead}{self.rest}".split())

    @property
    def is_heading(self) -> bool:
        return self.kind.startswith("h")


def passages(markdown: str) -> Iterator[Passage]:
    markdown = UNSEEN.sub("", SPACES.sub(" ", re.sub(r"\r\n?", "\n", markdown)))
    markdown = re.sub(r"(?m)^([ \t]*)•[ \t]?", r"\1- ", markdown)  # A word processor's bullet.
    tokens, heading = MARKDOWN.parse(BARE_HEADING.sub(r"## \1", markdown)), ""
    for place, token in enumerate(tokens):
        if token.type == "fence" and token.map and token.info != "json":
            yield Passage(token.map[0] + 2, heading, "paragraph", "", token.content)
        if token.type != "inline" or not token.map:
            continue
        parts = list(_not_struck_out(token.children or []))
        kinds = [part.type for part in parts]
        is_bold = kinds[:1] == ["strong_open"] and "strong_close" in kinds
        bold = kinds.index("strong_close") if is_bold else 0
        lead, rest = (
            "".join("\n" if part.type.endswith("break") else part.content for part in some)
            for some in (parts[:bold], parts[bold:])
        )
        opener = tokens[place - 1]
        kind = opener.tag if opener.tag != "p" else "item" if opener.level else "paragraph"
        passage = Passage(token.map[0] + 1, heading, kind, lead, rest)
        if passage.is_heading and (heading or kind != "h1" or place > 1):
            words = " ".join(re.findall(r"\w+", passage.text.lower())) or "?"
            is_subheading = kind > "h2" and heading == STEPS and words not in SECTIONS
            heading = heading if is_subheading else words
        yield passage._replace(heading=heading)


def _not_struck_out(parts: list[Token]) -> Iterator[Token]:
    depth = 0
    for part in parts:
        depth += {"s_open": 1, "s_close": -1}.get(part.type, 0)
        if not depth and part.type != "s_close" and (part.type != "text" or part.content):
            yield part
