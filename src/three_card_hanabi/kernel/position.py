"""The rules, on a `POSITION` that is changed in place. `packing` explains the integers."""

from three_card_hanabi.kernel.bits import count_bits, lowest_bit, nth_bit
from three_card_hanabi.kernel.compiling import Ints, inlined
from three_card_hanabi.kernel.packing import COLOUR_SHIFT, NUMBER_MASK, PackedRules, Position

RED_ONE = 1
EVERY_ONE = 0x020202020202  # A bit for the 1 of each colour.
NO_END_IN_SIGHT = 1000  # More turns than any game has.


@inlined
def deal(rules: PackedRules, deck: Ints, at: Position) -> None:
    for seat in range(rules.players):
        _hold(rules, deck, at, seat, (1 << rules.hand_size) - 1 << seat * rules.hand_size)
    at.fitting, at.score, at.to_move, at.clued, at.over = EVERY_ONE, 0, 0, False, False
    at.clue_tokens, at.lives = rules.clue_tokens, rules.lives
    at.drawn = rules.players * rules.hand_size
    last_round = at.drawn == rules.cards and not rules.play_out
    at.turns_left = rules.players if last_round else NO_END_IN_SIGHT


@inlined
def legal_moves(rules: PackedRules, at: Position) -> int:
    """A bit for each."""
    moves = slots = (1 << count_bits(at.hands[at.to_move])) - 1
    if rules.discard_at_full_tokens or at.clue_tokens < rules.clue_tokens:
        moves |= slots << rules.hand_size
    clues = (at.clues & ~_clues_to(rules, at.to_move)) << 2 * rules.hand_size
    if rules.clue_then_play and not at.clued and _next_to_move(rules, at) != at.to_move:
        return int(clues)
    return int(moves | clues if at.clue_tokens else moves)


@inlined
def fits(at: Position, card: int) -> bool:
    return bool(at.fitting >> card & 1)


@inlined
def make_move(rules: PackedRules, deck: Ints, at: Position, move: int) -> None:
    seat = at.to_move
    if rules.clue_then_play:
        at.clued = move >= 2 * rules.hand_size
        if at.clued:
            return
    at.turns_left -= 1
    if move >= 2 * rules.hand_size:
        at.clue_tokens -= 1
    else:
        discard = move >= rules.hand_size
        place = nth_bit(at.hands[seat], move - discard * rules.hand_size)
        card, hand = deck[place], at.hands[seat] ^ 1 << place
        # Arithmetic in place of `if`, since a random game's branches cannot be predicted.
        played = fits(at, card) & (not discard)
        finished = played & (card & NUMBER_MASK == rules.numbers) & rules.token_for_finished_row
        at.fitting += played << card  # The carry moves the bit up to the next number.
        at.score += played
        at.lives -= not (played | discard)
        at.clue_tokens = min(at.clue_tokens + (discard | finished), rules.clue_tokens)
        at.over = (at.lives == 0) | (at.score == rules.colours * rules.numbers)
        if at.lives == 0 and rules.zero_on_last_life:
            at.score = 0
        if at.drawn < rules.cards and not at.over:
            hand |= 1 << at.drawn
            at.drawn += 1
            if at.drawn == rules.cards and not rules.play_out:
                at.turns_left = rules.players
        _hold(rules, deck, at, seat, hand)
    at.to_move = _next_to_move(rules, at)
    at.over |= (at.turns_left == 0) | (at.hands[at.to_move] == 0)


@inlined
def _next_to_move(rules: PackedRules, at: Position) -> int:
    """The next teammate who holds a card, or else the same seat again."""
    seat = _left_of(rules, at.to_move)
    while at.hands[seat] == 0 and seat != at.to_move:
        seat = _left_of(rules, seat)
    return seat


@inlined
def _left_of(rules: PackedRules, seat: int) -> int:
    return seat + 1 if seat + 1 < rules.players else 0


@inlined
def _hold(rules: PackedRules, deck: Ints, at: Position, seat: int, hand: int) -> None:
    at.hands[seat], held = hand, 0
    if rules.points_at_one:
        held = (1 << 2 * count_bits(hand)) - 1
    else:
        while hand:
            held |= _features(rules, deck[lowest_bit(hand)])
            hand &= hand - 1
    clues = _allowed_clues(rules, held) << seat * rules.clues_a_seat
    at.clues = at.clues & ~_clues_to(rules, seat) | clues


@inlined
def some_clue_allowed(rules: PackedRules, cards_held: int) -> bool:
    """To teammates who hold that many cards. Any card has a colour and a number, so one will do."""
    return _allowed_clues(rules, _features(rules, RED_ONE) if cards_held else 0) != 0


@inlined
def _allowed_clues(rules: PackedRules, held: int) -> int:
    """The kernel's one statement of which clues a hand may be given, from those true of it."""
    return rules.nameable if rules.empty_clues else rules.nameable & held


@inlined
def _features(rules: PackedRules, card: int) -> int:
    """A bit for its colour, and one for its number."""
    return 1 << (card >> COLOUR_SHIFT) | 1 << rules.colours + (card & NUMBER_MASK) - 1


@inlined
def _clues_to(rules: PackedRules, seat: int) -> int:
    return (1 << rules.clues_a_seat) - 1 << seat * rules.clues_a_seat
