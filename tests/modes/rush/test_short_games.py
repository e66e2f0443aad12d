"""Listing a short game is enough to have it held to all of this."""

from itertools import product
from random import Random

import pytest

from game.engine.dice import Dice
from game.modes.rush.games import GAMES
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import FEWEST_TICKS, LEVELS, MOST_TICKS, Button, Family, Terms
from tools import rush_balance as balance
from tools.rush_balance import EASY, HABITS, HARD, HELPED, LATE, NORMAL, SLOW

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
games_of_skill = pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.family is not Family.SLY], ids=lambda g: g.id
)


def counts_of(game):
    return (2, 3, 8) if game.family is Family.SLY else (1, 2, 8)


def has_only_whole_numbers(value):
    if isinstance(value, tuple | frozenset):
        return all(map(has_only_whole_numbers, value))
    return value is None or isinstance(value, int | str)


@every_game
def test_whatever_is_pressed_it_ends_in_time_with_a_prize_for_each(game):
    for level, count, eagerness in product(LEVELS, counts_of(game), (0, 0.05, 0.5)):
        chance, dice = Random(f"{level} {count}"), Dice(count)
        state = game.rules.start(Terms(level, tuple(chance.choices(range(4), k=count))), dice)
        buttons, ticks, prizes = [Button()] * count, 0, None
        while prizes is None and ticks < MOST_TICKS:
            changes = [(one.down, chance.random() < eagerness) for one in buttons]
            buttons = [Button(was != flip, flip and not was, flip and was) for was, flip in changes]
            state, ticks = game.rules.tick(state, buttons, dice), ticks + 1
            prizes = game.rules.judge(state)
        assert prizes is not None, "it must end within twelve seconds"
        assert ticks >= FEWEST_TICKS
        assert len(prizes) == count
        assert all(isinstance(prize, Prize) for prize in prizes)
        assert has_only_whole_numbers(state), "use named tuples of whole numbers and words"


@every_game
def test_the_tenth_time_is_not_the_first(game):
    for level in LEVELS:
        seen = {tuple(balance.play(game, level, HABITS[1:2] * 3, seed).views) for seed in range(8)}
        assert len(seen) >= 4


@every_game
def test_it_ends_soon_after_the_last_press_could_count(game):
    for level in LEVELS:
        last_half_second = balance.play(game, level, [NORMAL] * 4, 1).views[-16:]
        assert any(game.rules.is_live(view, each) for view in last_half_second for each in range(4))


@games_of_skill
def test_one_alone_can_get_a_cherry_and_gets_a_pie_for_doing_nothing(game):
    for level in LEVELS:
        played = (balance.play(game, level, [HARD], seed).prizes for seed in range(12))
        assert (Prize.CHERRY,) in played
        idle = [balance.play(game, level, HABITS[1:2], seed).prizes for seed in range(6)]
        assert idle.count((Prize.PIE,)) >= 4


@pytest.mark.long
@games_of_skill
def test_skill_counts_also_on_a_late_television_and_balloons_help(game):
    assert balance.first_wins(balance.scores(game, (HARD, EASY), 24)) >= 0.8
    hard, normal, easy = balance.means(balance.scores(game, LATE, 30))
    assert hard > normal > easy
    helped, slow, *_others = balance.means(balance.scores(game, (HELPED, SLOW, NORMAL), 24))
    assert helped > slow


@pytest.mark.long
@every_game
def test_no_habit_is_the_best_way_to_play(game):
    for habit in HABITS:
        by_habit, hard, *_others = balance.means(
            balance.scores(game, (habit, HARD, NORMAL, NORMAL), 16)
        )
        assert by_habit < hard, habit.habit
