"""A game exported from hanab.live, as one of our records."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from three_card_hanabi.engine import (
    BadRecord,
    Card,
    Clue,
    Colour,
    Discard,
    Game,
    IllegalMove,
    Move,
    Play,
    Record,
    read_rules,
)
from three_card_hanabi.engine.record import RulesFrom
from three_card_hanabi.text import Message, quoted

SUITS = (Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.BLUE, Colour.PURPLE)
PLAY, DISCARD, COLOUR_CLUE, NUMBER_CLUE, END, END_BY_VOTE = range(6)
NORMAL_END = 1  # As an end's value. Any other means that the game was cut short.
# They change the clock, the lobby, or the order in which a hand is drawn on the screen.
HARMLESS = {
    "timed",
    "timeBase",
    "timePerTurn",
    "cardCycle",
    "tableName",
    "maxPlayers",
    "numPlayers",
}


class LivePart(BaseModel):
    model_config = ConfigDict(strict=True)


class LiveOptions(LivePart, extra="allow"):
    starter: int = Field(0, alias="startingPlayer")
    empty_clues: bool = Field(False, alias="emptyClues")
    extra_card: bool = Field(False, alias="oneExtraCard")
    less_card: bool = Field(False, alias="oneLessCard")
    deck_plays: bool = Field(False, alias="deckPlays")
    speedrun: bool = False


class LiveCard(LivePart):
    suit: Annotated[int, Field(alias="suitIndex", ge=0, lt=len(SUITS))]
    rank: Annotated[int, Field(ge=1, le=5)]


class Action(LivePart):
    type: Annotated[int, Field(ge=PLAY, le=END_BY_VOTE)]
    target: int
    value: int = 0


class LiveGame(LivePart):
    players: Annotated[list[str], Field(max_length=100)]
    deck: Annotated[list[LiveCard], Field(max_length=1000)]
    actions: Annotated[list[Action], Field(max_length=1000)]
    options: LiveOptions | None = None


def read_export(fields: dict[str, Any], rules_from: RulesFrom) -> Record:
    export = _checked(fields)
    options, players = export.options or LiveOptions.model_validate({}), len(export.players)
    classic = read_rules({"players": players, "empty_clues": options.empty_clues}, "classic")
    hand_size = classic.hand_size + options.extra_card - options.less_card
    rules = rules_from(classic.settings() | {"hand_size": hand_size})
    if (starter := options.starter) not in range(players):
        raise BadRecord(Message("hanab-live.no-starter", number=starter, last=players - 1))

    # Whoever starts is our seat 1, and so takes the first hand. `order` has the site's indexes.
    cards = rules.read_deck(Card(SUITS[face.suit], face.rank) for face in export.deck)
    first, dealt = starter * rules.hand_size, rules.players * rules.hand_size
    order = [*range(first, dealt), *range(first), *range(dealt, len(cards))]
    game = Game.deal(rules, (cards[index] for index in order))
    for action in export.actions:
        if action.type in (END, END_BY_VOTE):
            game = game.stop(forfeit=action.value != NORMAL_END)
        else:
            game = game.after(_move(action, game, order, options))
    names = export.players[starter:] + export.players[:starter]
    return Record(_as_the_site_ends_it(game, options), tuple(names))


def _checked(fields: dict[str, Any]) -> LiveGame:
    """Options come first, so that a variant is refused by its name and not for its cards."""
    options = dict(given) if isinstance(given := fields.get("options"), dict) else {}
    variants = [
        fields.get("variant"),
        *(options.pop(it, None) for it in ("variant", "variantName")),
    ]
    for variant in variants:
        if variant is not None and str(variant).strip().casefold() != "no variant":
            raise BadRecord(Message("hanab-live.variant", name=quoted(variant)))
    if fields.get("characters"):
        options["detrimentalCharacters"] = True
    played = HARMLESS | {field.alias or name for name, field in LiveOptions.model_fields.items()}
    for name, value in options.items():
        if value and name not in played:
            raise BadRecord(Message("hanab-live.option", name=quoted(name)))
    if _is_old_format(fields):
        raise BadRecord(Message("hanab-live.old-format"))
    try:
        return LiveGame.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        field = quoted(".".join(map(str, first["loc"])))
        if first["type"] == "model_type":  # Pydantic would name one of our classes.
            raise BadRecord(Message("hanab-live.not-an-object", field=field)) from None
        reason = first["msg"].lower()
        raise BadRecord(Message("hanab-live.misshapen", field=field, reason=reason)) from None


def _is_old_format(fields: dict[str, Any]) -> bool:
    """Its cards had a "suit", and its actions a "clue"."""

    def keys(items: object) -> set[str]:
        items = items if isinstance(items, list) else []
        return {key for item in items if isinstance(item, dict) for key in item}

    of_cards, of_actions = keys(fields.get("deck")), keys(fields["actions"])
    old_cards = "suit" in of_cards and "suitIndex" not in of_cards
    return old_cards or ("clue" in of_actions and "value" not in of_actions)


def _move(action: Action, game: Game, order: list[int], options: LiveOptions) -> Move:
    number, target, players = game.turn + 1, action.target, game.rules.players
    if game.outcome:
        raise IllegalMove(Message("move.game-over"), number)
    if action.type in (PLAY, DISCARD):
        held = [order[told.id] for told in game.board.told(game.to_move)]
        if target in held:
            return (Play if action.type == PLAY else Discard)(held.index(target))
        from_the_pile = options.deck_plays and len(game.pile) == 1 and target == order[-1]
        reason = (
            Message("hanab-live.deck-play")
            if from_the_pile
            else Message("hanab-live.not-held", number=target)
        )
        raise IllegalMove(reason, number)
    if target not in range(players):
        raise IllegalMove(Message("hanab-live.no-target", number=target, last=players - 1), number)
    seat = (target - options.starter) % players + 1
    if action.type == NUMBER_CLUE:
        return Clue(seat, action.value)
    if action.value not in range(len(SUITS)):
        raise IllegalMove(
            Message("hanab-live.no-suit", number=action.value, last=len(SUITS) - 1), number
        )
    return Clue(seat, SUITS[action.value])


def _as_the_site_ends_it(game: Game, options: LiveOptions) -> Game:
    """With no action to say so, it stops a hopeless game, and a speedrun that cannot be perfect."""
    if game.outcome or not game.turn:
        return game
    board, last = game.board, game.board.history[-1].card
    left = [*game.pile, *(card for seat in game.rules.seats for card in game.hand(seat))]
    if options.speedrun and last and board.still_needs(last) and last not in left:
        return game.stop(forfeit=True)
    if board.turns_left:
        seats = [game.to_move, *board.rules.clockwise[game.to_move]][: board.turns_left]
        left = [card for seat in seats for card in game.hand(seat)]
    return game if any(map(board.fits, left)) else game.stop()
