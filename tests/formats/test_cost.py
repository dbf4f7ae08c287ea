"""The slow steps of reading a file must not grow with what a stranger puts in it."""

import json
import unicodedata
from contextlib import suppress
from unittest.mock import patch

import pytest

from tests.games import DECK
from three_card_hanabi import HanabiError
from three_card_hanabi.engine import record
from three_card_hanabi.formats.records import read_record
from three_card_hanabi.formats.sheet.reading import read_sheet
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.play.variants.variant import Variant

ACCENTS = "\u0315" * 1000 + "\u0316" * 1000  # Normalising puts these in order, by insertion.


def text(**fields):
    return json.dumps({"deck": DECK, "moves": ["play a"]} | fields)


def test_more_unknown_fields_take_no_more_spellchecking():
    def letters_checked(count, length):
        with patch.object(record, "get_close_matches", wraps=record.get_close_matches) as check:
            fields = {f"{number:0{length}}": 0 for number in range(count)}
            assert read_record(text(**fields)).game.score == 1
        return sum(len(call.args[0]) for call in check.call_args_list)

    assert letters_checked(300, 100) == letters_checked(600, 200) > 0


@pytest.mark.parametrize(
    ("read", "written"),
    [
        (read_record, text(rules={"lives": "2", "ending": ACCENTS})),
        (read_sheet, write_sheet(Variant()).decode().replace("A discard wins", f"{ACCENTS} wins")),
    ],
    ids=["record", "sheet"],
)
def test_a_long_run_of_accents_is_never_normalised(read, written):
    spy = patch.object(unicodedata, "normalize", wraps=unicodedata.normalize)
    with spy as normalize, suppress(HanabiError):
        read(written)
    assert max(len(call.args[1]) for call in normalize.call_args_list) < 300
