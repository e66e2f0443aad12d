import json
from itertools import permutations

import pytest

from game.catalog import MODES, replay
from game.engine.match import Match
from game.engine.record import parse_record
from game.engine.rules import Move, RuleError
from game.engine.setup import KIDS, Level, Player, Setup
from game.modes.chicken.feats import ChickenFeat
from game.modes.chicken.options import KEEP_HALF
from game.modes.chicken.rules import CLICK
from tools.chicken_balance import table_of, win_rates

MODE = MODES["chicken"]
THREE = tuple(map(Player, KIDS[:3]))


def played(script, triggers, players=THREE):
    """In the script a dot is a click, and a digit is that seat pulling out."""
    moves = [CLICK if mark == "." else Move(int(mark), "out") for mark in script]
    return Match(MODE.rules, Setup("chicken", 1, players, deal={"triggers": triggers}), moves)


def test_a_click_pays_one_and_one_more_for_each_who_has_left():
    assert played("..0..1.2", (12,)).standing.scores == (2, 6, 9)


def test_the_pie_takes_the_plate_and_leaves_earlier_points():
    match = played(".012" + "..0.", (9, 3))
    assert match.standing.scores == (3, 1, 1)
    assert match.view.finished[1].staying == (1, 2)


def test_all_who_press_between_two_clicks_leave_together_in_any_order():
    views = {played(f"..{''.join(order)}", (5,)).view for order in permutations("012")}
    assert [view.scores for view in views] == [(2, 2, 2)]


@pytest.mark.parametrize("script", ["0", ".00", "..0", ".0120"])
def test_nobody_leaves_twice_or_before_a_rounds_first_click(script):
    with pytest.raises(RuleError, match=f"move {len(script)}: "):
        played(script, (2, 5))


def test_the_trigger_is_shown_only_when_its_round_ends():
    assert played(".01", (7,)).view == played(".01", (8,)).view
    assert played(".012", (7,)).view.finished[0].trigger == 7


def test_a_bare_record_plays_five_rounds_and_the_most_points_win():
    moves = [[-1, "click"], [1, "out"], [-1, "click"], *[[-1, "click"]] * 4]
    players = [{"kid": "billy"}, {"kid": "annie"}]
    data = {"format": 1, "mode": "chicken", "seed": 1, "players": players, "moves": moves}
    data["deal"] = {"triggers": [2, 1, 1, 1, 1]}
    standing = replay(parse_record(json.dumps(data).encode())).standing
    assert (standing.scores, standing.winners, standing.turns) == ((0, 1), (1,), 5)


def test_helps_give_points_ahead_or_the_larger_half_of_a_lost_plate():
    players = (
        Player("billy", options={"head_start": 2}),
        KEEP_HALF.set(Player("annie"), True),
        Player("jerry"),
    )
    assert played("......", (6,), players).standing.scores == (6, 3, 0)


def test_feats_tell_who_left_first_last_and_just_in_time():
    feats = MODE.stats.feats(played(".0.1.2" + ".0.", (4, 2)))
    assert [[own[feat] for own in feats] for feat in (*ChickenFeat, "splat")] == [
        [1, 0, 1],
        [0, 0, 1],
        [2, 0, 0],
        [0, 1, 1],
    ]


@pytest.mark.parametrize("level", Level)
def test_a_bot_gains_nothing_from_being_asked_after_another(level):
    for clicks in range(1, 12):
        before, after = (played("." * clicks + left, (12,)) for left in ("", "01"))
        assert before.ask(MODE.bot, level, 2) == after.ask(MODE.bot, level, 2)


def test_hard_wins_half_against_easy_and_holds_a_fixed_habit_down():
    assert win_rates(table_of(Level.HARD, Level.EASY), 200)[0] >= 0.5
    assert win_rates(table_of(Level.HARD, Level.HARD), 50, stop=7)[0] <= 0.35


@pytest.mark.parametrize(("script", "kept"), [(".012", 2), ("....012", 4), (".....", 2)])
def test_each_balloon_holds_a_tart_for_whoever_would_keep_fewer(script, kept):
    players = Player("billy", options={"balloons": 2}), *THREE[1:]
    assert played(script, (5,), players).standing.scores[0] == kept
