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
        counts = [0] * len(case["counts"])
        count_moves(Game.deal(Rules(), case["deck"]), counts)
        assert counts == case["counts"]


def count_moves(game, counts):
    moves = game.view(game.to_move).legal_moves
    counts[game.turn] += len(moves)
    if game.turn + 1 < len(counts):
        for move in moves:
            count_moves(game.after(move), counts)
