"""`open-hands`: the yardstick. It cheats by seeing every hand, and then plays perfectly."""

from functools import lru_cache

from three_card_hanabi.bots.bot import BuiltIn, Choice
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.engine import Game, HanabiError, Rules
from three_card_hanabi.kernel.all_deals import Solver, TooLarge
from three_card_hanabi.kernel.packing import KNOWN_SETTINGS
from three_card_hanabi.kernel.policy import Policy
from three_card_hanabi.text import Message


@lru_cache(maxsize=1)
def _policy(rules: Rules) -> Policy:
    solver = Solver(rules, known_deck=False, jobs=1, effort=0.2)
    try:
        return Policy(solver.rules, solver.open_hands_stages())
    except TooLarge:
        raise HanabiError("these rules are too large for open-hands to play exactly.") from None


class OpenHands(BuiltIn):
    """It takes the whole game, so it cannot be mistaken for a `Bot`, or sit at a table."""

    known_settings = KNOWN_SETTINGS

    def cheat(self, game: Game) -> Choice:
        if not self.knows(game.rules):
            return SimpleBot().choose(game.view(game.to_move))
        hands = [game.hand(seat) for seat in (game.to_move, *game.rules.clockwise[game.to_move])]
        worth = _policy(game.rules).worth_of_moves(game.view(game.to_move), hands)
        best = max(worth, key=worth.__getitem__)
        mean = f"{game.score + worth[best]:.2f}"
        return Choice(best, Message("reason.perfect", mean=mean))
