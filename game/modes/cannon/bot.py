"""`easy` has a habit, `normal` has none, and `hard` looks for the habits of others."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from game.engine.dice import Dice
from game.engine.real_time import HOLD
from game.engine.rules import Move, Step
from game.engine.setup import Level
from game.modes.cannon.rules import REST, CannonView

Plan = tuple[int, ...]  # the wind-ups of one turn in which a seat spends

# Wind-ups in order of liking: at once, at the last moment, and every other one.
HABITS = ((0, 1, 2, 3, 4, 5), (5, 4, 3, 2, 1, 0), (0, 2, 4, 5, 3, 1), (1, 3, 5, 4, 2, 0))
_SLIP_CHANCE = 0.08  # of `easy`, in each wind-up

# What `hard` assumes of a stranger: how likely each plan is to be a habit, and how well it is kept.
_ANY_HABIT, _COMMON_HABIT = 0.002, 0.025
_HABIT_KEPT = 0.7  # of turns
_WHIM = 0.1  # of a hit: it chooses at random among wind-ups that look equally good


def choose(
    level: Level, seat: int, view: CannonView, steps: Sequence[Step[CannonView]], dice: Dice
) -> Move:
    if level is Level.EASY:
        holds = _by_habit(view, seat, dice)
    else:
        coming = range(view.wind_up, view.wind_ups)
        worth = _scoring_chances(view, seat) if level is Level.HARD else dict.fromkeys(coming, 0.0)
        for wind_up in coming:
            worth[wind_up] += _WHIM * dice.fraction("whim", len(view.bangs), wind_up)
        holds = view.wind_up in sorted(coming, key=worth.__getitem__)[::-1][: view.left[seat]]
    return Move(seat, HOLD if holds else REST)


def _by_habit(view: CannonView, seat: int, dice: Dice) -> bool:
    liked = _plan(dice.choice(HABITS, "habit"), view, seat)
    return (view.wind_up in liked) != (dice.fraction("slip", len(view.bangs)) < _SLIP_CHANCE)


def _plan(habit: Sequence[int], view: CannonView, seat: int) -> Plan:
    liked = [wind_up for wind_up in habit if wind_up < view.wind_ups]
    return tuple(sorted(liked[: view.supply(seat)]))


def _scoring_chances(view: CannonView, seat: int) -> dict[int, float]:
    """For each coming wind-up, the chance that spending in it scores off one opponent."""
    if seat != view.gunner:
        return _spending_chances(view, view.gunner)
    blocks = [_spending_chances(view, target) for target in view.targets]
    return {
        wind_up: 1 - sum(chances[wind_up] for chances in blocks) / len(blocks)
        for wind_up in blocks[0]
    }


def _spending_chances(view: CannonView, seat: int) -> dict[int, float]:
    """That this seat spends in each coming wind-up.

    Even, until a habit is more likely than not: to chase chance would be a habit of its own.
    """
    shown: dict[int, dict[int, bool]] = defaultdict(dict)
    for bang in view.bangs:
        shown[bang.turn][bang.wind_up] = bang.chose(seat)
    supply, coming = view.supply(seat), range(view.wind_up, view.wind_ups)
    common = {_plan(habit, view, seat) for habit in HABITS}
    plans = combinations(range(view.wind_ups), supply)
    habits = {plan: _COMMON_HABIT if plan in common else _ANY_HABIT for plan in plans}
    no_habit = 1 - sum(habits.values())
    for turn in shown.values():
        fitting = {plan for plan in habits if _fits(plan, turn)}
        by_chance = len(fitting) / len(habits)
        no_habit *= by_chance
        for plan in habits:
            habits[plan] *= _HABIT_KEPT * (plan in fitting) + (1 - _HABIT_KEPT) * by_chance
    possible = {plan: weight for plan, weight in habits.items() if _fits(plan, shown[view.turn])}
    total = sum(possible.values())
    if total <= no_habit:
        return dict.fromkeys(coming, view.left[seat] / len(coming))
    return {
        wind_up: sum(weight for plan, weight in possible.items() if wind_up in plan) / total
        for wind_up in coming
    }


def _fits(plan: Plan, shown: dict[int, bool]) -> bool:
    return all((wind_up in plan) == spent for wind_up, spent in shown.items())
