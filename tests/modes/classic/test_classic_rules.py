from collections import Counter

import pytest

from game.engine.feats import Feat
from game.engine.match import Match
from game.engine.rules import Deadline, Move, RuleError
from game.engine.setup import KIDS, Player, Setup
from game.engine.thrower import Loading, Partial
from game.modes.classic import MODE
from game.modes.classic.rules import Clicked, Hit, Scored


def deal(spins=(), triggers=(), seats=2, head_starts=None, seed=1, **house):
    players = tuple(
        Player(kid, options={"head_start": steps})
        for kid, steps in zip(KIDS, head_starts or (0,) * seats, strict=False)
    )
    dealt = {"spins": tuple(spins), "triggers": tuple(triggers)}
    return Match(MODE.rules, Setup("classic", seed, players, {**house}, deal=dealt))


def take_turn(match, clicks=None, diver=None):
    seat = match.view.seat
    match.play(Move(seat, "spin"))
    match.play(Move(seat, "declare", clicks or match.view.spin))
    if diver is not None:
        match.play(Move(diver, "dive"))
    while Move(seat, "crank") in match.moves(seat):
        step = match.play(Move(seat, "crank"))
    return step.events[-1]


def take_turns(match, count):
    for _ in range(count):
        take_turn(match)
    return match


def test_a_safe_full_turn_scores_double_the_spin():
    match = deal([4], [6])
    assert take_turn(match) == Scored(0, 8)
    assert (match.standing.scores, match.to_move) == ((8, 0), [1])


def test_play_passes_to_the_left():
    match = deal([1] * 4, [12], seats=3)
    assert [take_turn(match).seat for _ in range(4)] == [0, 1, 2, 0]


def test_a_hit_scores_nothing_and_earlier_points_stay():
    assert take_turns(deal([2, 1, 5], [5]), 3).standing.scores == (4, 2)


def test_a_safe_partial_turn_scores_a_point_a_click():
    assert take_turn(deal([5], [4]), clicks=3) == Scored(0, 3)


def test_a_partial_turn_that_is_hit_scores_nothing():
    match = deal([5], [3])
    assert take_turn(match, clicks=3) == Hit(0, 0)
    assert match.standing.scores == (0, 0)


def test_the_declared_clicks_must_all_be_made():
    match = deal([5], [12])
    for move in (Move(0, "spin"), Move(0, "declare", 2), Move(0, "crank")):
        match.play(move)
    assert (match.to_move, match.moves(0)) == ([0], (Move(0, "crank"),))


def test_a_turn_has_from_one_click_to_the_spin():
    match = deal([3])
    match.play(Move(0, "spin"))
    assert [move.amount for move in match.moves(0)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("spin", "deadline"), [(1, Deadline(0, (Move(0, "declare", 1),))), (2, None)]
)
def test_only_a_spin_of_one_is_declared_without_asking(spin, deadline):
    match = deal([spin])
    match.play(Move(0, "spin"))
    assert match.deadline == deadline


def test_the_first_to_25_wins_at_once():
    match = take_turns(deal([5, 1, 5, 1, 3], [6, 6, 12]), 4)
    assert not match.standing.over
    take_turn(match)
    assert (match.standing.scores, match.standing.winners, match.to_move) == ((26, 0), (0,), [])


def test_the_spinner_shows_one_to_five_evenly():
    spins = Counter(deal(seed=seed).play(Move(0, "spin")).after.spin for seed in range(1500))
    assert spins == pytest.approx(dict.fromkeys(range(1, 6), 300), abs=50)


def test_the_trigger_is_drawn_evenly_from_one_to_twelve():
    def first_trigger(seed):
        match = deal([5] * 3, seed=seed)
        while not isinstance(take_turn(match), Hit):
            pass
        return match.steps[-1].events[0].count

    triggers = Counter(map(first_trigger, range(1200)))
    assert triggers == pytest.approx(dict.fromkeys(range(1, 13), 100), abs=32)


def test_clicks_are_counted_in_public_across_turns():
    match = take_turns(deal([4, 3], [6]), 1)
    assert (match.view.clicks, match.view.risk(2)) == (4, 2 / 8)
    take_turn(match)
    assert match.steps[-1].events == (Clicked(1, 6), Hit(1, 1))


def test_a_hit_ends_the_turn_and_reloads_the_arm():
    match = take_turns(deal([5, 2], [2, 3]), 1)
    assert (match.view.seat, match.view.clicks) == (1, 0)
    assert take_turn(match) == Scored(1, 4)


def test_the_seed_takes_over_when_the_deal_runs_out():
    def later_spins(spins):
        match = take_turns(deal(spins, seats=8), 6)
        return [step.after.spin for step in match.steps if step.move.verb == "spin"][1:]

    assert later_spins([1]) == later_spins([])


@pytest.mark.parametrize(("target", "scores"), [(15, (3, 6)), (25, (5, 10)), (50, (10, 20))])
def test_a_step_of_head_start_is_a_fifth_of_the_target(target, scores):
    assert deal(head_starts=(1, 2), target=target).standing.scores == scores


def test_exactly_the_chosen_target_wins():
    match = take_turns(deal([3, 1, 3], [12], head_starts=(1, 0), target=15), 3)
    assert (match.standing.scores, match.standing.winners) == ((15, 2), (0,))


@pytest.mark.parametrize(("reply", "winners"), [(1, (0,)), (5, (0, 1))])
def test_finishing_the_round_gives_a_reply_and_a_tie_is_shared(reply, winners):
    match = deal([5, reply], [12], head_starts=(2, 2), target=15, finish_round=True)
    take_turn(match)
    assert match.view.last_round
    take_turn(match)
    assert match.standing.winners == winners


def test_finishing_the_round_lets_a_later_seat_overtake():
    match = deal([3, 2, 2, 4], [12], head_starts=(2, 2), target=15, finish_round=True)
    assert take_turns(match, 4).standing.places == ((1,), (0,))


def test_a_diver_takes_the_pie_and_the_score_is_as_it_would_have_been():
    match = deal([3], [2], dive=True)
    assert take_turn(match, diver=1) == Hit(0, victim=1)
    assert match.standing.scores == (0, 0)
    assert +MODE.stats.feats(match)[1] == {Feat.SPLAT: 1, Feat.DIVE: 1}


def test_a_dive_is_spent_only_when_the_pie_is_taken():
    match = deal([1] * 5, [3, 12], dive=True)
    take_turn(match, diver=1)
    assert (match.view.can_dive, match.view.diver) == ((True, True), None)
    take_turn(match)
    take_turn(match, diver=1)
    take_turn(match)
    with pytest.raises(RuleError, match="not the turn of seat 1"):
        take_turn(match, diver=1)


def test_nobody_dives_unless_it_is_chosen():
    with pytest.raises(RuleError, match="not the turn of seat 1"):
        take_turn(deal(), diver=1)


def test_opening_the_toy_shows_triggers_near_misses_and_wise_partial_turns():
    match = deal([4, 5, 2, 5], [5, 9], head_starts=(0, 2), target=15)
    take_turn(match, clicks=1)
    take_turn(match, clicks=3)
    take_turns(match, 2)
    partials = (Partial(0, 0, 1, 4, wise=False), Partial(1, 1, 3, 5, wise=True))
    first, last = match.disclose()
    assert first == Loading(5, (0, 1, 1, 1, 0), near_miss=1, partials=partials)
    assert last == Loading(9, (1,) * 5)
    assert (first.fired, last.fired) == (True, False)
    assert [feats[Feat.CAUTION] for feats in MODE.stats.feats(match)] == [0, 1]


def test_getting_away_with_an_even_risk_is_a_dare_and_an_escape():
    feats = MODE.stats.feats(take_turns(deal([2, 5], [12]), 2))
    assert feats == ({Feat.CLICK: 2}, {Feat.CLICK: 5, Feat.DARE: 1, Feat.ESCAPE: 1})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"spins": [6]}, "spins must be from 1 to 5, not 6"),
        ({"spins": ["4"]}, "not '4'"),
        ({"spins": [True]}, "not True"),
        ({"triggers": [0]}, "triggers must be from 1 to 12, not 0"),
        ({"target": 30}, "target .* not 30"),
    ],
)
def test_a_bad_set_up_is_refused_by_name(arguments, cause):
    with pytest.raises(RuleError, match=cause):
        deal(**arguments)
