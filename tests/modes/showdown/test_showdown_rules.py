from dataclasses import replace
from itertools import permutations

import pytest

from game.engine.match import Match
from game.engine.real_time import TICK
from game.engine.rules import Move
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import simulate, simulate_setup
from game.modes.showdown import MODE
from game.modes.showdown.rules import LEFT, RIGHT, Fired

EASY, NORMAL, HARD = Level


def start(seats=2, seed=1, **helps):
    players = (Player("billy", options=helps), *map(Player, KIDS[1:seats]))
    return Match(MODE.rules, Setup("showdown", seed, players))


def mash(match, *rates, ticks=150):
    """Presses steadily, so many times a second by seat, until the hand fires or time is up."""
    for tick in range(ticks):
        for seat, rate in enumerate(rates):
            for _ in range(int((tick + 1) * rate / 10) - int(tick * rate / 10)):
                match.play(Move(seat, "push"))
        if isinstance(match.play(TICK).events[-1], Fired):
            break
    return match.steps[-1]


def test_a_push_moves_the_hand_towards_the_other_side_at_the_next_tick():
    match = start()
    assert match.play(Move(0, "push")).after.hand == 0
    assert match.play(TICK).after.hand > 0


def test_presses_in_one_tick_favour_nobody():
    orders = permutations(Move(seat, "push") for seat in (0, 1, 1, 2))
    assert len({Match(MODE.rules, start(3).setup, (*order, TICK)).view for order in orders}) == 1


@pytest.mark.parametrize(("rates", "side"), [((6, 5), RIGHT), ((5, 6), LEFT)])
def test_the_slower_side_is_hit(rates, side):
    assert mash(start(), *rates).events[-1] == Fired((side,), side)


@pytest.mark.parametrize(("rates", "seconds"), [((20, 0), 5), ((0, 0), 15), ((5, 5), 15)])
def test_a_round_lasts_from_five_to_fifteen_seconds(rates, seconds):
    step = mash(start(), *rates)
    assert (step.before.ticks + 1, step.after.rounds) == (seconds * 10, 1)


def test_the_gap_narrows_all_the_time():
    match = start()
    mash(match)
    gaps = [step.events[0].gap for step in match.steps]
    assert gaps == sorted(set(gaps), reverse=True)
    assert gaps[-1] == 0


def test_a_dead_heat_is_tossed_for():
    firings = {mash(start(seed=seed)).events[-1] for seed in range(8)}
    assert firings == {Fired((side,), side, tossed=True) for side in (LEFT, RIGHT)}


def test_the_best_of_three_rounds_wins_for_the_whole_team():
    match = start(3)
    mash(match, 0, 5, 5)
    mash(match, 5, 0, 0)
    assert not match.standing.over
    mash(match, 0, 5, 5)
    assert (match.standing.scores, match.standing.places) == ((1, 2, 2), ((1, 2), (0,)))


@pytest.mark.parametrize("seats", range(2, 9))
def test_uneven_teams_are_equally_strong(seats):
    match = start(seats)
    assert match.view.sides[LEFT] == tuple(range(seats // 2))
    assert mash(match, *(5,) * seats, ticks=40).after.hand == 0


def test_a_full_head_start_lets_three_and_a_half_presses_beat_five():
    assert mash(start(head_start=2), 3.5, 5).events[-1].side == RIGHT


def test_a_five_year_old_beats_easy():
    match = start()
    while not match.standing.over:
        if match.view.ticks % 3 == 0:
            match.play(Move(0, "push"))
        if move := match.ask(MODE.bot, EASY, 1):
            match.play(move)
        match.play(TICK)
    assert match.standing.winners == (0,)


def test_the_beat_falls_in_the_middle_of_the_time_to_press():
    view = mash(start(beat=True), ticks=3).after
    assert view.on_beat
    assert view.beat_phase(0.051) == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("rate", [4, 5, 8, 20])
def test_mashing_does_not_pay_when_pressing_to_the_beat(rate):
    assert mash(start(beat=True), rate, 3).events[-1].side == LEFT


def test_pressing_to_the_beat_is_as_good_as_mashing():
    tally = simulate_setup(MODE, start(beat=True).setup, 120)
    assert tally.wins[0] / 120 == pytest.approx(0.5, abs=0.1)


def test_team_mates_on_one_device_all_push():
    assert {replace(start(4).view, ticks=tick).pushing_now((0, 1)) for tick in range(24)} == {
        (0, 1)
    }


def test_opponents_on_one_device_take_equal_turns_and_either_may_open():
    view = start().view
    turns = [replace(view, ticks=tick).pushing_now((0, 1)) for tick in range(24)]
    assert turns.count((0,)) == turns.count((1,)) == 12
    assert {start(seed=seed).view.pushing_now((0, 1)) for seed in range(8)} == {(0,), (1,)}


def test_equal_bots_win_equally_from_both_sides():
    assert simulate(MODE, (EASY, EASY), 150, seed=1).wins[0] / 150 == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize("levels", [(EASY, NORMAL), (NORMAL, HARD)])
def test_a_higher_level_wins(levels):
    assert simulate(MODE, levels, 20, seed=1).wins[1] >= 16


@pytest.mark.parametrize("rate", [1, 2, 5])
def test_a_balloon_is_worth_a_press_a_second_however_slow_the_finger(rate):
    assert mash(start(balloons=2), rate, rate + 1).events[-1].side == RIGHT
    assert mash(start(balloons=2), rate, rate + 3).events[-1].side == LEFT
