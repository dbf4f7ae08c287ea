"""Many games by copies of one bot. A seed fixes the result, however the games are shared out."""

import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from three_card_hanabi.bots import Bot
from three_card_hanabi.bots.loading import asked, load_player
from three_card_hanabi.engine import Game, HanabiError, Record, Rules
from three_card_hanabi.engine.errors import MoveError
from three_card_hanabi.kernel.dice import deck_for
from three_card_hanabi.kernel.packing import fits_kernel
from three_card_hanabi.kernel.playouts import random_games, random_scores
from three_card_hanabi.lab.files import write_file
from three_card_hanabi.lab.tally import Progress, Tally, quietly
from three_card_hanabi.lab.workers import batches, in_order, processes, threads

KERNEL_BATCH = 50_000
ENGINE_BATCH = 25


@dataclass(frozen=True)
class Simulation:
    rules: Rules
    bot: str | Callable[[], Bot]
    seed: int = 0
    save: Path | None = None

    @property
    def name(self) -> str:
        return str(getattr(self.bot, "__name__", self.bot))

    @property
    def in_kernel(self) -> bool:
        return self.bot == "random" and fits_kernel(self.rules)

    def run(self, games: int, jobs: int = 1, progress: Progress = quietly) -> tuple[Tally, float]:
        """The scores, and the seconds that they took once everything was started and compiled."""
        if self.save and any(self.save.glob("*.json")):
            raise HanabiError(
                f"{self.save} already holds records. Save into a new folder, so that none is lost."
            )
        warm_up = partial(replace(self, save=None).play, range(1))
        warm_up()
        if self.in_kernel and not self.save:
            size, workers = min(KERNEL_BATCH, games // jobs + 1), threads(jobs)
        else:
            jobs = min(jobs, games // (4 * ENGINE_BATCH) + 1)
            size, workers = ENGINE_BATCH, processes(jobs, warm_up)
        with workers as pool:
            tally, start = Tally(), time.perf_counter()
            for more in in_order(pool, jobs, self.play, batches(games, size)):
                tally += more
                progress(tally.games / games)
            return tally, time.perf_counter() - start

    def play(self, numbers: range) -> Tally:
        """The games with these numbers, counting from 0."""
        if self.in_kernel and not self.save:
            counts, moves = random_scores(self.rules, self.seed, numbers)
            return Tally(tuple(counts), moves)
        games = list(self.games(numbers))
        if self.save:
            for number, game in zip(numbers, games, strict=True):
                record = Record(game, (self.name,) * self.rules.players)
                write_file(self.save / f"{number + 1:06}.json", record.to_json().encode())
        moves = sum(game.turn for game in games)
        return Tally.of((game.score for game in games), self.rules.max_score, moves)

    def games(self, numbers: range) -> Iterator[Game]:
        if self.in_kernel:
            return random_games(self.rules, self.seed, numbers)
        return map(self._game, numbers)

    def _game(self, number: int) -> Game:
        make_player = load_player(self.bot)
        game = Game.deal(self.rules, deck_for(self.rules, self.seed, number))
        random.seed(f"{self.seed} {number}")  # For bots that roll dice.
        try:
            with asked(1):
                players = {seat: make_player() for seat in self.rules.seats}
            while not game.outcome:
                with asked(game.turn + 1):
                    game = game.after(players[game.to_move](game).move)
        except MoveError as error:
            failure = f"{self.name} failed in game {number + 1}, {error}"
            raise HanabiError(failure) from error
        return game
