"""The lab's progress and results."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich import progress
from rich.console import Console, Group
from rich.table import Column, Table
from rich.text import Text

from three_card_hanabi.engine.setting_kinds import shown
from three_card_hanabi.lab.sweep import Row
from three_card_hanabi.lab.tally import Progress

LONGEST_BAR = 40


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """On standard error, and only if that is a terminal."""
    console = Console(stderr=True)
    columns = (progress.SpinnerColumn(), *progress.Progress.get_default_columns())
    with progress.Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda share: bar.update(task, completed=share)


def histogram(counts: Sequence[int]) -> Table:
    table = Table.grid(*(Column(justify=side) for side in ("right", "left", "right", "right")))
    table.padding = (0, 1)
    for score, count in enumerate(counts):
        bar = Text("█" * round(LONGEST_BAR * count / max(counts)), style="yellow")
        table.add_row(f"{score:3}", bar, f"{count / sum(counts):.1%}", f"{count:,}")
    return table


def sweep_table(rows: Sequence[Row]) -> Group:
    headings = [*rows[0].varied, *rows[0].figures]
    table = Table(*(Column(Text(name), justify="right") for name in headings), box=None)
    for row in rows:
        figures = (
            f"{figure}{'*' if figure.caveat else ''}" if figure else "out of reach"
            for figure in row.figures.values()
        )
        tight = (it.replace("± ", "±") for it in figures)  # Or a narrow column splits the error.
        table.add_row(*(Text(shown(value)) for value in row.varied.values()), *tight)
    caveats = {f"* {it.caveat}" for row in rows for it in row.bots.values() if it.caveat}
    return Group(
        table,
        *(
            Text(note, style="dim")
            for note in [
                "± is one standard error, and marks every figure that is not exact.",
                *sorted(caveats),
            ]
        ),
    )
