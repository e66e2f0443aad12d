from game.engine.dice import Dice
from game.modes.rush.games.granny.rules import GRACE_TICKS, Doing, GrannyRules
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import Button, Terms

RULES = GrannyRules()


def race(*habits, level=1, seed=1):
    """Each habit says from the state whether its button is down. Returns every state."""
    dice = Dice(seed)
    states = [RULES.start(Terms(level, (0,) * len(habits)), dice)]
    while RULES.judge(states[-1]) is None:
        states.append(RULES.tick(states[-1], [Button(wants(states[-1])) for wants in habits], dice))
    return states


def timid(state):
    return state.granny.doing in (Doing.KNITTING, Doing.DOZING)


def bold(state):
    return state.granny.doing is not Doing.STARING


def late_by(ticks):
    return lambda state: bold(state) or state.ticks + 1 < state.granny.since + ticks


def test_creeping_on_through_the_warning_wins():
    assert RULES.judge(race(timid, bold)[-1]) == (Prize.PIE, Prize.CHERRY)


def test_stopping_a_moment_late_is_forgiven_and_any_later_is_not():
    states = race(late_by(GRACE_TICKS), late_by(GRACE_TICKS + 1))
    caught = [any(state.sneakers[player].caught for state in states) for player in (0, 1)]
    assert caught == [False, True]


def test_whoever_is_caught_goes_back_and_then_carries_on():
    states = race(lambda state: True)
    when = next(state.ticks for state in states if state.sneakers[0].caught)
    before, *after = (state.sneakers[0].distance for state in states[when - 1 :])
    assert after[0] < before < max(after)


def test_every_stare_comes_after_a_whole_warning():
    for seed in range(10):
        states = race(timid, level=3, seed=seed)
        for since in {each.granny.since for each in states if each.granny.doing is Doing.STARING}:
            assert all(state.granny.warns for state in states[since - 16 : since])


def test_she_dozes_only_at_level_three():
    for level in (1, 2, 3):
        assert any(s.granny.doing is Doing.DOZING for s in race(timid, level=level)) == (level == 3)


def test_the_view_does_not_tell_when_she_will_turn():
    starts = {RULES.start(Terms(1, (0,)), Dice(seed)) for seed in range(8)}
    assert len(starts) > len({RULES.view(start) for start in starts}) == 1
