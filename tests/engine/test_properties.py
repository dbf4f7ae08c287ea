from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import hidden_cards_swapped, whole_games
from three_card_hanabi.engine import Card, Clue, Discard, IllegalMove, Play, Record


@given(whole_games())
def test_cards_are_conserved(games):
    for game in games:
        rules = game.rules
        rows = [Card(c, n + 1) for c in rules.palette for n in range(game.board.row(c))]
        hands = [card for seat in rules.seats for card in game.hand(seat)]
        assert Counter([*rows, *hands, *game.pile, *game.discards]) == Counter(rules.cards)


@given(whole_games())
def test_every_game_ends_within_its_limits(games):
    assert games[-1].outcome
    for game in games:
        assert 0 <= game.score <= game.rules.max_score
        assert 0 <= game.clue_tokens <= game.rules.tokens_in_play


@given(whole_games())
def test_what_a_seat_is_told_is_true(games):
    for game in games:
        for seat in game.rules.seats:
            pairs = zip(game.board.told(seat), game.hand(seat), strict=True)
            assert all(told.allows(card) for told, card in pairs)


@given(whole_games(), st.data())
def test_a_record_survives_a_round_trip(games, data):
    game = data.draw(st.sampled_from(games))
    names = data.draw(st.tuples(*[st.text(max_size=5)] * game.rules.players))
    for record in (Record(game), Record(game.stop(), names, names, talking=True)):
        assert Record.from_json(record.to_json()) == record


@given(whole_games(), st.data())
def test_exactly_the_listed_moves_are_legal(games, data):
    game = data.draw(st.sampled_from(games))
    legal = game.view(game.to_move).legal_moves
    features, slots = (*game.rules.features, 6), (None, 0, game.rules.hand_size - 1, 6)
    clues = [Clue(*parts) for parts in product(range(game.rules.players + 2), features, slots)]
    for move in (*map(Play, range(7)), *map(Discard, range(7)), *clues):
        if move in legal:
            assert game.after(move).turn == game.turn + 1
        else:
            with pytest.raises(IllegalMove):
                game.after(move)


@given(whole_games(), st.data(), st.randoms(use_true_random=True))
def test_changing_what_a_seat_cannot_see_never_changes_its_view(games, data, rng):
    game = data.draw(st.sampled_from(games))
    seat = data.draw(st.sampled_from(game.rules.seats))
    other = hidden_cards_swapped(game, seat, rng)
    assert other.view(seat) == game.view(seat)
    assert other.view(seat).legal_moves == game.view(seat).legal_moves
