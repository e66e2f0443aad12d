"""Going round the pie with keys, and pointing with a stick."""

import pygame
import pytest

from game.engine.setup import KIDS, Player, Setup
from game.input.devices import DIRECTIONS, Tilt
from game.kit.buttons.dial import Dial
from game.scenes.match.play import PlayScene


def start(couch, house=None):
    players = tuple(map(Player, KIDS[:4]))
    presenter = couch.start(Setup("contest", 1, players, house or {}))
    couch.until(lambda: presenter.cursors)
    return presenter


def aimed(presenter):
    return presenter.cursors[0].amount


def give_pad(couch, seat):
    pad = couch.plug()
    (couch.at(PlayScene)._controls.chairs[seat].device,) = couch.services.input.pads.devices
    return pad


@pytest.mark.parametrize(("key", "step"), [(pygame.KSCAN_RIGHT, 1), (pygame.KSCAN_LEFT, -1)])
def test_a_key_goes_round_and_round(couch, key, step):
    presenter = start(couch)
    count = presenter.show.tray.count
    for presses in range(1, 2 * count):
        couch.tap(key)
        assert aimed(presenter) == step * presses % count


def test_on_the_near_side_right_begins_by_going_right(couch):
    presenter = start(couch)
    couch.tap(pygame.KSCAN_DOWN)
    couch.tap(pygame.KSCAN_DOWN)
    tray, before = presenter.show.tray, aimed(presenter)
    couch.tap(pygame.KSCAN_RIGHT)
    assert tray.point(before).y > tray.centre.y
    assert tray.point(aimed(presenter)).x > tray.point(before).x


@pytest.mark.parametrize(("count", "presses"), [(7, 3), (13, 4), (25, 6)])
def test_any_slice_is_a_few_presses_from_any_other(count, presses):
    bearings = {slot: (slot + 0.5) * 360 / count - 90 for slot in range(count)}

    def reached(dial, slot, left):
        yield slot
        for way in DIRECTIONS if left else ():
            twin = Dial(**vars(dial))
            yield from reached(twin, twin.steered(bearings, slot, way, Tilt()), left - 1)

    for slot in bearings:
        assert set(reached(Dial(), slot, presses)) == set(bearings)


def test_a_stick_points_straight_at_each_slice_and_leaves_the_finger_there(couch):
    presenter, pad = start(couch), give_pad(couch, 0)
    count = presenter.show.tray.count
    for slot in (5 * turn % count for turn in range(1, count + 1)):
        pad.stick(presenter.show.tray.even_bearing(slot))
        couch.wait(0.7)
        pad.stick(0, reach=0)
        couch.wait(0.1)
        assert aimed(presenter) == slot


def test_a_cross_that_poses_as_a_stick_goes_slice_by_slice(couch):
    presenter, pad = start(couch), give_pad(couch, 0)
    for slot in (1, 2):
        for reach in (1, 0):
            pad.stick(0, reach)
            couch.wait(0.1)
        assert aimed(presenter) == slot


def test_an_adviser_in_beat_the_sock_points_with_a_stick_too(couch):
    presenter, pad = start(couch, {"together": True}), give_pad(couch, 1)
    pad.stick(presenter.show.tray.even_bearing(8))
    couch.wait(0.7)
    assert presenter.show.pointers.slots[1] == 8
