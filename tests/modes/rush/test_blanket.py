from game.engine.dice import Dice
from game.modes.rush.games.blanket.rules import SUN, BlanketRules, Mark
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import Button, Terms

RULES, DICE = BlanketRules(), Dice(1)
CHERRY, CLEAN, PIE = Prize.CHERRY, Prize.CLEAN, Prize.PIE


def late_by(*ticks):
    """A player who lets go so late at each toss, or at all three."""
    return lambda state: (
        state.count_in.since
        <= state.ticks + 1
        < state.count_in.cue + (ticks * 3)[len(state.tosses)]
    )


def played(*players, balloons=None):
    state = RULES.start(Terms(1, balloons or (0,) * len(players)), DICE)
    buttons = [Button()] * len(players)
    while (prizes := RULES.judge(state)) is None:
        changes = [(was.down, wish(state)) for was, wish in zip(buttons, players, strict=True)]
        buttons = [Button(now, now and not was, was and not now) for was, now in changes]
        state = RULES.tick(state, buttons, DICE)
    return state, prizes


def test_all_who_are_late_together_still_reach_the_sun():
    state, prizes = played(late_by(6), late_by(7), late_by(8))
    assert state.height == SUN
    assert prizes == (CHERRY,) * 3


def test_three_stars_get_a_cherry_two_a_clean_face_and_fewer_the_trifle():
    state, prizes = played(late_by(0), late_by(0, 0, -8), late_by(0, 9, 9))
    assert state.tosses[-1].marks == (Mark.STAR, Mark.EARLY, Mark.LATE)
    assert prizes == (CHERRY, CLEAN, PIE)


def test_the_sun_gives_everybody_one_more_star():
    state, prizes = played(late_by(0), late_by(0), late_by(0, 0, 9), late_by(9, 9, 0))
    assert state.height == SUN
    assert prizes == (CHERRY, CHERRY, CHERRY, CLEAN)


def test_one_who_mashes_holds_on_or_never_joins_in_spoils_it_for_nobody_else():
    for habit in (lambda state: state.ticks % 8 < 4, lambda state: True, lambda state: False):
        state, prizes = played(late_by(0), habit)
        assert state.height == SUN
        assert prizes == (CHERRY, PIE)


def test_a_perfect_toss_makes_up_for_a_flop():
    state, _prizes = played(late_by(0), late_by(9, 0, 0))
    assert [toss.height for toss in state.tosses] == [0, 2, SUN]


def test_balloons_widen_the_moment():
    state, _prizes = played(late_by(0), late_by(0), late_by(7), late_by(-7), balloons=(0, 0, 3, 0))
    assert [state.stars(player) for player in range(4)] == [3, 3, 3, 0]
