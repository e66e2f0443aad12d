"""What a program written for the first release can reach from `MODES` still works."""

import pytest

from game.catalog import MODES
from game.engine.match import Match
from game.engine.setup import House, Player


@pytest.mark.parametrize(
    ("game", "moves", "scores"),
    [
        ("classic", 8, (4, 0)),
        ("contest", 4, (2, 1)),
        ("chain", 6, (1, 0)),
        ("showdown", 159, (1, 0)),
    ],
)
def test_a_lessons_record_is_a_match_to_play(game, moves, scores):
    mode = MODES[game]
    record = mode.lesson.record
    assert len(record.moves) == moves
    assert Match(mode.rules, record.setup, record.moves).standing.scores == scores
    assert len(mode.lesson.captions) == 4


@pytest.mark.parametrize("game", MODES)
def test_a_lessons_captions_go_by_the_moves_of_its_record(game):
    lesson = MODES[game].lesson
    assert set(lesson.captions) <= set(range(len(lesson.record.moves)))


@pytest.mark.parametrize("game", MODES)
def test_house_rules_and_helps_name_fields_of_a_set_up(game):
    assert set(MODES[game].house_rules) <= set(vars(House()))
    assert set(MODES[game].helps) <= set(vars(Player("billy")))
