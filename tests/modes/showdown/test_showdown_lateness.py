"""Pressing to the beat on a television that lags, with real key presses against a normal bot."""

import random

import pytest

from game.catalog import replay
from game.engine.record import dump_record, parse_record
from game.engine.rules import Move
from game.engine.setup import Level, Player, Setup
from game.graphics.pacing import STEP
from game.modes.showdown.rules import BEAT_TICKS, TICK_SECONDS, Pushed
from tools.couch import SPACE

BEAT = BEAT_TICKS * TICK_SECONDS
PLAYERS = Player("billy", options={"beat": True}), Player("annie", Level.NORMAL)


def play(couch, lag, unsteadiness=0.08, seed=1, every=BEAT):
    """Aims at each beat as it is seen, `lag` seconds late."""
    presenter, luck = couch.start(Setup("showdown", seed, PLAYERS)), random.Random(seed)
    match = presenter.match
    while not match.standing.over:
        couch.until(lambda: presenter.flow.moves(0))
        raced, aim = 0, 3.5 * TICK_SECONDS + lag
        due = luck.gauss(aim, unsteadiness)
        while presenter.flow.moves(1) or presenter.flow.moves(0):
            raced += STEP
            if raced < due:
                couch.frame()
                continue
            couch.tap(SPACE)
            aim += every
            due = luck.gauss(aim, unsteadiness)
    return match


def share_on_beat(match):
    events = (event for step in match.steps for event in step.events)
    pushes = [event.on_beat for event in events if isinstance(event, Pushed) and event.seat == 0]
    return sum(pushes) / len(pushes)


@pytest.mark.parametrize("lag", [0, 0.1, 0.15, 0.2])
def test_a_steady_player_meets_the_beat_however_late_it_is_shown(couch, lag):
    match = play(couch, lag)
    assert share_on_beat(match) > 0.85
    again = replay(parse_record(dump_record(match.record)))
    assert again.view == match.view


def test_a_masher_gains_nothing_by_it(couch):
    assert play(couch, 0, unsteadiness=0.02, every=0.13).standing.winners == (1,)


def test_only_a_push_to_the_beat_can_be_late(couch):
    match = couch.start(Setup("showdown", 1, PLAYERS)).match
    assert [Move(seat, "push", 1) in match.moves(seat) for seat in (0, 1)] == [True, False]
