"""A short run of the monkey. `python -m tools.monkey` makes the long one."""

import pygame
import pytest

from game.scenes.lobby.scene import LobbyScene
from game.scenes.title.credits import CreditsScene
from tools.alone import KINDS
from tools.monkey import Monkey


@pytest.fixture(autouse=True)
def no_events_left_over():
    yield
    pygame.event.clear()


def test_random_inputs_break_nothing_and_lead_nowhere_that_cannot_be_left(tmp_path):
    tally = Monkey(tmp_path, seed=1).run(3000)
    assert tally.inputs == 3000
    assert {"LobbyScene", "PickerScene", "OptionsScene"} <= set(tally.screens)
    assert tally.ways_home


def test_the_monkey_notices_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(LobbyScene, "draw", lambda scene, canvas: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Monkey(tmp_path, seed=1).run(3000)


@pytest.mark.parametrize("kind", KINDS)
def test_a_screen_that_cannot_be_left_is_noticed(couch, monkeypatch, kind):
    monkeypatch.setattr(CreditsScene, "back", lambda scene: None)
    couch.choose("credits")
    with pytest.raises(AssertionError, match="cannot get out"):
        kind(couch).go_home()
