from itertools import product

from game.engine.dice import Dice
from game.modes.rush.games.cloche.rules import COVERS, ClocheRules, Stage, Trick
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, MOST_TICKS, Button, Terms

RULES = ClocheRules()


def chosen(*plans, level=1, balloons=0, seed=1):
    """Each plan gives the cover to take now, if any. Returns every state, and the prizes."""
    dice = Dice(seed)
    states = [RULES.start(Terms(level, (balloons,) * len(plans)), dice)]
    while (prizes := RULES.judge(state := states[-1])) is None:
        lit = state.light.choice_at(state.ticks)
        states.append(RULES.tick(state, [Button(pressed=p(state) == lit) for p in plans], dice))
    return states, prizes


def right(state):
    return state.cake


def next_door(state):
    return (state.cake + 1) % 2


def late(state):
    return state.cake if state.rounds_done else None


def test_the_cake_on_the_first_round_wins_and_a_wrong_cover_gets_the_pie():
    assert chosen(late, right, next_door)[1] == (Prize.CLEAN, Prize.CHERRY, Prize.PIE)


def test_a_choice_can_be_changed_and_then_has_no_star():
    states, _prizes = chosen(lambda state: (right if state.rounds_done else next_door)(state), late)
    assert states[-1].guests[0].outcomes == ((True, False), (True, False))


def test_only_the_last_cover_can_bring_a_pie():
    _states, prizes = chosen(lambda state: (right if state.act else next_door)(state), right)
    assert prizes == (Prize.CLEAN, Prize.CHERRY)


def test_a_balloon_carries_one_wrong_choice_to_the_cake():
    states, _prizes = chosen(next_door, balloons=1)
    assert states[-1].guests[0].outcomes == ((True, False), (False, False))


def test_a_covered_cake_is_in_no_view_but_can_be_followed():
    for level, seed in product(LEVELS, range(COVERS)):
        states, _prizes = chosen(late, level=level, seed=seed)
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
        assert states[-1].ticks <= MOST_TICKS
