"""Ballots, goals, lids, and comings and goings."""

from dataclasses import replace

import pytest

from game.catalog import MODES
from game.engine.cup import ballot, entries, goals, lids, new_cup, next_setup, standings
from game.engine.goals import Goal
from game.engine.rules import Standing
from game.engine.scoring import lids_for, round_points
from game.engine.setup import KIDS, Player, Setup
from game.engine.simulate import play_out
from tools.cup_balance import Pool, shares

PLAYERS = tuple(map(Player, KIDS[:4]))
FAMILIES = {"rush_quick", "rush_steady", "rush_sharp", "rush_sly"}
ALWAYS = {"showdown", "fight", "chicken", "cannon", *FAMILIES}
SEEDS = range(60)


def round_of(*clicks):
    """A Chain Reaction in which each lasts for so many clicks."""
    return play_out(MODES["chain"], Setup("chain", 0, PLAYERS, deal={"triggers": clicks})).record


def cup_after(rounds, seed=1, players=PLAYERS):
    """Billy wins every round, and Melba is always last."""
    cup = new_cup(seed, players, {}, 3, ("kitchen",), MODES)
    return replace(cup, records=(round_of(4, 3, 2, 1),) * rounds)


def points(cup):
    return {row.player.kid: row.points for row in standings(cup, MODES)}


def labels(cup):
    return tuple(goal.label for goal in goals(cup, MODES))


@pytest.mark.parametrize(
    ("count", "others"), [(4, {"chain", "classic", "contest"}), (5, {"chain"})]
)
def test_ballots_have_three_games_that_suit_the_table_and_one_at_most_has_turns(count, others):
    players = tuple(map(Player, KIDS[:count]))
    ballots = [set(ballot(cup_after(0, seed, players), MODES).games) for seed in SEEDS]
    assert {len(games) for games in ballots} == {3}
    assert set().union(*ballots) == ALWAYS | others
    assert not any({"classic", "contest"} <= games for games in ballots)


@pytest.mark.parametrize("game", ["contest", "fight", "rush"])
def test_no_house_rule_makes_a_round_one_that_cannot_change_the_order(game):
    house = {"together": True, "sides": "socks", "only": "fill"}
    setup = next_setup(replace(cup_after(0), house=house, games=(game,)), MODES)
    assert (setup.mode, house.keys() & setup.house.keys()) == (game, set())


def test_chain_reaction_comes_only_first():
    cup = replace(cup_after(1), games=("chain", "cannon"))
    assert ballot(cup, MODES).games == ("cannon",)


def test_a_family_that_was_played_waits_and_the_others_do_not():
    played = play_out(MODES["rush"], Setup("rush", 1, PLAYERS, {"family": "sly"})).record
    cups = (cup_after(0, seed).after(played) for seed in SEEDS)
    offered = {game for cup in cups for game in ballot(cup, MODES).games}
    assert offered & FAMILIES == FAMILIES - {"rush_sly"}


@pytest.mark.parametrize("wish", range(3))
def test_whoever_is_last_outvotes_the_leader(wish):
    cup = cup_after(1)
    games = ballot(cup, MODES).games
    cup = cup.with_vote("billy", games[wish - 1]).with_vote("melba", games[wish])
    assert entries(MODES)[games[wish]].is_played_in(next_setup(cup, MODES))


def test_whoever_is_last_has_two_votes():
    assert ballot(cup_after(1), MODES).weights == {"billy": 1, "annie": 1, "jerry": 1, "melba": 2}


def test_nobody_is_last_before_the_first_round():
    assert set(ballot(cup_after(0), MODES).weights.values()) == {1}


def test_one_goal_is_for_bad_luck_and_both_stay_whoever_joins():
    drawn = [labels(cup_after(0, seed)) for seed in SEEDS]
    assert {first for first, _second in drawn} == {"Most pies taken", "Most dirty socks"}
    assert drawn == [labels(cup_after(2, seed).with_player(Player("kiki"))) for seed in SEEDS]


def test_the_game_that_a_goal_waits_for_is_offered():
    cups = [cup_after(1, seed) for seed in SEEDS]
    waiting = [cup for cup in cups if labels(cup) == ("Most pies taken", "Most catches")]
    assert waiting
    assert all("fight" in ballot(cup, MODES).games for cup in waiting)


def test_each_goal_is_one_more_lid_for_those_who_did_most():
    cups = (cup_after(3, seed) for seed in SEEDS)
    cup = next(cup for cup in cups if labels(cup) == ("Most pies taken", "Most catches"))
    plain, held = lids_for(points(cup)), lids(cup, MODES)
    assert [held[kid] - plain[kid] for kid in KIDS[:4]] == [0, 1, 1, 1]


def test_nobody_wins_a_goal_while_all_are_level():
    assert Goal("", "", {"billy": 2, "annie": 2}).winners == ()


@pytest.mark.parametrize(
    ("scored", "held"),
    [((0, 0), [2, 2]), ((4, 2), [3, 2]), ((30, 0), [4, 2]), ((18, 12, 6, 0), [4, 3, 2, 2])],
)
def test_points_become_a_few_lids(scored, held):
    assert list(lids_for(dict(zip(KIDS, scored, strict=False))).values()) == held


@pytest.mark.parametrize("count", [3, 4, 5, 8])
def test_a_round_in_teams_gives_as_much_as_any_other(count):
    seats = tuple(range(count))
    alone = Standing(seats, 1, tuple((seat,) for seat in seats))
    shared = round_points(Standing(seats, 1, (seats[:2], seats[2:]), teams=True), ())
    assert sum(shared) == sum(round_points(alone, ()))
    assert shared[0] == shared[1] > shared[2] == shared[-1]


def test_a_newcomer_has_the_last_players_points_and_a_leaver_is_not_in_the_next_round():
    cup = cup_after(1).without_player(PLAYERS[3]).with_player(Player("kiki"))
    assert points(cup) == {"billy": 6, "annie": 4, "jerry": 2, "kiki": 2}
    assert {player.kid for player in next_setup(cup, MODES).players} == set(points(cup))


def test_to_leave_and_come_back_later_neither_wipes_points_nor_wins_any():
    others = play_out(MODES["chain"], Setup("chain", 0, PLAYERS[1:], deal={"triggers": (3, 2, 1)}))
    cup = cup_after(1).without_player(PLAYERS[0]).after(others.record).with_player(PLAYERS[0])
    assert points(cup) == {"annie": 8, "billy": 6, "jerry": 4, "melba": 0}


def test_a_bot_wins_nothing_for_whoever_it_stood_in_for():
    cup = replace(cup_after(3), stand_ins=tuple((number, "annie") for number in (1, 2, 3)))
    assert points(cup)["annie"] == 0
    assert {goal.counts["annie"] for goal in goals(cup, MODES)} == {0}


@pytest.mark.long
def test_skill_and_the_lead_count_but_do_not_decide():
    pool = Pool(2)
    equal, unequal = shares(40, 3, False, pool), shares(12, 3, True, pool)
    for final in "fight_final", "rush_final":
        assert 0.35 <= equal[final, "leader"] <= 0.75
        assert unequal[final, "hard"] >= 0.55
