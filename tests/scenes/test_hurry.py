"""Nobody waits long for bots."""

import pygame
import pytest
from pygame import FRect

from game.engine.rules import Move
from game.engine.setup import FLAVOURS, KIDS, Level, Player, Setup
from game.graphics.pacing import STEP
from game.props.pie import fruit_sprite
from tools.couch import ENTER, SPACE

FRUIT = {fruit_sprite(flavour) for flavour in (*FLAVOURS.values(), "sock")}
FIVES = {"spins": (5,) * 20, "triggers": (12,) * 9}


def start(couch, mode, people=1, bots=7, seed=1, **details):
    levels = [None] * people + [Level.NORMAL] * bots
    players = tuple(Player(kid, level) for kid, level in zip(KIDS, levels, strict=False))
    return couch.start(Setup(mode, seed, players, **details))


def play_until_turn(couch, turn):
    """The people press whenever they can, until so many turns have been seen."""
    presenter = couch.presenter
    while presenter.revealed.turns < turn:
        movers = [seat for seat, at in enumerate(presenter.context.seats) if at.button]
        couch.tap(*(couch.settings.keys[seat] for seat in movers if presenter.flow.moves(seat)))


def seconds_until(couch, done, doing=None):
    frames = []
    couch.until(done, lambda: frames.append((doing or couch.frame)()))
    return len(frames) * STEP


@pytest.mark.parametrize(("bots", "calm"), [(1, True), (7, False)])
@pytest.mark.parametrize(("mode", "deal"), [("classic", FIVES), ("contest", {})])
def test_someone_alone_has_their_turn_again_within_five_seconds(couch, mode, deal, bots, calm):
    couch.settings.reduced_motion, couch.settings.reveal_seconds = calm, 6
    presenter = start(couch, mode, bots=bots, deal=deal)
    play_until_turn(couch, 1)
    assert 2 < seconds_until(couch, lambda: presenter.flow.moves(0)) <= 5
    assert presenter.context.caption.text.startswith("Your turn, Billy!")


@pytest.mark.parametrize("bots", [2, 5])
def test_someone_alone_who_is_out_sees_the_winner_within_five_seconds(couch, bots):
    presenter = start(couch, "chain", bots=bots, deal={"triggers": (1, *[12] * bots)})
    play_until_turn(couch, 1)
    assert seconds_until(couch, lambda: presenter.show.view.over) <= 5
    assert seconds_until(couch, lambda: presenter.over) > 1.5, "the cheering is not hurried"


def test_a_press_hurries_the_bots_and_changes_nothing_that_they_do(couch):
    def wait_for_bots(key):
        presenter = start(couch, "classic", people=2, bots=2)
        play_until_turn(couch, 2)
        couch.tap(key)
        return seconds_until(couch, lambda: presenter.flow.moves(0)), presenter.match.record

    (slow, record), (quick, hurried) = wait_for_bots(pygame.KSCAN_M), wait_for_bots(ENTER)
    assert quick < slow / 2.5
    assert record == hurried


@pytest.mark.parametrize("mode", ["classic", "chain"])
def test_a_turn_with_a_person_in_it_is_never_hurried(couch, mode):
    presenter, paces = start(couch, mode), set()
    while not presenter.revealed.turns:
        paces.add(presenter.context.pace)
        couch.tap(SPACE)
    assert paces == {1}


def test_the_pace_does_not_tell_a_hit_from_a_safe_click(couch):
    def paces(trigger):
        presenter = start(couch, "classic", bots=1, deal={"spins": (1, 5), "triggers": (trigger,)})
        play_until_turn(couch, 1)
        couch.until(lambda: presenter.show.toy.clicks == 2)
        return [couch.frame() or presenter.context.pace for _frame in range(8)]

    assert paces(2) == paces(12)


def test_a_masher_gets_a_moment_to_stop_before_their_own_pick(couch):
    presenter = start(couch, "contest", bots=2)
    play_until_turn(couch, 1)

    def mash():
        couch.tap(SPACE)
        couch.wait(0.2)

    couch.until(lambda: presenter.show.view.turns == 3, mash)
    for _press in range(3):
        mash()
    assert presenter.flow.moves(0)
    couch.until(lambda: not presenter.flow.moves(0), mash, tries=4)


def test_a_chance_to_dive_is_not_hurried_away(couch):
    presenter = start(couch, "classic", house={"dive": True}, deal=FIVES)
    play_until_turn(couch, 1)
    couch.until(lambda: presenter.flow.moves(0))
    couch.wait(1)
    couch.tap(SPACE)
    assert presenter.match.steps[-1].move == Move(0, "dive")


def test_pointing_for_a_bot_slows_it_down_until_the_pointer_is_left_alone(couch):
    presenter = start(couch, "contest", bots=3, house={"together": True})
    play_until_turn(couch, 1)
    couch.until(lambda: presenter.context.hurried)
    couch.tap(SPACE)
    couch.wait(2)
    assert presenter.context.pace == 1
    assert seconds_until(couch, lambda: presenter.flow.moves(0)) <= 6


def test_hurried_slices_keep_their_fruit_on_show_for_a_while(couch, drawn):
    def fruit_on_the_pie():
        pie = FRect(0, 0, 800, 260).move_to(center=presenter.show.tray.centre)
        return sorted(name for name, at in drawn(couch) if name in FRUIT and pie.collidepoint(at))

    presenter = start(couch, "contest", seed=2)
    play_until_turn(couch, 1)
    couch.until(lambda: presenter.flow.moves(0))
    match = presenter.match
    slots = {step.move.amount for step in match.steps[1:]}
    seen = [fruit_sprite(match.view.shown[slot]) for slot in slots if match.view.occupied[slot]]
    couch.wait(len(seen) * couch.settings.reveal_seconds)
    assert len(seen) > 2
    assert fruit_on_the_pie() == sorted(seen)
    couch.wait(5 * couch.settings.reveal_seconds)
    assert not fruit_on_the_pie()
