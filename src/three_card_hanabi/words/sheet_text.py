"""The sheet that we write. The reader must understand every step, which a test checks."""

SHEET = """\
# {title}

- From: Hanabi, a cooperative card game
- Players: {players} players
- Time: {minutes} min
- Made by: Antoine Bauza, who designed Hanabi
- This version: An unofficial cut-down, after a rule sheet from boardgameBuilder

A team builds rows of cards together. Everyone holds a hand that only the others can see, and a \
few clues are all that may be said about it.

## What it shows a designer

Take away the limit on talking, and there is little left to play. A limit can be the whole game.

## What you need

- {cards} blank cards and a pen
- {tokens}, such as coins
- {lives}, such as buttons

## How to play

1. **Make the deck.** Use {colours} ({palette}) and the numbers 1–{top}. {copies}
2. **Set up.** Shuffle, and deal {hand} to each of the {players} players. The rest are the pile. \
Hold your cards facing away from you: you see every hand but your own. Start with {tokens} and \
{lives}.
3. **Take turns.** The dealer starts, and turns go to the left. On your turn, give a clue, play \
or discard. After a play or a discard, draw a card.
4. **Clues.** A clue costs a token. Name a colour or number to a teammate, and point to all such \
cards in their hand.{empty_clues} No talking: the clues are all that you may say.
5. **Plays.** Each colour has a row, which counts up from 1. A card that is next in its row \
joins it. Any other card is discarded, and costs a life.{row_reward}
6. **Discards.** A discard wins a token back.{not_when_full}
7. **Scoring.** The game ends when the last life is lost, when every row is complete, or \
{ending}. Each card in a row scores a point.{zero}

## After playing, talk about

{questions}

## Its blocks

{blocks}

## Saved state

```json
{state}
```"""

COLOURS = ("{n} colour", "{n} colours")
OF_EACH = ("Write {n} copy of each card.", "Write {n} copies of each card.")
IN_EACH_COLOUR = "In each colour, write {counts}."
COPIES = {1: "one {number}", 2: "two {number}s", 3: "three {number}s"}
ENDINGS = {
    "one-more-turn": "when the pile runs out and each player has taken one more turn",
    "play-out": "when every hand is empty",
}
EMPTY_CLUES = " A clue may mark no card."
ROW_REWARD = " Finishing a row wins a token back."
NOT_WHEN_FULL = " You may not discard while all the tokens are in the middle."
ZERO = " If the last life is lost, the score is 0."
