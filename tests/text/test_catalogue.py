"""The code and the catalogue agree, and a translator's file works."""

import ast
import re
from pathlib import Path

import polib
import pytest

import three_card_hanabi
from three_card_hanabi.text import Message, english, language_for, listed
from three_card_hanabi.text.language import CATALOGUES, read_catalogue
from three_card_hanabi.text.placeholders import arguments_of

SOURCE = Path(three_card_hanabi.__file__).parent
SENTENCES = english().sentences
PREFIXES = {"Message": "", "Refusal": "refusal."}


def python_nodes():
    for file in SOURCE.rglob("*.py"):
        yield from ast.walk(ast.parse(file.read_text(encoding="utf-8")))


def calls():
    """Each message that is made with a literal id, and its arguments' names if those are too."""
    for node in python_nodes():
        maker = getattr(node.func, "id", None) if isinstance(node, ast.Call) else None
        if maker in PREFIXES and isinstance(first := node.args[0], ast.Constant):
            names = {keyword.arg for keyword in node.keywords}
            yield PREFIXES[maker] + first.value, None if None in names else names


def page_ids():
    scripts = "".join(file.read_text(encoding="utf-8") for file in SOURCE.glob("page/**/*.js"))
    pages = "".join(file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.html"))
    ids = re.findall(r'"(page\.[\w.-]+)"', scripts) + re.findall(r"{(page\.[\w.-]+)}", pages)
    return set(ids), re.findall(r"`(page\.[\w.-]+)\$", scripts)


def test_every_message_is_in_the_catalogue_and_has_its_arguments():
    for message_id, names in calls():
        assert names is None or arguments_of(SENTENCES[message_id]) <= names, message_id
        assert message_id in SENTENCES
    assert page_ids()[0] - SENTENCES.keys() == set()


def test_every_entry_is_used():
    used, families = page_ids()
    used |= {message_id for message_id, _ in calls()}
    for node in python_nodes():
        if isinstance(node, ast.Constant):
            used.add(node.value)
        elif isinstance(node, ast.JoinedStr) and isinstance(start := node.values[0], ast.Constant):
            families += re.findall(r"^[a-z-]+\.[a-z.-]*$", start.value)
    families = tuple(set(families) - {"refusal."})
    assert [it for it in SENTENCES if it not in used and not it.startswith(families)] == []


def test_no_id_is_given_twice():
    ids = [entry.msgctxt for file in CATALOGUES.glob("*.pot") for entry in polib.pofile(file)]
    assert len(ids) == len(set(ids))


def test_a_translation_has_its_own_plural_rule_and_falls_back_on_english(tmp_path):
    catalogue = polib.POFile()
    catalogue.metadata["Plural-Forms"] = "nplurals=3; plural=(n==1 ? 0 : n%10==2 ? 1 : 2);"
    forms = dict(enumerate(["one {count}", "two {count}", "many {count}"]))
    catalogue += [
        polib.POEntry(
            msgctxt="refusal.class-full", msgid="x", msgid_plural="x", msgstr_plural=forms
        ),
        polib.POEntry(msgctxt="list.and", msgid="x", msgstr="{last} & {first}"),
        polib.POEntry(msgctxt="seat", msgid="x", msgstr="A guess", flags=["fuzzy"]),
    ]
    catalogue.save(str(tmp_path / "zz.po"))
    language = read_catalogue(tmp_path / "zz.po")
    said = [Message("refusal.class-full", count=it).say(language) for it in (1, 22, 5)]
    assert said == ["one 1", "two 22", "many 5"]
    assert listed([Message("seat", number=1), "{x}"]).say(language) == "{x} & Seat 1"


@pytest.mark.parametrize(
    ("accepted", "tag"),
    [
        (None, "en"),
        ("zz, *;q=0.5", "en"),
        ("EN-xa", "en-XA"),
        ("en-GB,en-XA;q=0.9", "en"),
        ("en;q=0.1, en-XA", "en-XA"),
        ("en-XA;q=0", "en"),
        ("../messages;q=;;", "en"),
    ],
)
def test_the_language_follows_the_header(accepted, tag):
    assert language_for(accepted).tag == tag
