"""How `partner` and `team` think. They differ only in their convention and their trained networks.

1. `notes` follows what is common knowledge, and a convention adds what each move implies.
2. `worlds` lists the hands that the bot could be holding, with a weight for each.
3. In each world, `foresight` looks up what every move would cost a team with open hands,
4. and a `network` guesses how much more will be lost later, through not seeing.
5. `judge` averages over the worlds. The cheapest move is made, for `team` after `hindsight`.

It is all NumPy, on a batch of games: thousands in training, and one at a table.
"""
