"""The match round the short games: what is dealt, how it is scored, and how it ends."""

import json
from collections import Counter
from pathlib import Path

import pytest

from game.catalog import MODES, replay
from game.engine.dice import Dice
from game.engine.limits import MAX_MOVES
from game.engine.match import Match
from game.engine.real_time import HOLD, RELEASE, TICK, TICKS_A_SECOND
from game.engine.record import parse_record
from game.engine.rules import CLOCK, Move, RuleError
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.modes.rush.games import GAMES
from game.modes.rush.games.fill.rules import GLASSES, Mark
from game.modes.rush.light import GLIDE_TICKS, Light
from game.modes.rush.prizes import Prize, prizes_by_merit
from game.modes.rush.programme import MOST_GAMES, deal_programme
from game.modes.rush.rules import Phase
from game.modes.rush.short_game import CALL_TICKS, MOST_TICKS, RESULT_TICKS, Family

RUSH = MODES["rush"]
PIE, CLEAN, CHERRY = Prize


def setup_for(count, seed=1, bot=None, **house):
    return Setup("rush", seed, tuple(Player(kid, bot) for kid in KIDS[:count]), house)


def dealt(count, bot=None, **house):
    return [deal_programme(setup_for(count, 0, bot, **house), Dice(seed)) for seed in range(60)]


def tick_until(match, done):
    while not done(match.view):
        match.play(TICK)
    return match


def test_there_are_four_games_in_each_family():
    assert Counter(game.family for game in GAMES.values()) == dict.fromkeys(Family, 4)


def test_a_match_is_twelve_games_without_repeats_and_never_three_of_a_family():
    programmes = dealt(4)
    for programme in programmes:
        assert len(programme.games) == len(set(programme.games)) == 12
        families = [programme.game(number).family for number in range(13)]
        assert all(len(set(families[at : at + 3])) > 1 for at in range(11))
        assert [programme.level(number) for number in range(13)] == [1] * 4 + [2] * 4 + [3] * 5
    assert {game for programme in programmes for game in programme.games} == set(GAMES)


@pytest.mark.parametrize(
    ("programmes", "left_out"),
    [
        (lambda: dealt(2), {"who"}),
        (lambda: dealt(8, Level.EASY), {"who"}),
        (lambda: dealt(4, shared_button=True), {"who", "slice"}),
        (lambda: dealt(1), {"who", "slice", "hotpie", "blanket"}),
    ],
    ids=["two people", "bots", "a shared key", "alone"],
)
def test_games_that_do_not_suit_the_table_are_not_dealt(programmes, left_out):
    assert set(GAMES) - {game for each in programmes() for game in each.games} == left_out


@pytest.mark.parametrize("family", Family)
def test_a_family_is_six_of_its_games_at_rising_levels(family):
    for programme in dealt(2, family=family.value, shared_button=True):
        assert [programme.game(number).family for number in range(6)] == [family] * 6
        assert [programme.level(number) for number in range(len(programme.games))] == [
            1,
            1,
            2,
            2,
            3,
            3,
        ]


def test_only_plays_one_game_at_its_three_levels():
    match = play_out(RUSH, setup_for(2, only="fill"))
    assert [result.game for result in match.view.results] == ["fill"] * 3
    assert {step.after.inner.terms.level for step in match.steps} == {1, 2, 3}


def test_scores_are_the_prizes_and_the_gaps_are_under_four_seconds():
    match = play_out(RUSH, setup_for(4))
    view = match.view
    assert view.scores == tuple(2 * view.times(s, CHERRY) + view.times(s, CLEAN) for s in range(4))
    phases = "".join(step.after.phase.name[0] for step in match.steps if step.move.seat == CLOCK)
    assert max(map(len, phases.split("P"))) < 4 * TICKS_A_SECOND


def test_level_leaders_alone_play_one_more_game():
    matches = (play_out(RUSH, setup_for(5, seed)) for seed in range(60))
    view = next(match.view for match in matches if match.view.is_play_off)
    *twelve, last = view.results
    before = [sum(result.prizes[seat] for result in twelve) for seat in range(5)]
    assert len(twelve) == 12
    assert last.seats == tuple(seat for seat in range(5) if before[seat] == max(before))
    assert 1 < len(last.seats) < 5


def test_if_nobody_ever_presses_it_ends_all_the_same():
    match = tick_until(Match(RUSH.rules, setup_for(2)), lambda view: view.over)
    assert len(match.view.results) in (12, 13)


def test_one_alone_plays_until_the_third_pie():
    match = play_out(RUSH, setup_for(1))
    view = match.view
    assert view.times(0, PIE) == 3
    assert view.results[-1].prizes == (PIE,)
    assert RUSH.stats.best_scores(match) == {"rush": view.scores[0]}


@pytest.mark.parametrize("house", [{"only": "slice"}, {"family": "sly"}])
def test_a_sly_game_needs_company(house):
    with pytest.raises(RuleError, match="2 to 8 players, not 1"):
        Match(RUSH.rules, setup_for(1, **house))


def test_a_button_that_is_stuck_down_counts_in_one_game_only():
    match = Match(RUSH.rules, setup_for(2, only="fill"))
    match.play(Move(0, HOLD))
    tick_until(match, lambda view: view.phase is Phase.RESULT)
    assert match.view.inner.pourers[0].marks == (Mark.SPILT,) * GLASSES
    tick_until(match, lambda view: view.number == 1 and view.ticks == 30 and view.is_live(0))
    assert match.view.inner.pourers[0].height == 0
    for move in (Move(0, RELEASE), Move(0, HOLD), TICK):
        match.play(move)
    assert match.view.inner.pourers[0].height > 0


def test_a_tap_between_two_ticks_is_not_lost():
    match = tick_until(
        Match(RUSH.rules, setup_for(2, only="skyhigh")), lambda view: view.is_live(0)
    )
    for move in (Move(1, HOLD), Move(1, RELEASE), TICK):
        match.play(move)
    assert [striker.swings for striker in match.view.inner.strikers] == [0, 1]


@pytest.mark.parametrize(("games", "players"), [(13, 8), (MOST_GAMES, 1)])
def test_the_longest_match_with_the_most_presses_fits_a_record(games, players):
    ticks = games * (CALL_TICKS + MOST_TICKS + RESULT_TICKS)
    assert ticks + players * 2 * (30 + 10 * ticks // TICKS_A_SECOND) < 0.85 * MAX_MOVES


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"house": {"only": "darts"}}, 'house.only must be one of "all", "skyhigh".* not "darts"'),
        ({"deal": {"games": ["fill", "darts"]}}, "unknown game, 'darts'"),
        ({"deal": {"games": ["fill"] * 37}}, "more than 36 games"),
        ({"moves": [[-1, "tick"], [0, "release"]]}, "move 2: seat 0 must 'hold'"),
    ],
)
def test_a_bad_record_is_refused_by_name(changes, cause):
    players = [{"kid": "billy"}, {"kid": "annie"}]
    data = {"format": 1, "mode": "rush", "seed": 1, "players": players, "moves": []} | changes
    with pytest.raises(RuleError, match=cause):
        replay(parse_record(json.dumps(data).encode()))


def test_the_stored_playthroughs_have_every_game_at_every_level():
    file = Path(__file__).parents[3] / "game/modes/rush/playthroughs.json"
    views = [
        replay(parse_record(json.dumps(each).encode())).view
        for each in json.loads(file.read_bytes())
    ]
    played = {
        (result.game, view.programme.level(number))
        for view in views
        for number, result in enumerate(view.results)
    }
    assert len(played) == 3 * len(GAMES)


@pytest.mark.parametrize(
    ("merits", "prizes"),
    [
        ((5, 3, 1), (CHERRY, CLEAN, PIE)),
        ((5, 3, None), (CHERRY, CLEAN, PIE)),
        ((5, 5, 1, 1), (CHERRY, CHERRY, PIE, PIE)),
        ((12, 11), (CHERRY, CLEAN)),
        ((3, 3), (CLEAN, CLEAN)),
        ((10,), (CHERRY,)),
        ((None, None), (PIE, PIE)),
        ((6, 5, 4, 3, 2, 1), (CHERRY, CHERRY, CLEAN, CLEAN, CLEAN, PIE)),
    ],
)
def test_prizes_go_by_merit(merits, prizes):
    assert prizes_by_merit(merits, good=10) == prizes


def test_a_press_as_the_light_moves_on_takes_the_choice_that_a_late_television_shows():
    light = Light(choices=3, dwell=15, since=10)
    moves_on = light.since + light.dwell
    assert [light.choice_at(moves_on + late) for late in (GLIDE_TICKS - 1, GLIDE_TICKS)] == [0, 1]
    assert [light.place_at(moves_on + late) for late in (0, GLIDE_TICKS)] == [0, 1]
    assert [light.choice_at(light.best_tick(choice, 1)) for choice in range(3)] == [0, 1, 2]
