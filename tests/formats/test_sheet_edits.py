"""No edit to a sheet passes in silence, and none that is not understood has it refused."""

import re

import pytest

from tests.formats.test_sheets import edited
from tests.games import shared_cases
from three_card_hanabi import HanabiError
from three_card_hanabi.formats.sheet.reading import draft_sheet, read_sheet
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.variants.variant import Variant

# For each of the shared edits: the settings that change, how many house rules, and the notes.
READINGS = [
    ({}, 0, "No .* that a clue costs one token. That is played anyway."),
    ({}, 0, "No .* that you draw a card after a discard. That is played anyway."),
    ({}, 1, ""),
    ({}, 1, ".* no ending that can be enforced, .* one more turn each when the pile runs out.*"),
    ({"token_for_finished_row": True}, 0, ""),
    ({}, 0, ""),
    None,
]
PAUSE = r"[,;:]? (?:and|or|if|then) |[,;:] "
CLAUSE = re.compile(
    rf" ?\([^()]{{4,}}\)|(?:{PAUSE}|(?<=[.*] ))(?!\*)(?:(?!{PAUSE}| \(.{{4}}|\.[ \n*]).)+"
)
LEFT_OVER = re.compile(r"(?<=[.*] )(?:[.,;:]|(?= ))(?: ?(?:and|or|then)\b)? ?")
# By a word or two of each: the clauses that are examples or asides, or are stated elsewhere too.
NO_RULE_IN_THE_ORIGINAL = [
    *(
        "On 12",
        "OUTWARD",
        "don't",
        "coins",
        "(a)",
        "these two",
        "No clue",
        "in order",
        "per colour",
    ),
    *("red 4", "and green", "three lives", "if any", "team's score", "limit"),
]
NO_RULE_IN_OURS = [
    *("(red", "1 copy", "4 clue tokens", "3 lives", "facing away", "every hand", "On your turn"),
    *("No talking", "may say", "has a row", "counts up", "every row"),
]


@pytest.mark.parametrize("number", range(len(READINGS)))
def test_the_shared_edits_are_read_rightly(number):
    cases = shared_cases("sheet-edits.jsonl")
    assert len(cases) == len(READINGS)
    edits, encoding = cases[number]["replace"], cases[number].get("encoding", "utf-8")
    file = edited(edits).encode(encoding)
    if READINGS[number] is None:
        with pytest.raises(HanabiError, match="save it as UTF-8"):
            as_text(file)
        return
    variant, notes = read_sheet(as_text(file))
    changes, house_rules, noted = READINGS[number]
    assert (variant.rules.changes(), len(variant.house_rules)) == (changes, house_rules)
    assert re.fullmatch(noted, " ".join(map(str, notes)))
    if encoding != "utf-8":
        assert [variant.title, *variant.own_questions] == [*edits.values()][:4]


def ours():
    return write_sheet(Variant()).decode()


def clauses(sheet):
    return [*CLAUSE.finditer(sheet, sheet.index("## How to play"), sheet.index("## After"))]


@pytest.mark.parametrize(
    ("source", "no_rule"),
    [(lambda: edited({}), NO_RULE_IN_THE_ORIGINAL), (ours, NO_RULE_IN_OURS)],
    ids=["original", "ours"],
)
def test_deleting_any_clause_that_is_a_rule_changes_a_setting_or_gets_a_note(source, no_rule):
    sheet, unnoticed = source(), []
    for clause in clauses(sheet):
        draft = draft_sheet(LEFT_OVER.sub("", sheet[: clause.start()] + sheet[clause.end() :]))
        if draft.refusal:  # One list of colours has lost a colour that the other still has.
            assert "colours is both 3 and 2" in str(draft.refusal)
        elif not (draft.notes or draft.variant.rules.changes()):
            unnoticed.append(clause[0])
    assert len(unnoticed) == len(no_rule), unnoticed
    assert all(words in clause for words, clause in zip(no_rule, unnoticed, strict=True))


@pytest.mark.parametrize("source", [lambda: edited({}), ours], ids=["original", "ours"])
def test_a_sentence_that_is_not_understood_is_a_house_rule_and_never_a_refusal(source):
    sheet = source()
    assert len(clauses(sheet)) > 30
    for clause in clauses(sheet):
        variant, _ = read_sheet(f"{sheet[: clause.end()]} on Tuesdays{sheet[clause.end() :]}")
        assert variant.rules.changes() == {}
        assert ["on Tuesdays" in rule for rule in variant.house_rules] == [True]
