from game.engine.dice import Dice
from game.modes.rush.games.catch.rules import LAST_TICK, Bowl, Catch, CatchRules, Fall, Kind
from game.modes.rush.short_game import Button, Terms

RULES, DICE = CatchRules(), Dice(1)


def after_landing(kind, bowl, side=1):
    state = Catch(Terms(1, (bowl.balloons,)), (bowl,), (Fall(kind, side, 1),))
    return RULES.tick(state, [Button()], DICE).bowls[0]


def all_falls(level):
    state = RULES.start(Terms(level, (0,)), DICE)
    for _tick in range(LAST_TICK):
        state = RULES.tick(state, [Button()], DICE)
    return state.falls


def test_a_press_swings_a_bowl_across_and_holding_does_no_more():
    state = RULES.start(Terms(1, (0, 0, 0)), DICE)
    buttons = [Button(), Button(down=True, pressed=True), Button(down=True)]
    left_alone, pressed, held = RULES.tick(state, buttons, DICE).bowls
    assert pressed.side == -left_alone.side == -held.side


def test_twins_count_two_and_a_sock_knocks_two_out():
    kinds = Kind.CHERRY, Kind.TWINS, Kind.SOCK
    assert [after_landing(kind, Bowl(1, cherries=3)).cherries for kind in kinds] == [4, 5, 1]


def test_a_balloon_lifts_one_sock_or_fetches_one_cherry():
    lifted = after_landing(Kind.SOCK, Bowl(1, balloons=2, cherries=3))
    fetched = after_landing(Kind.CHERRY, lifted, side=-1)
    missed = after_landing(Kind.CHERRY, fetched, side=-1)
    assert [(bowl.cherries, bowl.socks) for bowl in (lifted, fetched, missed)] == [
        (3, 0),
        (4, 0),
        (4, 0),
    ]


def test_twins_come_from_level_two_and_gusts_at_level_three():
    levels = [all_falls(level) for level in (1, 2, 3)]
    assert [any(x.kind is Kind.TWINS for x in falls) for falls in levels] == [False, True, True]
    assert [any(x.is_blown for x in falls) for falls in levels] == [False, False, True]
