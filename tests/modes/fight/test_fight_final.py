"""A knock-out as a Cup's final."""

from collections import Counter
from dataclasses import replace

import pytest

from game.catalog import MODES
from game.engine.dice import Dice
from game.engine.options import FINAL, LIDS
from game.engine.real_time import TICKS_A_SECOND
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.modes.fight.layouts import lay_out
from game.modes.fight.play import events
from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.knockout import knock_out
from game.modes.fight.play.state import Pie, Stool
from game.modes.fight.play.tick import Tick
from game.modes.options import BALLOONS, HEAD_START
from tests.modes.fight.bouts import RULES, Bout, fight
from tools.fight_balance import floor_of

FIGHT = MODES["fight"]


def final(*lids, seed=1, bots=Level.NORMAL):
    players = (LIDS.set(Player(kid, bots), own) for kid, own in zip(KIDS, lids, strict=False))
    return Setup("fight", seed, tuple(players), FINAL.set({}, True), "raft")


def posed(lids, *places):
    bout, setup = Bout(*places), final(*lids, bots=None)
    setup = replace(setup, stage="kitchen", layout=fight(drop_every=3000).layout)
    bout.view = RULES.start(setup, bout.dice)
    return bout.change(stools=tuple(Stool(x * UNIT, y * UNIT) for x, y in places))


def test_it_has_one_arena_with_no_holes_and_only_the_lids_that_were_earned():
    setup = final(4, 0)
    helped = HEAD_START.set(BALLOONS.set(setup.players[1], 3), 2)
    setup = lay_out(replace(setup, players=(setup.players[0], helped)), floor_of)
    view = RULES.start(setup, Dice(1))
    assert [arena.stage for arena in view.terms.arenas] == [setup.stage] != ["raft"]
    assert [pitcher.lids for pitcher in view.pitchers] == [4, 0]


def test_the_custard_takes_lids_one_by_one_and_places_follow_the_order_of_going_out():
    bout = posed((8, 9, 1), (400, 320), (1200, 320), (800, 100)).until(events.RoundWon, 1500)
    assert RULES.standing(bout.view).places == ((1,), (0,), (2,))
    assert bout.seen(events.LidSank).count(events.LidSank(0)) == 8
    assert bout.view.ticks < 45 * TICKS_A_SECOND


def test_the_last_two_never_go_out_together():
    sinking = posed((0, 0), (400, 320), (1200, 320))
    x, y = sinking.view.ground.cake
    sinking.change(stools=(Stool(x - 300 * UNIT, y), Stool(x + 300 * UNIT, y)))
    sinking.until(events.RoundWon, 1500)
    assert len(sinking.seen(events.Sank)) == len(RULES.standing(sinking.view).winners) == 1
    tick = Tick(posed((0, 0), (400, 320), (1000, 320)).view, Dice(1))
    tick.events += [events.Pied(seat, Pie(0, 0, 0, 0, 1 - seat, 1, 0), 0) for seat in (0, 1)]
    knock_out(tick)
    assert not any(driver.out for driver in tick.drivers)


@pytest.mark.long
def test_no_seat_is_favoured():
    setups = (lay_out(final(0, 0, 0, seed=seed), floor_of) for seed in range(45))
    wins = Counter(seat for one in setups for seat in play_out(FIGHT, one).standing.winners)
    assert wins.total() == 45 and min(wins[seat] for seat in range(3)) >= 8


def test_its_end_is_short_and_names_nobody(couch):
    presenter, scene = couch.start(final(1, 0, bots=Level.HARD)), couch.scene
    while not presenter.show.view.over:
        couch.frame()
    couch.wait(1.5)
    assert not presenter.context.caption.text
    couch.wait(1.4)
    assert couch.scene is not scene
