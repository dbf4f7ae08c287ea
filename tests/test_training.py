from dataclasses import replace

import numpy as np
import pytest

from three_card_hanabi.bots.learned.foresight import outlook
from three_card_hanabi.bots.learned.judge import Judge
from three_card_hanabi.bots.learned.notes import Notes
from training import course
from training.__main__ import COURSES
from training.self_play import SelfPlay


def test_the_shipped_table_averages_the_open_hands_bound():
    games = 100_000
    hands = np.random.default_rng(0).random((games, 12)).argsort(1)[:, :6].reshape(-1, 3, 2)
    notes = Notes.dealt(np.array([4]), np.array([3]))
    points, costs = outlook(notes, np.zeros(games, int), hands)
    assert points.mean() == pytest.approx(7.968660, abs=0.01)
    assert np.abs(costs.max(1)).max() < 0.01  # The best move costs nothing, but for rounding.


@pytest.mark.parametrize("taught", COURSES, ids=lambda taught: taught.name)
def test_a_short_course_teaches_something(taught, tmp_path, monkeypatch):
    monkeypatch.setattr(course, "DATA", tmp_path)
    monkeypatch.setattr("three_card_hanabi.bots.learned.judge.DATA", tmp_path)
    monkeypatch.setattr(course, "GAMES_A_ROUND", 100)
    monkeypatch.setattr(course, "EXAM", 10)
    replace(taught, rounds=8).run()
    judges = taught.untrained(np.random.default_rng(0)), Judge.load(taught.convention, taught.name)
    lessons, _ = SelfPlay(judges[1], np.random.default_rng(1), 10).play(100)
    errors = []
    for judge in judges:
        guesses = judge.in_each_world(lessons.inputs, np.zeros((len(lessons.moves), 5)))
        errors.append(
            np.square(guesses[np.arange(len(guesses)), lessons.moves] - lessons.losses).mean()
        )
    assert errors[1] < 0.8 * errors[0]
