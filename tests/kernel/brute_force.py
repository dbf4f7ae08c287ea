"""The bounds, straight from their definitions, on the engine."""

from itertools import permutations

from three_card_hanabi.engine import Clue, Game


def all_deals(rules):
    return [Game.deal(rules, deck) for deck in sorted(set(permutations(rules.cards)))]


def best_expected(games, memory):
    """The games look alike so far: the team picks one move for all, and then sees the draw."""
    first = games[0]
    if first.outcome:
        return first.score
    hands = tuple(first.hand(seat) for seat in first.rules.seats)
    board = first.board._replace(hands=(), history=(), discards=())
    key = (board, first.board.must_clue, hands, frozenset(game.pile for game in games))
    if key not in memory:
        legal = first.view(first.to_move).legal_moves
        clues = [move for move in legal if isinstance(move, Clue)]
        moves = [move for move in legal if move not in clues[1:]]
        memory[key] = max(_split([game.after(move) for game in games], memory) for move in moves)
    return memory[key]


def _split(games, memory):
    alike = {}
    for game in games:
        alike.setdefault(game.deck[: len(game.deck) - len(game.pile)], []).append(game)
    return sum(len(group) * best_expected(group, memory) for group in alike.values()) / len(games)


def known_deck_counts(rules):
    memory = {}
    scores = [best_expected([game], memory) for game in all_deals(rules)]
    return [scores.count(score) for score in range(rules.max_score + 1)]


def open_hands_mean(rules):
    return _split(all_deals(rules), {})


def first_move_mean(rules):
    """Seat 1 makes one choice for all the deals that look alike to it."""
    deals, alike, memory = all_deals(rules), {}, {}
    for game in deals:
        if game.board.must_clue:  # It tells seat 1 nothing.
            game = game.after(game.view(1).legal_moves[0])
        alike.setdefault((game.view(1).own, game.hands[1:]), []).append(game)
    return sum(
        len(games) * max(_split([game.after(move) for game in games], memory) for move in moves)
        for games in alike.values()
        if (moves := games[0].view(1).legal_moves)
    ) / len(deals)
