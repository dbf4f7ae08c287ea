"""A sweep's results, as a CSV and as plots."""

import csv
import io
from collections.abc import Sequence
from itertools import cycle
from math import ceil
from pathlib import Path
from typing import Any

import matplotlib.figure
from matplotlib.axes import Axes

from three_card_hanabi.engine.setting_kinds import shown
from three_card_hanabi.lab.files import write_file
from three_card_hanabi.lab.sweep import Row

PANELS_ACROSS = 3
PANELS_A_PAGE = 12
# Okabe and Ito's colours stay apart for colour-blind readers; the markers help in black and white.
INKS = ("#222222", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
MARKERS = "sDo^vP*"


def write_reports(rows: Sequence[Row], folder: Path, *, games: int, seed: int) -> None:
    """One plot for each setting that varies, with a panel for each choice of the others."""
    write_file(folder / "sweep.csv", _csv(rows, {"games": games, "seed": seed}))
    for key in rows[0].varied:
        panels: dict[str, list[Row]] = {}
        for row in rows:
            others = (f"{k} = {shown(value)}" for k, value in row.varied.items() if k != key)
            panels.setdefault(", ".join(others), []).append(row)
        for page, first in enumerate(range(0, len(panels), PANELS_A_PAGE), start=1):
            plot = _plot(key, list(panels.items())[first : first + PANELS_A_PAGE])
            png = io.BytesIO()
            plot.savefig(png, format="png", dpi=110)
            name = f"{key}.png" if page == 1 else f"{key}-{page}.png"
            write_file(folder / name, png.getvalue())


def _csv(rows: Sequence[Row], measured_with: dict[str, int]) -> bytes:
    def cells(row: Row) -> dict[str, Any]:
        cells = {key: shown(value) for key, value in row.rules.settings().items()}
        figures = {f"{name} bound": figure for name, figure in row.bounds.items()}
        # A prefix keeps a user's bot name from starting a formula.
        figures |= {f"bot {name}": figure for name, figure in row.bots.items()}
        results = {
            f"{name} {fact}": getattr(figure, fact, None)
            for name, figure in figures.items()
            for fact in ("mean", "stderr", "exact", "caveat")
        }
        return cells | {"max_score": row.rules.max_score} | results | measured_with

    file = io.StringIO()
    writer = csv.DictWriter(file, cells(rows[0]))
    writer.writeheader()
    writer.writerows(map(cells, rows))
    return file.getvalue().encode()


def _plot(key: str, panels: list[tuple[str, list[Row]]]) -> matplotlib.figure.Figure:
    across = min(len(panels), PANELS_ACROSS)
    down = ceil(len(panels) / across)
    size = (max(4.6, 3.4 * across) + 1.6, 0.6 + 3.3 * down)
    plot = matplotlib.figure.Figure(figsize=size, layout="constrained")
    grid = plot.subplots(down, across, sharey=True, squeeze=False).ravel()
    # Points out of different top scores do not compare.
    as_shares = len({row.rules.max_score for _, rows in panels for row in rows}) > 1
    for axes, (title, rows) in zip(grid, panels, strict=False):
        _panel(axes, key, rows, as_shares=as_shares)
        axes.set_title(title, fontsize=10)
    for axes in grid[len(panels) :]:
        axes.set_visible(False)
    for axes in grid[::across]:
        axes.set_ylabel("Mean score, as % of the top score" if as_shares else "Mean score")
    grid[0].set_ylim(bottom=0)
    plot.legend(*grid[0].get_legend_handles_labels(), loc="outside right upper", frameon=False)
    plot.supxlabel(
        "Hollow points are sampled, with bars of two standard errors.\n"
        "× marks a bot that cheats, or fell back on simple.",
        fontsize=8,
        color="#555555",
    )
    return plot


def _panel(axes: Axes, key: str, rows: list[Row], *, as_shares: bool) -> None:
    values = [row.varied[key] for row in rows]
    places = values if type(values[0]) is int else list(range(len(rows)))
    scales = {
        x: 100 / row.rules.max_score if as_shares else 1
        for x, row in zip(places, rows, strict=True)
    }
    for name, ink, marker in zip(rows[0].figures, cycle(INKS), cycle(MARKERS)):
        pairs = sorted(zip(places, rows, strict=True), key=lambda pair: pair[0])
        points = [(x, figure) for x, row in pairs if (figure := row.figures[name])]
        dashes = "-" if name in rows[0].bots else "--"
        means = [figure.mean * scales[x] for x, figure in points]
        axes.plot([x for x, _ in points], means, dashes, color=ink, label=name)
        for (x, figure), mean in zip(points, means, strict=True):
            error, fill = 2 * (figure.stderr or 0) * scales[x], ink if figure.exact else "white"
            shape = "x" if figure.caveat else marker
            axes.errorbar(x, mean, error, marker=shape, ms=5, color=ink, mfc=fill)
    tops = [f"\n(top {row.rules.max_score})" if as_shares else "" for row in rows]
    axes.set_xticks(places, [shown(value) + top for value, top in zip(values, tops, strict=True)])
    axes.set_xlabel(key)
    axes.grid(axis="y", color="#e4e4e4")
    axes.spines[["top", "right"]].set_visible(False)
