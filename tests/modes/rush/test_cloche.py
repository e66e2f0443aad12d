from itertools import product

from game.engine.dice import Dice
from game.modes.rush.games.cloche.rules import COVERS, ClocheRules, Outcome, Stage, Trick
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, Button, Terms

RULES = ClocheRules()
PIE, CLEAN, CHERRY = Prize


def played(*plans, level=1, balloons=0, seed=1):
    """Each plan says whether to press. The first player has the balloons."""
    dice = Dice(seed)
    states = [RULES.start(Terms(level, (balloons,) + (0,) * (len(plans) - 1)), dice)]
    while (prizes := RULES.judge(state := states[-1])) is None:
        presses = [plan(state, guest) for plan, guest in zip(plans, state.guests, strict=True)]
        states.append(RULES.tick(state, [Button(pressed=press) for press in presses], dice))
    return states, prizes


def finding(*acts):
    return lambda state, guest: guest.place != (state.cake + (state.act not in acts)) % COVERS


def test_most_cakes_win_and_as_many_cakes_score_alike_whenever_they_were_found():
    plans = finding(0, 1, 2), finding(0, 1), finding(1, 2), finding(0), finding(2)
    assert played(*plans)[1] == (CHERRY, CLEAN, CLEAN, PIE, PIE)


def test_one_miss_gets_the_pie_only_if_it_is_the_worst_and_somebody_did_better():
    assert played(finding(0, 1, 2), finding(1, 2))[1] == (CHERRY, PIE)
    assert played(finding(0, 1), finding(1, 2))[1] == (CLEAN, CLEAN)


def test_each_press_moves_a_face_on_except_while_the_covers_are_lifted_on_it():
    states, _prizes = played(lambda state, guest: True)
    assert [state.guests[0].place for state in states[:5]] == [None, 0, 1, 2, 0]
    assert (
        len({state.guests[0].place for state in states if state.is_serving and state.act == 1}) == 1
    )


def test_a_balloon_excuses_one_miss_and_wins_nothing():
    states, prizes = played(finding(1), finding(1), balloons=1)
    assert states[-1].guests[0].outcomes == (Outcome.EXCUSED, Outcome.CAKE, Outcome.MISS)
    assert prizes == (CLEAN, PIE)


def test_a_covered_cake_is_in_no_view_but_can_be_followed():
    for level, seed in product(LEVELS, range(COVERS)):
        states, _prizes = played(finding(), level=level, seed=seed)
        place = states[0].cake
        for view in map(RULES.view, states):
            if view.stage in (Stage.SHOW, Stage.OVER) or (
                view.move and view.move.trick is Trick.DASH
            ):
                assert view.cake == place
            else:
                assert view.cake is None
            if view.move and view.age == view.move.ticks - 1:
                place = view.move.end_of(place)
