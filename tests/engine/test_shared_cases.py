"""The engine beside separate implementations."""

from functools import reduce

from tests.games import shared_cases
from three_card_hanabi.engine import Game, Rules

JAXMARL = Rules(discard_at_full_tokens=False, token_for_finished_row=True, zero_on_last_life=True)


def test_whole_games_end_the_same():
    for case in shared_cases("games.jsonl"):
        game = reduce(Game.after, case["moves"], Game.deal(Rules(), case["deck"]))
        ours = {"score": game.score, "clue_tokens": game.clue_tokens, "lives": game.lives}
        assert case == case | ours | {"over": bool(game.outcome)}


def test_jaxmarl_agrees_after_every_move():
    for case in shared_cases("jaxmarl-games.jsonl"):
        game = Game.deal(JAXMARL, case["deck"])
        for move, after in zip(case["moves"], case["after"], strict=True):
            game = game.after(move)
            assert after == {
                "clue_tokens": game.clue_tokens,
                "lives": game.lives,
                "cards_in_rows": sum(game.board.rows),
                "over": bool(game.outcome),
            }
        assert game.score == case["score"]


def test_move_sequences_count_the_same():
    for case in shared_cases("perft.jsonl"):
        start, memory = Game.deal(Rules(), case["deck"]), {}
        depths = range(1, len(case["counts"]) + 1)
        assert [sequences(start, depth, memory) for depth in depths] == case["counts"]


def test_games_under_the_settings_about_talking_end_and_count_the_same():
    for case in shared_cases("talk-games.jsonl"):
        start, memory = Game.deal(Rules(**case["rules"]), case["deck"]), {}
        game = reduce(Game.after, case["moves"], start)
        ours = {"score": game.score, "clue_tokens": game.clue_tokens, "lives": game.lives}
        counts = [sequences(start, depth, memory) for depth in (1, 2, 3)]
        assert case == case | ours | {"over": bool(game.outcome), "counts": counts}


def sequences(game, depth, memory):
    """What was told changes no move's legality, so such positions are counted once."""
    moves = game.view(game.to_move).legal_moves
    if depth == 1:
        return len(moves)
    hands = tuple(game.hand(seat) for seat in game.rules.seats)
    key = (game.board._replace(hands=(), history=()), game.board.must_clue, hands, depth)
    if key not in memory:
        memory[key] = sum(sequences(game.after(move), depth - 1, memory) for move in moves)
    return memory[key]
