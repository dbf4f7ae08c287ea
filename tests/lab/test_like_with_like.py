"""A sweep never sets points out of different top scores side by side as if they compared."""

import matplotlib.figure
import pytest
from rich.console import Console

from three_card_hanabi import Rules
from three_card_hanabi.lab.reports import write_reports
from three_card_hanabi.lab.sweep import Row
from three_card_hanabi.lab.tally import Figure
from three_card_hanabi.terminal.lab import sweep_table


def rows(key):
    means = {2: 4.1, 3: 6.9}
    return [
        Row({key: value}, Rules(**{key: value}), {}, {"partner": Figure(mean, exact=True)})
        for value, mean in means.items()
    ]


@pytest.mark.parametrize(
    ("key", "heights"), [("lives", [4.1, 6.9]), ("colours", [100 * 4.1 / 5, 100 * 6.9 / 9])]
)
def test_a_plot_shows_shares_where_the_top_scores_differ(key, heights, tmp_path, monkeypatch):
    plots = []
    monkeypatch.setattr(matplotlib.figure.Figure, "savefig", lambda it, *_, **__: plots.append(it))
    write_reports(rows(key), tmp_path, games=1, seed=0)
    (axes,) = plots[0].axes
    assert list(axes.lines[0].get_ydata()) == pytest.approx(heights)
    assert ("%" in axes.get_ylabel()) == (key == "colours")


@pytest.mark.parametrize(
    ("key", "cells"), [("lives", ["2", "4.100"]), ("colours", ["2", "5", "4.100"])]
)
def test_the_table_says_what_a_row_is_out_of_where_the_top_scores_differ(key, cells):
    with (console := Console(width=200)).capture() as capture:
        console.print(sweep_table(rows(key)))
    assert capture.get().splitlines()[1].split() == cells
