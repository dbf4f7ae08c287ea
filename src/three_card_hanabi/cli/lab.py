"""The lab's commands."""

import json
import re
from dataclasses import asdict
from itertools import product
from math import prod
from pathlib import Path
from typing import Annotated, Any

import typer

from three_card_hanabi.bots import DEFAULT_BOT, HONEST_BOTS, bot_name
from three_card_hanabi.cli.options import (
    BAD_INPUT,
    AsJson,
    Changes,
    Chosen,
    Preset,
    SheetFile,
    warn,
)
from three_card_hanabi.engine import BadRules, Game, HanabiError, Record, Rules
from three_card_hanabi.engine.settings import shown, tidy_settings
from three_card_hanabi.words import lab as words
from three_card_hanabi.words.grammar import counted, printable, quoted, suggestion

MOST_RULE_SETS = 10_000

Games = Annotated[int, typer.Option(min=1, max=10**15, metavar="N", help=words.HELP["games"])]
Seed = Annotated[int, typer.Option(min=0, max=2**63 - 1, metavar="N", help=words.HELP["seed"])]
Jobs = Annotated[int | None, typer.Option(min=1, max=1024, metavar="N", help=words.HELP["jobs"])]


def simulate(
    bot: Annotated[str, typer.Option(metavar="NAME", help=words.HELP["bot"])] = DEFAULT_BOT,
    games: Games = 1000,
    seed: Seed = 0,
    jobs: Jobs = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help=words.HELP["save"])] = None,
    as_json: AsJson = False,
    preset: Preset = None,
    sheet: SheetFile = None,
    changes: Changes = None,
) -> None:
    rules, bot = Chosen(preset, sheet, changes).rules(), bot_name(bot)

    import rich

    from three_card_hanabi.bots.loading import caveat
    from three_card_hanabi.lab.simulate import Simulation
    from three_card_hanabi.lab.workers import cores
    from three_card_hanabi.terminal.lab import histogram, progress_bar

    simulation = Simulation(rules, bot, seed, save)
    with progress_bar() as progress:
        tally, seconds = simulation.run(games, jobs or cores(), progress)
    figure = tally.figure(caveat=caveat(bot, rules))
    where = "kernel" if simulation.in_kernel else "engine"
    if as_json:
        facts = {"bot": bot, "seed": seed, "moves": tally.moves, "seconds": seconds, "on": where}
        print(json.dumps(asdict(figure) | facts))
        return
    played, moves = counted(games, words.GAMES), counted(tally.moves, words.MOVES)
    print(words.SIMULATED.format(bot=bot, mean=figure, most=rules.max_score, games=played))
    rich.print(histogram(tally.counts))
    print(words.SPEED.format(moves=moves, seconds=seconds, where=words.WHERE[where]))
    if figure.caveat:
        print(figure.caveat)
    if bot == "random" and not simulation.in_kernel:
        print(words.TOO_BIG_FOR_KERNEL)


def solve(
    bound: Annotated[str | None, typer.Option(metavar="NAME", help=words.HELP["bound"])] = None,
    deck: Annotated[str | None, typer.Option(metavar="CARDS", help=words.HELP["deck"])] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: AsJson = False,
    preset: Preset = None,
    sheet: SheetFile = None,
    changes: Changes = None,
) -> None:
    rules = Chosen(preset, sheet, changes).rules()
    bound = bound and re.sub(r"[\s_]+", "-", bound.strip().lower())
    if deck is not None and bound in (None, "known-deck"):
        cards = re.split(r"\s*[,;]\s*|(?<=\d)\s+", deck.strip(" ,;\n"))
        _solve_deck(Game.deal(rules, cards), as_json=as_json)
        return
    if deck is not None or bound is None:
        raise HanabiError(words.BOUND_OR_DECK)
    if bound not in words.BOUNDS:
        hint = suggestion(bound, words.BOUNDS)
        raise HanabiError(words.UNKNOWN_BOUND.format(name=quoted(bound), suggestion=hint))

    import rich

    from three_card_hanabi.lab import bounds
    from three_card_hanabi.lab.workers import cores
    from three_card_hanabi.terminal.lab import histogram, progress_bar

    with progress_bar() as progress:
        if bound == "open-hands":
            figure = bounds.open_hands(rules, jobs or cores(), progress)
        else:
            figure = bounds.known_deck(rules, jobs or cores(), progress, seed=seed, warn=warn)
    if as_json:
        print(json.dumps({"bound": bound} | asdict(figure)))
        return
    facts = {"bound": words.BOUNDS[bound], "most": rules.max_score, "games": figure.games}
    said = words.EXACT if figure.exact else words.ESTIMATE
    print(said.format(mean=figure.mean if figure.exact else figure, **facts))
    if figure.counts:
        rich.print(histogram(figure.counts))


def _solve_deck(start: Game, *, as_json: bool) -> None:
    import rich

    from three_card_hanabi.lab.bounds import best_game
    from three_card_hanabi.terminal.replay import told

    best = best_game(start)
    if as_json:
        moves = [str(move) for move in best.moves]
        print(
            json.dumps(
                {"best_score": best.score, "mean": best.score, "exact": True, "moves": moves}
            )
        )
    else:
        rich.print(told(Record(best), words.BEST_SCORE.format(score=best.score)))


def sweep(
    vary: Annotated[list[str], typer.Option(metavar="KEY=A,B,C", help=words.HELP["vary"])],
    more: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    bots: Annotated[
        list[str] | None, typer.Option("--bot", metavar="NAME", help=words.HELP["bots"])
    ] = None,
    games: Games = 500,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help=words.HELP["out"])] = Path(
        "sweep"
    ),
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help=words.HELP["scheduler"])
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: AsJson = False,
    preset: Preset = None,
    sheet: SheetFile = None,
    changes: Changes = None,
) -> None:
    chosen, points = Chosen(preset, sheet, changes), _points([*vary, *(more or [])])
    grid: list[tuple[dict[str, Any], Rules]] = []
    for point in points:
        try:
            grid.append((point, chosen.rules(varied=point)))
        except BadRules as error:
            where = ", ".join(f"{key}={shown(value)}" for key, value in point.items())
            warn(f"{printable(where)}: {error}")
    if not grid:
        raise typer.Exit(BAD_INPUT)

    import rich

    from three_card_hanabi.lab.reports import write_reports
    from three_card_hanabi.lab.sweep import Sweep
    from three_card_hanabi.lab.workers import cores
    from three_card_hanabi.terminal.lab import progress_bar, sweep_table

    work = Sweep(grid, [*map(bot_name, bots or HONEST_BOTS)], games, seed, out)
    if done := work.rows_done():
        warn(words.RESUMING.format(done=done, count=len(grid), folder=out))
    with progress_bar() as progress:
        rows = work.run(jobs or cores(), scheduler, progress)
    write_reports(rows, out)
    if as_json:
        for row in rows:
            print(json.dumps(asdict(row) | {"max_score": row.rules.max_score}))
    else:
        rich.print(sweep_table(rows))
    warn(words.WRITTEN.format(folder=out))
    if len(grid) < len(points):
        raise typer.Exit(BAD_INPUT)


def _points(varied: list[str]) -> list[dict[str, Any]]:
    """Every choice of one value for each setting. `copies` takes its values in brackets."""
    axes = []
    for text in varied:
        key, _, values = text.partition("=")
        if not (found := re.findall(r"\[[^]]*]|[^,\s][^,]*", values)):
            raise HanabiError(words.NOT_VARIED.format(text=quoted(text)))
        axes.append([(key, value) for value in dict.fromkeys(found)])
    if (count := prod(map(len, axes))) > MOST_RULE_SETS:
        raise HanabiError(words.GRID_TOO_BIG.format(count=count, most=MOST_RULE_SETS))
    return [tidy_settings(point) for point in product(*axes)]
