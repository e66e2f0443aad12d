import pygame
import pytest

from game.engine.flow import FlowState
from game.engine.setup import Level, Player, Setup
from game.input.devices import MOUSE
from game.scenes.results.podium import PodiumScene
from tools.couch import ENTER, SPACE, person_for

PIE = (*("blueberry", "apple", "cherry", "peach") * 3, "sock")
BILLY, ANNIE, JERRY = Player("billy"), Player("annie"), Player("jerry")


def start(couch, *players, together=True, family=()):
    setup = Setup("contest", 0, players, {"together": together}, deal={"pie": PIE})
    presenter = couch.start(setup, family)
    couch.until(lambda: presenter.flow.phase is FlowState.CHOOSING)
    return presenter


def test_a_waiting_players_button_points_round_the_pie_and_picks_nothing(couch):
    presenter = start(couch, BILLY, ANNIE)
    for _press in range(3):
        couch.tap(ENTER)
    assert presenter.show.pointers.slots == {1: 2}
    couch.key(ENTER, down=True)
    couch.wait(1)
    assert presenter.show.pointers.slots[1] > 4
    assert not presenter.match.steps


def test_the_pickers_key_and_arrows_are_the_pickers_even_when_shared(couch):
    presenter = start(
        couch, BILLY, ANNIE, family=[person_for(BILLY, key=0), person_for(ANNIE, key=0)]
    )
    couch.tap(pygame.KSCAN_DOWN)
    assert not presenter.show.pointers.slots
    couch.tap(SPACE)
    assert len(presenter.match.steps) == 1


def test_a_mouse_with_a_seat_points_and_does_not_pick_for_another(couch):
    presenter = start(couch, BILLY, ANNIE)
    presenter.context.seats[1]._chair.device = MOUSE
    couch.click(presenter.show.table.slot_area(7).center)
    assert (presenter.show.pointers.slots, presenter.match.steps) == ({1: 7}, [])


def test_a_bot_takes_the_slice_that_a_person_steers_to(couch):
    presenter = start(couch, Player("billy", Level.EASY), ANNIE)
    couch.tap(ENTER)
    couch.tap(pygame.KSCAN_LEFT)
    pointed = presenter.show.pointers.slots[1]
    assert pointed not in (0, presenter.match.ask(presenter.mode.bot, Level.EASY, 0).amount)
    couch.until(lambda: presenter.match.steps)
    assert presenter.match.steps[0].move.amount == pointed


def test_a_bot_points_out_a_persons_slice_once_it_has_been_shown(couch):
    presenter = start(couch, BILLY, ANNIE, Player("jerry", Level.HARD))
    couch.wait(2)
    assert not presenter.show.pointers.slots
    couch.click(presenter.show.table.slot_area(5).center)
    couch.until(lambda: presenter.show.view.seat == 1)
    couch.wait(2)
    assert presenter.show.pointers.slots == {2: 5}


@pytest.mark.parametrize(("seconds", "splats"), [(1, [0, 1, 0]), (2.6, [0, 0, 1])])
def test_the_winners_one_button_pies_whoever_is_in_the_sights(couch, seconds, splats):
    presenter = start(
        couch, Player("billy", options={"head_start": 2}), ANNIE, JERRY, together=False
    )
    couch.click(
        presenter.show.table.slot_area(presenter.match._state.pie.index("blueberry")).center
    )
    couch.until(lambda: presenter.show.prize.winner == 0)
    couch.tap(SPACE)  # too early
    couch.wait(seconds)
    couch.tap(SPACE)
    couch.reach(PodiumScene)
    assert [kid.cream.splats for kid in presenter.context.kids] == splats
    assert (presenter.match.standing.winners, len(presenter.match.steps)) == ((0,), 1)
