"""What a remote bot is given, and the links that it takes."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.games import whole_games
from three_card_hanabi import HanabiError
from three_card_hanabi.client.links import read_link
from three_card_hanabi.client.views import view_from
from three_card_hanabi.play.room.presence import Roll
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.play.views.table_view import Views
from three_card_hanabi.text import english

NOBODY = Roll(frozenset(), frozenset(), frozenset())


@settings(max_examples=60)
@given(whole_games())
def test_the_view_from_the_routes_answer_is_the_engines_under_any_rules(games):
    table, views = Table("123456", Variant(games[0].rules)).filled_with_bots("random"), None
    for game in games[:-1]:
        views = Views(replace(table, game=game), NOBODY, english(), before=views)
        built = view_from(json.loads(json.dumps(views.seen_from(game.to_move), default=str)))
        true = game.view(game.to_move)
        assert built == true
        # A plain "red" equals the colour, and dictionaries are equal in any order.
        assert repr((built.board, built.teammates)) == repr((true.board, true.teammates))


@pytest.mark.parametrize(
    ("typed", "server"),
    [
        ("http://127.0.0.1:8710/t/123456", "http://127.0.0.1:8710"),
        ("192.168.1.5:8710/t/123456/", "http://192.168.1.5:8710"),
        ("localhost:8710/t/123%20456", "http://localhost:8710"),
        (" <HTTPS://Hanabi.Example.org/t/123456>.\n", "https://hanabi.example.org"),
        ("“http://[::1]:80/t/123456?from=mail”", "http://[::1]:80"),
        ("[::1]:80/t/123456", "http://[::1]:80"),
        ("https://example.org/games/t/123456#a-seats-secret", "https://example.org/games"),
        ("https://bücher.example/api/tables/123456", "https://xn--bcher-kva.example"),
    ],
)
def test_a_link_is_read_however_it_was_pasted(typed, server):
    assert read_link(typed) == (server, "123456")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("123 456", "whole link"),
        ("", "whole link"),
        ("http://example.org/c/123456", "a class"),
        ("http://example.org/teach/123456#secret", "a class"),
        ("http://example.org/r/secret", "not a link to a table"),
        ("http://example.org/", "not a link to a table"),
        ("/t/123456", "not a link to a table"),
        ("file://example.org/t/123456", "not a link to a table"),
        ("http://example.org:port/t/123456", "cannot be read"),
        ("http://example.org/t/12345", '"12345"'),
    ],
)
def test_any_other_link_is_refused_without_repeating_a_secret(typed, cause):
    with pytest.raises(HanabiError, match=cause) as refused:
        read_link(typed)
    assert "secret" not in str(refused.value)
