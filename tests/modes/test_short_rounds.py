"""A round of a Cup, timed on screen."""

import pytest

from game.catalog import MODES
from game.engine.flow import FlowState
from game.engine.match import Match
from game.engine.setup import KIDS, Level, Player, Setup
from game.graphics.pacing import STEP
from game.modes.options import HEAD_START


def cup_round(game, count, **options):
    mode = MODES[game]
    players = tuple(Player(kid, Level.NORMAL, options=options) for kid in KIDS[:count])
    return mode.for_cup(mode.with_own_options(Setup(game, 1, players), in_cup=True))


@pytest.mark.parametrize(
    ("game", "count"),
    [("cannon", 8), ("chain", 8), ("chicken", 8), ("classic", 4), ("contest", 4), ("showdown", 2)],
)
def test_a_round_is_short_and_soon_begun_and_soon_over(couch, game, count):
    presenter, frames = couch.start(cup_round(game, count)), []
    couch.on_frame = lambda: frames.append((presenter.flow.phase, presenter.match.standing.over))
    couch.until(lambda: presenter.over)
    assert STEP * len(frames) < 90
    assert STEP * sum(phase is FlowState.INTRO for phase, _over in frames) < 3.5
    assert STEP * sum(over for _phase, over in frames) < 4


@pytest.mark.parametrize("count", range(2, 9))
def test_a_short_cannon_gives_each_seat_one_turn_and_nobody_a_block_for_every_wind_up(count):
    view = Match(MODES["cannon"].rules, cup_round("cannon", count, **{HEAD_START.name: 2})).view
    assert view.turns == count
    assert view.pies < min(view.blocks) <= max(view.blocks) < view.wind_ups
