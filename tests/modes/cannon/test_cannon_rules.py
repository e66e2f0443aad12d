"""Cream Cannon's rules, its sealed moves and its bots."""

import json
from itertools import combinations

import pytest

from game.catalog import MODES, replay
from game.engine.feats import Feat
from game.engine.match import Match
from game.engine.real_time import HOLD
from game.engine.record import dump_record, parse_record
from game.engine.rules import CLOCK, Move
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out, simulate
from game.modes.cannon.feats import CannonFeat
from game.modes.cannon.rules import BANG, REST, WIND, Blocked, Hit, Puffed

MODE = MODES["cannon"]
PLANS = list(combinations(range(6), 3))


def table(count, seed=1, **first):
    players = (Player(KIDS[0], options=first), *map(Player, KIDS[1:count]))
    return Match(MODE.rules, Setup("cannon", seed, players))


def wind_up(match, *holding):
    """Returns what came of it."""
    for seat in holding:
        match.play(Move(seat, HOLD))
    match.play(WIND)
    return match.play(BANG).events[1:]


def test_a_face_is_the_gunners_point_and_a_lid_is_its_holders():
    match = table(4)
    assert wind_up(match, 0, 2) == (Blocked((2,)), Hit((1, 3)))
    assert (match.view.scores, match.view.left) == ((2, 0, 1, 0), (2, 3, 2, 3))


def test_a_puff_scores_nothing_and_wastes_a_block():
    match = table(3)
    assert wind_up(match, 1) == (Puffed(),)
    assert (match.view.scores, match.view.left) == ((0, 0, 0), (3, 2, 3))
    assert MODE.stats.feats(match)[0] == {CannonFeat.BLUFF: 1}


def test_holding_with_no_block_left_does_nothing():
    match = table(2)
    for _puff in range(3):
        wind_up(match, 1)
    assert wind_up(match, 1) == (Hit((1,)),)
    assert match.view.left == (2, 0)
    assert MODE.stats.feats(match)[1] == {Feat.SPLAT: 1}


def test_what_is_left_at_the_end_is_used_for_you():
    match = table(2)
    assert [wind_up(match) for _ in range(6)] == [(Puffed(),)] * 3 + [(Blocked((1,)),)] * 3


def test_the_third_pie_ends_the_turn_and_everyone_is_stocked_again():
    match = table(3)
    for _pie in range(3):
        wind_up(match, 0)
    view = match.view
    assert (view.gunner, view.wind_ups_left, view.left) == (1, 6, (3, 3, 3))


@pytest.mark.parametrize(("count", "laps"), [(2, 2), (3, 2), (4, 1), (8, 1)])
def test_everyone_is_the_gunner_equally_often(count, laps):
    bangs = play_out(MODE, table(count).setup).disclose()
    pies = [bang.gunner for bang in bangs if bang.fired]
    assert pies[::3] == [*range(count)] * laps


def test_a_head_start_is_more_blocks_and_no_more_pies():
    match = table(2, head_start=2)
    assert match.view.left == (3, 3)
    for _pie in range(3):
        wind_up(match, 0)
    assert match.view.left == (5, 3)


@pytest.mark.parametrize("fixed_seat", [0, 1])
@pytest.mark.parametrize("fixed", [(0, 1, 2), (0, 2, 5), (3, 4, 5)])
def test_even_choice_of_three_in_six_means_exactly_one_and_a_half_hits(fixed, fixed_seat):
    hits = 0
    for plan in PLANS:
        match, plans = table(2), {fixed_seat: fixed, 1 - fixed_seat: plan}
        while not match.view.turn:
            wind_up(match, *(seat for seat in plans if match.view.wind_up in plans[seat]))
        hits += match.view.scores[0]
    assert hits == 1.5 * len(PLANS)


def test_the_normal_bot_picks_every_three_of_six_about_equally_often():
    counts = dict.fromkeys(PLANS, 0)
    for seed in range(600):
        match = table(2, seed)
        while not match.view.turn:
            match.play(match.ask(MODE.bot, Level.NORMAL, 0))
            wind_up(match)
        counts[tuple(bang.wind_up for bang in match.view.bangs if bang.fired)] += 1
    assert sum((count - 30) ** 2 / 30 for count in counts.values()) < 44  # chi-squared, p = 0.001


def test_the_hard_bot_beats_three_easy_ones():
    tally = simulate(MODE, (Level.EASY, Level.HARD, Level.EASY, Level.EASY), 40, seed=1)
    assert tally.wins[1] >= 20


def test_the_hard_bot_learns_a_habit_that_no_bot_has():
    match, habit = table(8), (1, 2, 4)
    while not match.view.over:
        match.play(match.ask(MODE.bot, Level.HARD, 7))
        wind_up(match, *(range(7) if match.view.wind_up in habit else ()))
    last_turn = [bang.wind_up for bang in match.view.bangs if bang.turn == 7 and bang.fired]
    assert last_turn == [0, 3, 5]


def test_nothing_that_a_bot_or_a_show_is_given_tells_a_choice_before_the_bang():
    def known(verbs):
        match, seen = table(3), []
        for move in (*map(Move, range(2), verbs), WIND):
            step = match.play(move)
            match.ask(lambda *given: seen.append(repr(given)), Level.HARD, 2)
            legal = [match.moves(seat) for seat in (CLOCK, 0, 1, 2)]
            seen.append((step, tuple(match.steps), legal, match.to_move, match.standing))
            seen.append(match.deadline)
        return seen, match.play(BANG).events

    films = [known(verbs) for verbs in ((HOLD, HOLD), (HOLD, REST), (REST, HOLD), (REST, REST))]
    assert all(seen == films[0][0] for seen, _outcome in films)
    assert len({outcome for _seen, outcome in films}) == 4


def test_a_sealed_move_is_saved_as_it_was_made_and_opened_at_the_bang():
    match = table(2)
    match.play(Move(0, HOLD))
    saved = dump_record(match.record)
    assert json.loads(saved)["moves"] == [[0, "hold"]]
    match = replay(parse_record(saved))
    assert match.steps[0].move.verb != HOLD
    assert wind_up(match) == (Hit((1,)),)
    assert tuple(step.move for step in match.steps) == match.record.moves


def test_a_balloon_blocks_one_pie_for_no_point_and_never_replaces_a_block():
    players = Player("billy"), Player("annie", options={"balloons": 1})
    match = Match(MODE.rules, Setup("cannon", 1, players))
    assert (wind_up(match, 0, 1), match.view.balloons) == ((Blocked((1,)),), (0, 1))
    assert (wind_up(match, 0), match.view.balloons) == ((Blocked((1,)),), (0, 0))
    assert (match.view.scores, match.view.left) == ((0, 1), (1, 2))
    assert wind_up(match, 0) == (Hit((1,)),)
