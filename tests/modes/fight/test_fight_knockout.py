"""The rules of a knock-out."""

import pytest

from game.catalog import MODES, replay
from game.engine.record import dump_record, parse_record
from game.engine.rules import Move
from game.engine.setup import KIDS, Level, Player
from game.engine.simulate import play_out
from game.modes.fight.layouts import lay_out
from game.modes.fight.play import events
from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.state import Stool, Treat
from game.modes.options import BALLOONS, HEAD_START
from tests.modes.fight.bouts import RULES, Bout, fight
from tools.fight_balance import floor_of

LEFT, RIGHT, FAR = (400, 320), (1000, 320), (1500, 90)


def knockout(*places, **more):
    return Bout(*places, sides="knockout", drop_every=3000, **more)


def win_a_round(bout, seat):
    """By a point-blank hit on each of the others."""
    bout.wait(max(0, -bout.view.round_ticks))
    for other in set(range(len(bout.view.stools))) - {seat}:
        while not bout.view.drivers[other].out:
            stools = [
                Stool((100 + 130 * n) * UNIT, 578 * UNIT) for n in range(len(bout.view.stools))
            ]
            stools[seat], stools[other] = (
                Stool(400 * UNIT, 200 * UNIT),
                Stool(600 * UNIT, 200 * UNIT),
            )
            bout.change(stools=tuple(stools)).give(other, safe=0).throw({seat: 0}, 2, then=6)
    return bout


def test_a_hit_knocks_a_lid_off_and_the_next_puts_the_kid_out():
    bout = knockout(LEFT, RIGHT, FAR, recoil=0).give(1, lids=1).throw({0: 0}, then=80)
    assert (bout.view.pitchers[1].lids, bout.view.drivers[1].out) == (0, False)
    assert bout.throw({0: 0}).seen(events.KnockedOut) == [events.KnockedOut(1)]


def test_whoever_is_out_slides_along_the_rim_and_lobs_pies_that_only_shove():
    bout = knockout(LEFT, RIGHT, (1000, 560)).throw({0: 0}, then=60)
    x, y = bout.at(1)
    assert y == 0 and bout.wait(5).at(1)[0] != x
    assert RULES.moves(bout.view, 1) == (Move(1, "hold"),)
    before = bout.at(2)
    bout.press(1).until(events.Shoved).wait(5)
    assert bout.at(2) != before and not bout.view.drivers[2].out


@pytest.mark.parametrize(("players", "rounds"), [(2, 3), (4, 3), (5, 2)])
def test_the_first_to_three_rounds_wins_or_to_two_in_a_big_party(players, rounds):
    bout = knockout(*[(100 + 200 * seat, 320) for seat in range(players)])
    for _round in range(rounds):
        assert not bout.view.over
        win_a_round(bout, 1)
    assert RULES.standing(bout.view).winners == (1,)


def test_rounds_are_three_seconds_apart_and_treats_and_sticks_are_kept():
    bout = knockout(LEFT, RIGHT).give(0, kept=(Treat.PEPPER,)).steer(1, 0).steer(1)
    bout.throw({0: 0}, then=0).until(events.RoundWon)
    assert not RULES.moves(bout.wait(89).view, 0) and RULES.moves(bout.wait(1).view, 0)
    assert bout.view.pitchers[0].kept == (Treat.PEPPER,) and bout.view.drivers[1].has_stick
    assert not bout.view.drivers[1].out


def test_a_head_start_brings_a_lid_but_balloons_do_not():
    players = BALLOONS.set(Player("billy"), 3), HEAD_START.set(Player("annie"), 1)
    bout = knockout(LEFT, RIGHT, players=players)
    assert [pitcher.lids for pitcher in bout.view.pitchers] == [0, 1]


def test_whoever_has_lost_the_last_two_rounds_starts_with_a_lid():
    bout, lids = knockout(LEFT, RIGHT, FAR), []
    for winner in (0, 1, 1):
        lids.append([pitcher.lids for pitcher in win_a_round(bout, winner).wait(90).view.pitchers])
    assert lids == [[0, 0, 0], [0, 0, 1], [1, 0, 1]]


def test_the_last_two_who_go_out_together_both_win_the_round():
    bout = knockout((400, 100), (1000, 200))
    assert bout.change(ticks=800).until(events.RoundWon).view.points == (1, 1)


@pytest.mark.parametrize("stage", ["kitchen", "garden", "raft", "canteen"])
def test_custard_rises_after_fifteen_seconds_and_ends_a_round_within_thirty(stage):
    bout = knockout(*[(200 + 170 * seat, 160) for seat in range(8)], floor=floor_of(stage))
    bout.give(3, lids=5).wait(450)
    assert not any(driver.wet for driver in bout.view.drivers)
    assert bout.until(events.RoundWon, 450).seen(events.Sank)


def test_each_round_is_in_another_arena_and_the_record_plays_without_them():
    players = tuple(Player(kid, Level.HARD) for kid in KIDS[:3])
    match = play_out(MODES["fight"], lay_out(fight(players, "knockout"), floor_of))
    stages = [event.stage for event in match.events() if isinstance(event, events.ArenaChanged)]
    assert len({"kitchen", *stages}) == sum(match.view.points) > 2
    assert match.view.ground.floor == floor_of(stages[-1])
    assert replay(parse_record(dump_record(match.record))).view == match.view
