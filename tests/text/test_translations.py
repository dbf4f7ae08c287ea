"""Each language's catalogue is whole, and says what the English is given."""

import polib
import pytest

from tests.games import played
from three_card_hanabi.engine.story import tell_turn
from three_card_hanabi.text import Message, english, language_for
from three_card_hanabi.text.language import CATALOGUES, SOURCE, read_catalogue, tags
from three_card_hanabi.text.placeholders import INFLECTED, arguments_of, placeholders

TRANSLATED = tags()[1:]
SENTENCES = english().sentences


def faults_in(file):
    language, faults = read_catalogue(file), {}
    made_from = {it.msgctxt: (it.msgid, it.msgid_plural) for it in polib.pofile(file)}
    for name in made_from.keys() - SENTENCES.keys():
        faults[name] = f"is not in {SOURCE.name}"
    for name, source in SENTENCES.items():
        if fault := fault_in(language, name, source, tuple(filter(None, made_from.get(name, ())))):
            faults[name] = fault
    return faults


def fault_in(language, name, source, made_from):
    if name not in language.sentences:
        return "is missing, or has a wrong placeholder or number of plural forms"
    if made_from != source:
        return "translates English that has since changed"
    for form in language.sentences[name]:
        used = placeholders([form])
        # A singular may say "a card" for "1 card".
        optional = {"count"} if source[1:] else set()
        if left_out := arguments_of(source) - optional - {argument for argument, _ in used}:
            return f"leaves out {sorted(left_out)}"
        asked = {form for argument, form in used if form and argument == INFLECTED}
        colours = language.inflected.values()
        if any(asked - colour.forms.keys() for colour in colours):
            return "asks for a form that a colour lacks"
    return None


def catalogue(folder, changes):
    """The Spanish, with those entries' texts changed."""
    entries = polib.pofile(CATALOGUES / "es.po")
    for entry in entries:
        for field, text in changes.get(entry.msgctxt, {}).items():
            setattr(entry, field, text)
    entries.save(str(folder / "es.po"))
    return folder / "es.po"


def test_the_languages_are_there():
    assert {"de", "es", "fr", "hi", "ja"} <= set(TRANSLATED)


@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_catalogue_is_whole_and_up_to_date(tag):
    assert faults_in(CATALOGUES / f"{tag}.po") == {}


def test_each_kind_of_fault_is_found_and_none_stops_a_game(tmp_path):
    in_english = {
        "seat": {"msgstr": ""},
        "turn.played": {"msgstr": "{nombre} jugó {card}."},
        "turn.discarded": {"msgstr": "{name descartó {card}."},
        "turn.you-played": {"msgstr": "Jugaste {card:f}."},
        "turn.you-discarded": {"msgstr": "Descartaste {card.__class__}."},
        "clue.number": {"msgstr_plural": {0: "{slots} es un {number}"}},
    }
    usable = {
        "turn.misplayed": {"msgstr": "{name} falló."},
        "clue.no-colour": {"msgstr": "ninguna es {colour:unknown}"},
        "title": {"msgid": "An earlier title"},
    }
    file = catalogue(tmp_path, in_english | usable)
    assert faults_in(file).keys() == in_english.keys() | usable.keys()
    language = read_catalogue(file)
    given = {"name": "A", "card": "B", "number": 1, "slots": "A and B", "count": 2}
    for name in in_english:
        assert Message(name, **given).say(language) == str(Message(name, **given))
    assert (
        Message("clue.no-colour", colour=Message("colour.red")).say(language) == "ninguna es rojo"
    )


@pytest.mark.parametrize(
    ("tag", "content", "cause"),
    [
        ("qaa", b'msgid "a"\nmsgstr "say "no" now"\n', "line 2"),
        ("qab", 'msgid "a"\nmsgstr "sí"\n'.encode("latin-1"), "utf-8"),
    ],
)
def test_a_damaged_catalogue_gives_english(tmp_path, monkeypatch, caplog, tag, content, cause):
    (tmp_path / f"{tag}.po").write_bytes(content)
    monkeypatch.setattr("three_card_hanabi.text.language.CATALOGUES", tmp_path)
    assert language_for(tag) is english()
    assert f"{tag}.po cannot be used" in caplog.text
    assert cause in caplog.text


@pytest.mark.parametrize(
    ("tag", "one", "two"),
    [
        ("es", "es roja", "son verdes"),
        ("fr", "est rouge", "sont vertes"),
        ("de", "ist rot", "sind grün"),
        ("hi", "लाल है", "हरे हैं"),
        ("ja", "Aは赤", "Bは緑"),
    ],
)
def test_a_clues_colour_agrees_with_its_cards(tag, one, two):
    game = played("B3 B4 | R1 B2 | G1 G2", "clue 2 red", "clue 3 green")
    said = [tell_turn(it, ["X", "Y", "Z"]).say(language_for(tag)) for it in game.board.history]
    assert one in said[0]
    assert two in said[1]
