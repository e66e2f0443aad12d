from game.engine.dice import Dice
from game.modes.rush.games.catch.rules import (
    END,
    LANE,
    LAST_TICK,
    Catch,
    CatchRules,
    Fall,
    Kind,
    Plate,
)
from game.modes.rush.short_game import Button, Terms

RULES, DICE = CatchRules(), Dice(1)


def after_landing(kind, plate, balloons=0, place=0):
    state = Catch(Terms(1, (balloons,)), (plate,), (Fall(kind, place, place, 1),))
    return RULES.tick(state, [Button()], DICE).plates[0]


def all_falls(level):
    state = RULES.start(Terms(level, (0,)), DICE)
    for _tick in range(LAST_TICK):
        state = RULES.tick(state, [Button()], DICE)
    return state.falls


def test_a_press_turns_a_plate_round_and_holding_does_no_more():
    state = RULES.start(Terms(1, (0, 0, 0)), DICE)
    buttons = [Button(), Button(down=True, pressed=True), Button(down=True)]
    left_alone, pressed, held = RULES.tick(state, buttons, DICE).plates
    assert pressed.place == -left_alone.place != 0
    assert held == left_alone


def test_a_plate_bounces_at_each_end():
    places = [Plate().after(ticks).place for ticks in range(100)]
    assert -END <= min(places) < 20 - END
    assert END - 20 < max(places) <= END


def test_twins_count_two_and_a_sock_knocks_two_off():
    kinds = Kind.CHERRY, Kind.TWINS, Kind.SOCK
    assert [after_landing(kind, Plate(cherries=3)).cherries for kind in kinds] == [4, 5, 1]


def test_balloons_widen_the_plate_and_each_lifts_one_sock():
    assert [after_landing(Kind.CHERRY, Plate(), n, LANE).cherries for n in (0, 3)] == [0, 1]
    once = after_landing(Kind.SOCK, Plate(cherries=3), balloons=1)
    twice = after_landing(Kind.SOCK, once, balloons=1)
    assert [(plate.cherries, plate.socks) for plate in (once, twice)] == [(3, 0), (1, 1)]


def test_twins_come_from_level_two_and_gusts_at_level_three():
    levels = [all_falls(level) for level in (1, 2, 3)]
    assert [any(x.kind is Kind.TWINS for x in falls) for falls in levels] == [False, True, True]
    assert [any(x.start != x.place for x in falls) for falls in levels] == [False, False, True]
