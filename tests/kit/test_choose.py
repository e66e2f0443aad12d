"""How presses become moves in games with turns."""

import pygame
import pytest

from game.engine.flow import FlowState
from game.engine.rules import Move
from game.engine.setup import KIDS, Player, Setup
from game.people.person import Crank
from tools.couch import ENTER, SPACE, person_for

BILLY, ANNIE = Player("billy"), Player("annie")
SAFE_FOURS = {"spins": (4, 4), "triggers": (12,)}


def start(couch, mode="classic", family=(), players=(BILLY, ANNIE)):
    deal = SAFE_FOURS if mode == "classic" else {}
    presenter = couch.start(Setup(mode, 1, players, deal=deal), family)
    ready(couch)
    return presenter


def ready(couch):
    couch.until(lambda: couch.presenter.flow.phase is FlowState.CHOOSING)
    couch.frame()


def press(couch, key=SPACE, times=1):
    for _time in range(times):
        couch.tap(key)
        ready(couch)


def verbs(couch):
    return [(step.move.seat, step.move.verb) for step in couch.presenter.match.steps]


def test_only_the_player_whose_turn_it_is_can_act(couch):
    presenter = start(couch)
    couch.tap(ENTER)
    assert verbs(couch) == []
    assert presenter.context.seats[1].kid.acting

    couch.tap(SPACE)
    assert verbs(couch) == [(0, "spin")]


def test_a_held_key_counts_once(couch):
    start(couch)
    couch.key(SPACE, down=True)
    couch.wait(10)
    assert verbs(couch) == [(0, "spin")]


def test_a_press_shows_in_the_next_frame(couch, tmp_path):
    def picture_after(*keys):
        start(couch)
        press(couch, times=2)
        couch.tap(*keys)
        return pygame.image.tobytes(couch.picture(), "RGB")

    assert picture_after() == picture_after()
    assert picture_after() != picture_after(SPACE)


@pytest.mark.parametrize("left", [pygame.KSCAN_LEFT, pygame.KSCAN_A])
def test_arrows_and_wasd_steer_to_a_partial_turn(couch, left):
    presenter = start(couch)
    press(couch)
    couch.tap(left)
    couch.tap(SPACE)
    assert presenter.match.steps[-1].move == Move(0, "declare", 3)


def test_the_mouse_picks_a_slice_for_a_player_on_the_keyboard(couch):
    presenter = start(couch, "contest")
    couch.click((960, 200))
    assert verbs(couch) == []

    wanted = Move(0, "pick", 7)
    couch.click(presenter.show.targets(presenter.match.moves(0))[wanted].center)
    assert presenter.match.steps[-1].move == wanted


@pytest.mark.parametrize("count", [2, 5, 8])
def test_steering_reaches_every_slice(couch, count):
    from game.input.devices import DIRECTIONS, SHARED_KEYS, Press
    from game.ui.steering import steered

    presenter = start(couch, "contest", players=tuple(map(Player, KIDS[:count])))
    areas = presenter.show.targets(presenter.match.moves(0))
    for first in areas:
        reached = {first}
        for _round in areas:
            reached |= {
                steered(areas, move, Press(way, SHARED_KEYS))
                for move in reached
                for way in DIRECTIONS
            }
        assert reached == set(presenter.match.moves(0))


def test_one_early_crank_is_kept_and_no_more(couch):
    start(couch)
    press(couch, times=2)
    for _press in range(3):
        couch.tap(SPACE)
    couch.wait(3)
    assert verbs(couch).count((0, "crank")) == 2


def test_an_early_crank_is_dropped_when_the_turn_changes(couch):
    start(couch, family=[person_for(BILLY, key=0), person_for(ANNIE, key=0)])
    press(couch, times=5)
    couch.tap(SPACE)
    couch.tap(SPACE)
    couch.wait(4)
    assert verbs(couch)[-1] == (0, "crank")


def test_mashing_a_shared_key_does_not_spend_the_next_turn(couch):
    start(couch, family=[person_for(BILLY, key=0), person_for(ANNIE, key=0)])
    for _frame in range(900):
        couch.tap(SPACE)
    assert verbs(couch) == [(0, "spin"), (0, "declare"), *[(0, "crank")] * 4]

    couch.wait(0.5)
    couch.tap(SPACE)
    assert verbs(couch)[-1] == (1, "spin")


def test_a_shared_key_cranks_for_all_of_its_seats_at_once(couch):
    jerry = Player("jerry")
    family = [person_for(BILLY, key=0), person_for(ANNIE, key=1), person_for(jerry, key=0)]
    start(couch, "chain", family, (BILLY, ANNIE, jerry))
    couch.tap(SPACE)
    assert verbs(couch) == [(0, "crank"), (2, "crank")]


def test_a_swallowed_press_can_be_made_again(couch):
    start(couch, "chain")
    couch.tap(SPACE)
    couch.wait(2)
    assert verbs(couch) == [(0, "crank")]
    couch.tap(ENTER)
    assert verbs(couch) == [(0, "crank"), (1, "crank")]


def test_a_dawdlers_click_is_made_for_them(couch):
    start(couch, "chain")
    couch.tap(SPACE)
    couch.wait(4.5)
    assert verbs(couch) == [(0, "crank"), (1, "crank")]


def test_cranking_by_holding_stops_when_the_key_is_let_go(couch):
    start(couch, family=[person_for(BILLY, crank=Crank.HOLD, key=0), person_for(ANNIE, key=1)])
    press(couch, times=2)
    couch.key(SPACE, down=True)
    couch.until(lambda: len(verbs(couch)) == 5, tries=200)
    couch.key(SPACE, down=False)
    couch.wait(3)
    assert verbs(couch).count((0, "crank")) == 3


def test_cranking_by_one_press_makes_the_whole_turn(couch):
    start(couch, family=[person_for(BILLY, crank=Crank.ONCE, key=0), person_for(ANNIE, key=1)])
    press(couch, times=2)
    couch.wait(2)
    assert verbs(couch).count((0, "crank")) == 0
    couch.tap(SPACE)
    couch.wait(6)
    assert verbs(couch)[2:] == [(0, "crank")] * 4


def test_scanning_offers_every_choice_to_one_switch(couch):
    presenter = start(couch, family=[person_for(BILLY, scan=True, key=0), person_for(ANNIE, key=1)])
    press(couch)
    offered = set()
    couch.on_frame = lambda: offered.add(presenter.show.aims.get(0))
    couch.wait(6)
    assert offered == set(presenter.match.moves(0))

    couch.until(lambda: presenter.show.aims[0].amount == 2, tries=600)
    couch.tap(SPACE)
    assert presenter.match.steps[-1].move == Move(0, "declare", 2)


def test_holding_cranks_in_each_round_of_a_chain_but_one_press_in_only_one(couch):
    family = [
        person_for(BILLY, crank=Crank.HOLD, key=0),
        person_for(ANNIE, crank=Crank.ONCE, key=1),
    ]
    match = couch.start(Setup("chain", 1, (BILLY, ANNIE), deal={"triggers": (9, 9)}), family).match
    couch.key(SPACE, down=True)
    couch.until(lambda: match.steps)
    couch.tap(ENTER)
    couch.until(lambda: len(match.steps) > 2)
    couch.wait(2)
    assert verbs(couch) == [(0, "crank"), (1, "crank"), (0, "crank")]
