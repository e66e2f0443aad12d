"""Votes, the double round, cherries, and comings and goings."""

from dataclasses import replace

import pytest

from game.catalog import MODES
from game.engine.cup import ballot, champion, game_of, new_cup, next_setup, standings
from game.engine.rules import Standing
from game.engine.scoring import round_points, scoring_for
from game.engine.setup import KIDS, Player, Setup
from game.engine.simulate import play_out
from game.engine.standings import cherries
from tools.cup_balance import Pool, cup_of, findings

PLAYERS = tuple(map(Player, KIDS[:4]))


def round_of(*clicks, players=PLAYERS):
    """A Chain Reaction in which each lasts for so many clicks."""
    return play_out(MODES["chain"], Setup("chain", 0, players, deal={"triggers": clicks})).record


def cup_after(rounds, seed=1):
    """Billy wins every round, and Melba is always last."""
    cup = new_cup(seed, PLAYERS, {}, 3, ("kitchen",), MODES)
    return replace(cup, records=(round_of(4, 3, 2, 1),) * rounds)


def points(cup, cherry_count=0):
    return {row.player.kid: row.points for row in standings(cup, MODES, cherry_count)}


def test_ballots_have_three_games_and_draw_on_all_of_them():
    ballots = [ballot(cup_after(0, seed), MODES).games for seed in range(40)]
    assert {len(set(games)) for games in ballots} == {3}
    assert {game for games in ballots for game in games} == {*MODES, "together"}


def test_a_game_that_was_played_waits_and_the_last_round_is_never_played_together():
    games = {game for seed in range(40) for game in ballot(cup_after(2, seed), MODES).games}
    assert games == set(MODES) - {"chain"}


@pytest.mark.parametrize("wish", range(3))
def test_whoever_is_last_outvotes_the_leader(wish):
    cup = cup_after(1)
    games = ballot(cup, MODES).games
    cup = cup.with_vote("billy", games[wish - 1]).with_vote("melba", games[wish])
    assert game_of(next_setup(cup, MODES), MODES) == games[wish]


def test_nobody_is_last_before_the_first_round():
    assert set(ballot(cup_after(0), MODES).weights.values()) == {1}


def test_the_last_round_counts_double():
    assert list(points(cup_after(2)).values()) == [12, 8, 4, 0]
    assert list(points(cup_after(3)).values()) == [24, 16, 8, 0]


def test_cherries_come_after_the_last_round_and_each_goes_to_those_who_did_most():
    assert cherries(cup_after(2), MODES) == ()
    cup = cup_after(3)
    splats = next(cherry for cherry in cherries(cup, MODES) if cherry.feat == "splat")
    assert splats.winners == ["annie", "jerry", "melba"]
    for shown, cherry in enumerate(cherries(cup, MODES)):
        before, after = points(cup, shown), points(cup, shown + 1)
        gains = {kid: after[kid] - before[kid] for kid in after if after[kid] != before[kid]}
        assert gains == dict.fromkeys(cherry.winners, cup.scoring.cherry_points)


@pytest.mark.parametrize("count", [4, 6, 8])
def test_a_round_in_teams_gives_as_much_as_any_other(count):
    scoring, seats = scoring_for(count, 3), tuple(range(count))
    alone = Standing(seats, 1, tuple((seat,) for seat in seats))
    teams = Standing(seats, 1, (seats[:2], seats[2:]), teams=True)
    shared = round_points(teams, scoring, ())
    assert sum(shared) == sum(round_points(alone, scoring, ()))
    assert shared[0] == shared[1] > shared[2] == shared[-1]


def test_a_newcomer_has_the_last_players_points_and_a_leaver_is_not_in_the_next_round():
    cup = cup_after(1).without_player(PLAYERS[3]).with_player(Player("kiki"))
    assert points(cup) == {"billy": 6, "annie": 4, "jerry": 2, "kiki": 2}
    assert {player.kid for player in next_setup(cup, MODES).players} == set(points(cup))


def test_a_bot_wins_nothing_for_whoever_it_stood_in_for():
    cup = replace(cup_after(3), stand_ins=tuple((number, "billy") for number in (1, 2, 3)))
    assert points(cup, None)["billy"] == 0
    assert champion(cup, MODES).kid == "annie"


@pytest.mark.long
def test_the_last_can_still_win_and_skill_still_counts():
    pool = Pool(4)
    found = [findings(cup_of(number, 5, with_hard=True), pool.draw) for number in range(100)]
    assert sum(each["can with all three"] for each in found) >= 90
    assert sum(each["hard wins"] for each in found) >= 40
