"""At the ending, a bot's reason calls its reader "you", as the move above it does."""

from three_card_hanabi.play.views.parts import with_reasons
from three_card_hanabi.text import Message, english, sentences
from three_card_hanabi.text.placeholders import arguments_of


def test_a_reason_names_everyone_but_its_reader():
    call = Message("reason.calls-now", name=Message("seat", number=2), card="red 1")
    said = [
        str(with_reasons([{}], [sentences("First.", call)], ["Ann", "Bo"], reader)[0]["why"])
        for reader in (2, 1, None)
    ]
    assert [it.partition(",")[0] for it in said] == [
        "First. You hold red 1",
        "First. Bo holds red 1",
        "First. Bo holds red 1",
    ]


def test_every_reason_that_names_a_player_can_be_said_to_them():
    known = english().sentences
    naming = {it for it in known if it.startswith("reason.") and "name" in arguments_of(known[it])}
    assert naming == {it.removeprefix("to-you.") for it in known if it.startswith("to-you.")}
