"""Who sits where, and the game between them. Immutable: each change returns a new table."""

from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Any

from three_card_hanabi.bots import DEFAULT_BOT, HONEST_BOTS
from three_card_hanabi.engine import Card, Game, Record, Rules, read_move
from three_card_hanabi.table.names import read_name
from three_card_hanabi.table.refusal import Refusal
from three_card_hanabi.words.bots import NAMES
from three_card_hanabi.words.game import YOU
from three_card_hanabi.words.grammar import quoted, suggestion


@dataclass(frozen=True)
class Player:
    id: int  # Seats are renumbered by a rematch, or when someone leaves. This is not.
    name: str
    key_hash: str | None = None  # None for a bot's own seat.
    bot: str | None = None  # The bot that plays here: in its own seat, or standing in.
    wants_rematch: bool = False
    link_hash: str | None = None  # The one-time link that moves this seat to another device,
    link_expires: float = 0.0  # and when it runs out.


@dataclass(frozen=True)
class Table:
    code: str
    rules: Rules
    chosen_deck: tuple[Card, ...] | None = None  # For the first game only.
    players: tuple[Player, ...] = ()
    game: Game | None = None  # None until every seat is taken.
    game_number: int = 1
    reasons: tuple[str, ...] = ()  # For each move, why a bot made it. They can betray a card.

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def is_show(self) -> bool:
        """Only a table that was made with no person can be dealt without one."""
        return bool(self.game) and not any(player.key_hash for player in self.players)

    @property
    def bot_to_move(self) -> str | None:
        playing = self.game and not self.game.outcome
        return self.player(self.game.to_move).bot if self.game and playing else None

    def player(self, seat: int) -> Player:
        if not 1 <= seat <= len(self.players):
            raise Refusal("no-seat", seat=seat)
        return self.players[seat - 1]

    def seat_of(self, key_hash: str) -> int:
        for seat, player in enumerate(self.players, start=1):
            if player.key_hash == key_hash:
                return seat
        raise Refusal("wrong-key")

    def knows(self, key_hash: str) -> bool:
        return any(player.key_hash == key_hash for player in self.players)

    def record(self) -> Record:
        """It holds the deck, so it waits for the end."""
        if not (self.game and self.game.outcome):
            raise Refusal("not-over")
        return Record(self.game, self.names)

    def with_person(self, name: str, key_hash: str) -> "Table":
        return self._seated(name, key_hash=key_hash)

    def with_bot(self, bot: str, name: str | None = None) -> "Table":
        bot = DEFAULT_BOT if bot == "default" else bot
        if bot not in HONEST_BOTS:
            raise Refusal("no-bot", name=quoted(bot), suggestion=suggestion(bot, HONEST_BOTS))
        unused = next((name for name in NAMES if name not in self.names), NAMES[0])
        return self._seated(name or unused, bot=bot)

    def without(self, player: Player) -> "Table":
        if self.game:
            raise Refusal("dealt")
        return replace(self, players=tuple(other for other in self.players if other != player))

    def after_move(self, seat: int, turn: int, text: str, why: str = "") -> "Table":
        """`turn` is the one that the move was meant for, so that sending it twice moves once."""
        if not (game := self.game):
            raise Refusal("not-dealt")
        move = read_move(text, game.turn + 1)
        if turn != game.turn:
            made = game.board.history[turn] if 0 <= turn < game.turn else None
            if made and (made.seat, made.move) == (seat, move):
                return self
            raise Refusal("stale-turn", turn=turn, now=game.turn)
        if game.outcome:
            raise Refusal("game-over")
        if seat != game.to_move:
            raise Refusal("not-your-turn")
        return replace(self, game=game.after(move), reasons=(*self.reasons, why))

    def with_stand_in(self, seat: int, bot: str | None) -> "Table":
        """A bot plays for this person, or with None, stops playing for them."""
        return self._changed(seat, bot=bot)._dealt_again_if_agreed()

    def with_rematch_wanted(self, seat: int) -> "Table":
        if not (self.game and self.game.outcome):
            raise Refusal("not-over")
        return self._changed(seat, wants_rematch=True, bot=None)._dealt_again_if_agreed()

    def with_link(self, seat: int, link_hash: str, expires: float) -> "Table":
        return self._changed(seat, link_hash=link_hash, link_expires=expires)

    def with_link_used(self, link_hash: str, key_hash: str, now: float) -> "Table":
        """The seat gets a new key, so the old device sees no more of it."""
        for seat, player in enumerate(self.players, start=1):
            if player.link_hash == link_hash and now < player.link_expires:
                return self._changed(seat, key_hash=key_hash, link_hash=None)
        raise Refusal("dead-link")

    def _seated(self, name: str, key_hash: str | None = None, bot: str | None = None) -> "Table":
        if self.game:
            raise Refusal("table-full")
        number = max((player.id for player in self.players), default=0) + 1
        player = Player(number, read_name(name, [*self.names, YOU]), key_hash, bot)
        table = replace(self, players=(*self.players, player))
        return table._dealt() if len(table.players) == self.rules.players else table

    def _changed(self, seat: int, **changes: Any) -> "Table":
        player = replace(self.player(seat), **changes)
        return replace(self, players=(*self.players[: seat - 1], player, *self.players[seat:]))

    def _dealt(self) -> "Table":
        cards = self.rules.cards
        deck = self.chosen_deck or SystemRandom().sample(cards, len(cards))
        return replace(self, game=Game.deal(self.rules, deck))

    def _dealt_again_if_agreed(self) -> "Table":
        asked = any(player.wants_rematch for player in self.players)
        if not asked or not all(player.wants_rematch or player.bot for player in self.players):
            return self
        dealer, *others = (replace(player, wants_rematch=False) for player in self.players)
        number = self.game_number + 1
        return Table(self.code, self.rules, None, (*others, dealer), game_number=number)._dealt()
