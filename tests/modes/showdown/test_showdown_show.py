"""Showdown on screen, with the real flow and clock."""

from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from game.audio.output import Effect
from game.engine.flow import FlowState
from game.engine.match import Match
from game.engine.pilots import Autopilot
from game.engine.real_time import TICK
from game.engine.rules import Move
from game.engine.setup import KIDS, Level, Player, Setup
from game.graphics.canvas import SAFE
from game.kit.parts import show_of
from game.kit.presenter import Presenter
from game.modes.showdown import MODE
from game.modes.showdown.rules import FIRST_FIRING_TICK, LEFT, RIGHT
from game.props.kid import Feeling
from game.storage.settings import Settings
from tests.modes.rig import Rig

DT = 1 / 60
PUSH = Move(0, "push")


class Duel(Rig):
    def __init__(self, count=2, moves=(), bots=(), first=None, **settings):
        players = [Player(kid) for kid in KIDS[:count]]
        players[0] = replace(players[0], options=first or {})
        setup = Setup("showdown", 1, tuple(players))
        self.match = Match(MODE.rules, setup, moves)
        super().__init__(MODE, players, Settings(**settings))
        pilot = Autopilot(self.match, MODE.bot, dict.fromkeys(bots, Level.HARD), real_time=True)
        self.presenter = Presenter(MODE, self.match, pilot, self.context, show_of(MODE))
        self.show = self.presenter.show
        self.opening_seconds = self.until(self.racing)

    def racing(self):
        return self.presenter.flow.phase is FlowState.CHOOSING

    def until(self, done):
        for frame in range(60 * 60):
            if done():
                return frame * DT
            self.presenter.update(DT)
        raise AssertionError("it never happened")

    def until_tick(self, tick):
        return self.until(lambda: self.match.view.ticks == tick)


def test_a_press_shows_at_once_and_holds_nothing_up():
    duel = Duel()
    before = duel.picture()
    duel.presenter.offer(PUSH)
    assert duel.racing()
    assert duel.picture() != before
    assert [plunger.down for plunger in duel.show.plungers.values()] == [1, 0]
    assert [seat.kid.feeling for seat in duel.context.seats] == [Feeling.WINCE, Feeling.DETERMINED]
    assert duel.heard(Effect.PUSH) == 1
    assert duel.rumble.call_args.args[0] == 0


def test_the_trolley_glides_away_from_whoever_pushes():
    duel = Duel()
    places = [duel.show.track.trolley.x]
    duel.presenter.offer(PUSH)
    for _ in range(12):
        duel.presenter.update(DT)
        assert duel.racing()
        places.append(duel.show.track.trolley.x)
    assert all(0 < after - before < 8 for before, after in pairwise(places))


def test_the_threatened_side_dreads_it_as_the_music_tightens():
    duel = Duel(bots=[0])
    duel.until_tick(FIRST_FIRING_TICK - 1)
    assert [seat.kid.feeling for seat in duel.context.seats] == [Feeling.TRIUMPH, Feeling.DREAD]
    tensions = [call.args[0] for call in duel.audio.tension.call_args_list]
    assert tensions[0] < 0.1 < 0.9 < tensions[-1] <= 1


def test_the_padlock_comes_off_on_the_first_tick_that_can_fire():
    duel = Duel()
    duel.until_tick(FIRST_FIRING_TICK - 1)
    assert not duel.show.track.armed
    duel.until_tick(FIRST_FIRING_TICK)
    assert duel.show.track.armed


@pytest.mark.parametrize("count", [2, 3, 8])
def test_all_the_losers_get_cream_and_play_goes_on_within_three_seconds(count):
    winners, losers = count // 2, count - count // 2
    duel = Duel(count, bots=range(winners))
    duel.until(lambda: sum(duel.splats()) == losers)
    assert duel.splats() == [0] * winners + [1] * losers
    assert duel.show.stars.wins == [0, 0]
    jolted = {call.args[0] for call in duel.rumble.call_args_list if call.args[1] == 1}
    assert jolted == set(range(winners, count))
    assert duel.until(duel.racing) <= 3
    assert duel.show.stars.wins == [1, 0]
    assert duel.show.hand.loaded
    assert not duel.show.track.armed


def test_a_continued_round_counts_down_with_everything_where_it_was():
    duel = Duel(moves=[PUSH, TICK] * FIRST_FIRING_TICK + [PUSH, TICK] * 5 + [TICK] * 50)
    assert duel.opening_seconds > 1
    assert duel.heard(Effect.BEEP) == 3
    assert duel.show.stars.wins == [1, 0]
    assert duel.show.track.armed
    assert duel.show.track.trolley.x > duel.show.track.at.x + 100


def test_a_paused_round_stands_still_through_a_new_countdown():
    duel = Duel(bots=[0])
    duel.until_tick(10)
    before = duel.match.view
    duel.presenter.resume()
    assert not duel.presenter.offer(Move(1, "push"))
    assert duel.until(duel.racing) > 1
    assert duel.heard(Effect.BEEP) == 6
    assert duel.match.view.ticks == before.ticks
    duel.until_tick(11)


@pytest.mark.parametrize("count", [6, 8])
def test_the_cream_ducks_under_the_chins_of_a_long_row(count):
    duel = Duel(count, bots=range(count // 2))
    hand, team = duel.show.hand, duel.show.teams[RIGHT]
    duel.until(lambda: team.clearance(hand.foot.x) < 0)
    assert hand.foot.y - hand.height - hand.tallness >= team.chins - 1


def test_the_beat_is_seen_and_heard_when_a_press_would_be_on_time():
    duel = Duel(first={"beat": True})
    duel.until(lambda: duel.heard(Effect.BEAT))
    for beat in range(2, 5):
        seconds = duel.until(lambda beat=beat: duel.heard(Effect.BEAT) == beat)
        assert seconds > 1 / 3
        assert duel.match.view.on_beat
        assert [plunger.on_beat for plunger in duel.show.plungers.values()] == [True, False]
    for _ in range(2):
        duel.presenter.offer(PUSH)
    assert duel.heard(Effect.POINT) == 1


def test_mashers_hear_no_beat():
    duel = Duel()
    duel.until_tick(20)
    assert not duel.heard(Effect.BEAT)


def test_opponents_on_one_device_are_lit_in_turn():
    duel, turns = Duel(), set()
    duel.chairs[1].take(duel.chairs[0].device)
    for tick in range(1, 30):
        duel.until_tick(tick)
        lit = tuple(seat for seat, plunger in duel.show.plungers.items() if plunger.lit)
        assert lit == duel.show.view.pushing_now([0, 1])
        turns.add(lit)
    assert turns == {(LEFT,), (RIGHT,)}


def test_a_head_start_is_shown():
    assert len({Duel(first={"head_start": steps}).picture() for steps in range(3)}) == 3


@pytest.mark.parametrize(("sponge", "splats"), [(False, 2), (True, 0)])
def test_the_encore_adds_no_cream_and_can_be_skipped(sponge, splats):
    duel = Duel(4, bots=[0, 1], sponge=sponge, reduced_motion=sponge)
    assert duel.show.encore() is None
    duel.until(lambda: duel.presenter.over)
    assert duel.audio.say.call_args.args == ("team_wins",)
    assert duel.splats() == [0, 0, splats, splats]
    duel.presenter.script.start(duel.show.encore())
    duel.presenter.script.finish()
    assert duel.splats() == [0, 0, splats, splats]
    assert duel.heard(Effect.SPONGE if sponge else Effect.SPLAT) == 3 * 2


@pytest.mark.parametrize("count", range(2, 9))
def test_everyone_has_room_and_a_prompt_that_fits(count):
    duel = Duel(count)
    for left, right in combinations([seat.kid for seat in duel.context.seats], 2):
        apart = (right.base - left.base) / ((left.size + right.size) / 2)
        assert apart.x >= 470 or abs(apart.y) >= 600
    duel.picture()
    written = duel.written
    assert sum(block.lines == ("Space",) for block, _ in written) == count
    for block, area in written:
        assert block.fits, block
        assert SAFE.contains(area), block
