import random
from functools import cache
from itertools import product

import pytest

from game.engine.dice import Dice
from game.engine.rules import Move, Step
from game.engine.setup import Level
from game.engine.simulate import simulate
from game.modes.classic import MODE
from game.modes.classic.duel import MOST_NEEDED, STORED_STYLES, Position, Role, Style, stored_duel
from game.modes.classic.rules import ClassicView, Declared, Phase, Terms
from tools.solve_classic import solve

EASY, NORMAL, HARD = Level


def declares(level, scores, clicks, spin, seat=0, seen=(), **house):
    view = ClassicView(
        Terms(**{"target": 25} | house), scores, (), Phase.DECLARE, seat, clicks=clicks, spin=spin
    )
    return MODE.bot(level, seat, view, seen, Dice(0)).amount


def exact_chance(*levels, seen=()):
    """That seat 0 wins, from the bots' own choices and the rules as they are printed."""

    @cache
    def turn(scores, seat, clicks):
        """The chance of a hit in this turn, and that of no hit and then a win for seat 0."""
        hit = win = 0
        for spin in range(1, 6):
            declared = declares(levels[seat], scores, clicks, spin, seat, seen)
            danger = min(1, declared / (12 - clicks))
            hit += danger / 5
            if danger < 1:
                after = list(scores)
                after[seat] += 2 * spin if declared == spin else declared
                win += (1 - danger) / 5 * chance(tuple(after), 1 - seat, clicks + declared)
        return hit, win

    def chance(scores, seat, clicks):
        if max(scores) >= 25:
            return scores[0] >= 25
        hit, win = turn(scores, seat, clicks)
        reply_hit, reply_win = turn(scores, 1 - seat, 0)
        again_hit, again_win = turn(scores, seat, 0)
        return win + hit * (reply_win + reply_hit * again_win) / (1 - reply_hit * again_hit)

    return chance((0, 0), 0, 0)


@pytest.mark.parametrize(("level", "figure"), [(EASY, 0.5590), (HARD, 0.6277)])
def test_seat_0_beats_easy_exactly_as_often_as_it_should(level, figure):
    assert round(exact_chance(level, EASY), 4) == figure


@pytest.mark.parametrize(("level", "figure"), [(EASY, 0.5590), (HARD, 0.6277)])
def test_simulate_agrees_with_the_exact_figures(level, figure):
    assert simulate(MODE, (level, EASY), 1200, seed=1).wins[0] / 1200 == pytest.approx(
        figure, abs=0.03
    )


def test_normal_lies_between_easy_and_hard():
    assert 0.58 < exact_chance(NORMAL, EASY) < 0.6277


def test_easy_takes_the_full_turn_even_into_a_certain_hit():
    assert declares(EASY, (0, 0), clicks=10, spin=5) == 5


def test_normal_takes_a_partial_turn_when_it_is_plainly_wise():
    assert declares(NORMAL, (0, 0), clicks=7, spin=5) < 5
    assert declares(NORMAL, (24, 0), clicks=6, spin=5) == 1
    assert declares(NORMAL, (0, 0), clicks=2, spin=5) == 5


@pytest.mark.parametrize("rivals", [1, 2, 7])
@pytest.mark.parametrize("target", [15, 25, 50])
def test_hard_makes_no_more_clicks_than_a_win_needs(rivals, target):
    assert declares(HARD, (target - 2, *(target - 6,) * rivals), 3, 5, target=target) == 2


@pytest.mark.parametrize("level", [NORMAL, HARD])
def test_a_last_reply_goes_for_enough_to_overtake(level):
    assert declares(level, (29, 22), clicks=6, spin=5, seat=1, finish_round=True) == 5


def test_hard_stops_exploiting_a_rival_who_is_seen_to_take_a_partial_turn():
    careful = [Step(None, Move(1, "declare", 1), (Declared(1, 1, full=False),), None)]
    assert round(exact_chance(HARD, EASY, seen=careful), 4) == 0.6199


def test_the_stored_table_is_what_the_solver_makes():
    positions = [Position(*at) for at in product(Style, Role, range(1, 6), range(1, 6), (0, 7))]
    assert list(map(stored_duel().chance, positions)) == pytest.approx(
        list(map(solve(most_needed=5).chance, positions)), abs=1e-6
    )


def test_every_stored_chance_follows_from_the_next_ones():
    duel, chance = stored_duel(), random.Random(0)
    needs = range(1, MOST_NEEDED + 1)
    for _ in range(500):
        at = Position(*map(chance.choice, (STORED_STYLES, list(Role), needs, needs, range(12))))
        assert duel.chance(at) == pytest.approx(duel.look_ahead(at), abs=1e-6)
