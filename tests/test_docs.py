"""The README and the docs: their links, and the commands that they give."""

import doctest
import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

from benchmarks.running import ROOT
from three_card_hanabi.cli import app

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
MARKDOWN = MarkdownIt().enable("table")
# Added to an example, where they override its own options.
QUICKER = {
    "simulate": ["--games=4", "--jobs=1"],
    "cross-play": ["--deals=2", "--jobs=1"],
    "sweep": ["--games=2", "--jobs=1", "--rule=colours=1", "--rule=hand_size=1"],
}


def tokens(page, *kinds):
    blocks = MARKDOWN.parse(page.read_text(encoding="utf-8"))
    return [it for block in blocks for it in [block, *(block.children or [])] if it.type in kinds]


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


def code_blocks(page, language):
    return [it.content for it in tokens(page, "fence") if it.info == language]


def commands(program, texts):
    """The arguments of each line that runs that program."""
    lines = [line.removeprefix("$ ") for text in texts for line in text.splitlines()]
    return [shlex.split(it, comments=True)[1:] for it in lines if it.startswith(f"{program} ")]


def mentioned(program, page):
    return commands(program, [it.content for it in tokens(page, "fence", "code_inline")])


def examples(page):
    """Building the site, and the worked example, are slow and have tests of their own."""
    found = commands("hanabi", code_blocks(page, "sh"))
    return [] if page.name == "research.md" else [it for it in found if it[0] != "site"]


def options_of(command):
    return {name for it in command.params for name in it.opts if name.startswith("-")}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in PAGES:
        for link in tokens(page, "link_open", "image"):
            address = link.attrs.get("href") or link.attrs["src"]
            if address.startswith("https://"):
                continue
            file, _, anchor = address.partition("#")
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {address}")
    assert broken == []


def test_every_hanabi_command_that_is_mentioned_exists_with_its_options():
    group, unknown = get_command(app), []
    for page in PAGES:
        for words in mentioned("hanabi", page):
            is_serve = words[0].startswith("-") and words[0] not in options_of(group)
            command = group.commands["serve"] if is_serve else group
            for word in words:
                if hasattr(command, "commands") and not word.startswith("-"):
                    command = command.commands[word]
                elif word.startswith("-") and word not in options_of(command):
                    unknown.append(f"{page.name}: {word} in hanabi {shlex.join(words)}")
    assert unknown == []


def test_every_module_and_script_that_is_mentioned_exists():
    runs = [words for page in PAGES for words in mentioned("python", page)]
    modules = {words[1] for words in runs if words[0] == "-m"}
    scripts = {words[0] for words in runs if words[0].endswith(".py")} - {"imitator.py"}
    assert [it for it in modules if not find_spec(it)] == []
    assert [it for it in scripts if not (ROOT / it).exists()] == []


@pytest.mark.parametrize("page", [it for it in PAGES if examples(it)], ids=lambda it: it.name)
def test_the_commands_in_code_blocks_succeed(page, hanabi):
    Path("game.json").write_text(code_blocks(DOCS / "formats.md", "json")[0], encoding="utf-8")
    session = "\n".join(code_blocks(DOCS / "library.md", "pycon"))
    steps = [it.source for it in doctest.DocTestParser().get_examples(session)]
    bot = [it for it in steps if it.startswith(("from ", "class "))]
    Path("mine.py").write_text("".join(bot), encoding="utf-8")

    for words in examples(page):
        done = hanabi(*words, *QUICKER.get(words[0], []))
        assert done.returncode == 0, f"hanabi {shlex.join(words)}: {done.stderr}"
