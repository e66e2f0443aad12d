from collections import Counter
from dataclasses import replace

import pytest

from game.engine.dice import Dice
from game.engine.feats import Feat
from game.engine.match import Match
from game.engine.rules import Move, RuleError
from game.engine.setup import FLAVOURS, KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.modes.contest import MODE
from game.modes.contest.rules import SOCK, Eaten, PutBack, Revealed, Socked

PIE = (*("blueberry",) * 3, *("apple",) * 3, *("cherry",) * 3, *("peach",) * 3, SOCK)
BILLY, ANNIE = Player("billy"), Player("annie")


def picked(*slots, billy=BILLY, pie=PIE, seed=1, **house):
    setup = Setup("contest", seed, (billy, ANNIE), {**house}, deal={"pie": pie})
    moves = (Move(turn % 2, "pick", slot) for turn, slot in enumerate(slots))
    return Match(MODE.rules, setup, moves)


def baked(kids, seed=1):
    return MODE.rules.start(Setup("contest", seed, tuple(map(Player, kids))), Dice(seed))


def test_the_pie_has_three_of_each_flavour_and_a_sock():
    assert Counter(baked(KIDS[:2]).pie) == Counter(PIE)


def test_the_pie_is_shuffled_and_hidden():
    states = [baked(KIDS[:2], seed) for seed in range(100)]
    assert {state.pie.index(SOCK) for state in states} == set(range(13))
    assert len({state.view for state in states}) == 1


def test_all_four_kids_sit_behind_the_pie():
    assert baked(("jerry", "billy")).view.kids == ("jerry", "billy", "annie", "melba")


def test_the_pie_is_filled_up_to_four_flavours_from_the_original_kids():
    assert set(baked(("greta", "annie")).pie) == {"grape", "apple", "blueberry", "cherry", SOCK}


@pytest.mark.parametrize("count", range(5, 9))
def test_a_bigger_family_has_three_slices_each_and_the_sock(count):
    kids = KIDS[-count:]
    assert Counter(baked(kids).pie) == {SOCK: 1} | {FLAVOURS[kid]: 3 for kid in kids}


def test_your_own_flavour_goes_into_your_mouth():
    match = picked(1)
    assert match.steps[0].events == (Revealed(0, 1, "blueberry"), Eaten(0, 1, place=0))
    assert match.standing.scores == (1, 0)
    assert Move(1, "pick", 1) not in match.moves(1)


@pytest.mark.parametrize("slot", [3, 6], ids=["fed", "unfed"])
def test_another_flavour_is_shown_and_goes_back(slot):
    match = picked(slot)
    assert match.steps[0].events == (Revealed(0, slot, PIE[slot]), PutBack(slot))
    assert all(match.view.occupied)


@pytest.mark.parametrize("slot", [0, 3, 12])
def test_a_turn_always_ends_after_one_pick(slot):
    assert picked(slot).to_move == [1]


def test_the_sock_returns_to_its_own_slot_and_an_empty_mouth_loses_nothing():
    match = picked(12, 12)
    assert match.steps[1].events == (Revealed(1, 12, SOCK), Socked(1, None, (12,)))
    assert match.standing.scores == (0, 0)


def test_the_sock_returns_the_slice_eaten_last_to_the_slot_it_came_from():
    match = picked(2, 6, 0, 6, 12)
    assert match.steps[-1].events[1] == Socked(0, "blueberry", (12, 0))
    assert (match.view.mouths[0], match.view.shown[0]) == ((2,), "blueberry")


def test_the_first_mouth_with_three_slices_wins():
    match = picked(0, 3, 1, 4, 2)
    assert (match.standing.scores, match.standing.winners, match.to_move) == ((3, 2), (0,), [])


def test_the_pie_turns_face_up_only_at_the_end():
    assert picked(0, 3, 1, 4, 2).disclose() == (None,) * 5 + PIE[5:]
    with pytest.raises(RuleError, match="hidden"):
        picked(0).disclose()


def test_a_step_of_head_start_is_a_slice_in_the_mouth():
    view = picked(billy=replace(BILLY, options={"head_start": 2})).view
    assert (view.scores, view.occupied[:3].count(False), all(view.occupied[3:])) == (
        (2, 0),
        2,
        True,
    )


def test_crumbs_show_what_was_shown_and_only_on_a_helped_turn():
    helped = replace(BILLY, options={"crumbs": True})
    assert not any(picked(6, billy=helped).view.crumbs)
    assert not any(picked(6, 12).view.crumbs)
    crumbs = picked(6, 12, billy=helped).view.crumbs
    assert {slot: crumb for slot, crumb in enumerate(crumbs) if crumb} == {6: "cherry", 12: SOCK}


def test_a_sneaky_sock_and_the_lost_slice_are_mixed_among_the_empty_slots():
    mixings = {picked(0, 3, 12, seed=s, sneaky_sock=True).steps[-1].events[1] for s in range(30)}
    assert mixings == {
        Socked(0, "blueberry", slots, mixed=True) for slots in ((0, 3), (0, 12), (3, 12))
    }


def test_nobody_can_tell_a_sneaky_sock_from_the_slice_until_one_is_shown():
    matches = [picked(0, 6, 12, seed=seed, sneaky_sock=True) for seed in range(12)]
    assert len({tuple(match.steps) for match in matches}) == 1
    assert matches[0].view.risk(0) == matches[0].view.risk(12) == 0.5
    assert {match.play(Move(1, "pick", 0)).after.risk(12) for match in matches} == {0, 1}


def test_the_odds_are_true():
    view = picked(0, 6).view
    assert (view.risk(1), view.chance(1, "blueberry"), view.risk(6)) == (1 / 11, 2 / 11, 0)
    assert [picked(12).view.risk(slot) for slot in (0, 12)] == [0, 1]


@pytest.mark.parametrize("seed", range(8))
def test_no_slice_is_ever_lost_and_the_odds_add_up(seed):
    players = tuple(Player(kid, Level.EASY, options={"head_start": seed % 2}) for kid in KIDS[:3])
    match = play_out(MODE, Setup("contest", seed, players, {"sneaky_sock": True}))
    for view in (step.after for step in match.steps):
        assert sum(view.occupied) + sum(view.scores) == 13
        assert sum(map(view.risk, range(13))) == pytest.approx(1)
    for step in match.steps:
        assert step.before.chance(step.move.amount, step.events[0].flavour) > 0


def test_going_back_for_a_shown_slice_is_a_feat_of_memory():
    feats = MODE.stats.feats(picked(3, 3, 12, 4))
    assert feats == ({Feat.SOCK: 1}, {Feat.SLICE: 2, Feat.RECALL: 1})


@pytest.mark.parametrize(
    ("pie", "cause"),
    [
        (PIE[1:], "13 slices, not 12"),
        (("mud", *PIE[1:]), "cannot hold 'mud'"),
        ((SOCK, *PIE[1:]), "3 of 'blueberry', not 2"),
    ],
)
def test_a_bad_pie_is_refused_by_name(pie, cause):
    with pytest.raises(RuleError, match=cause):
        picked(pie=pie)
