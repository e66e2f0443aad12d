"""The choice, with a child process that stands in for the check. tests/builds has real drivers."""

import subprocess
import sys
import time
from types import SimpleNamespace

import pygame
import pytest

from game.graphics import card_note, renderer_choice
from game.graphics.card_note import NOTE_NAME
from game.graphics.gpu_check import Verdict
from game.graphics.renderer_choice import RendererChoice
from game.storage.settings import Settings

CRASH, HANG = "os.abort()", "time.sleep(60)"


class Computer:
    """It is the window as well."""

    display = SimpleNamespace(description="whatever draws")

    def __init__(self, folder):
        self.folder, self.settings = folder, Settings()
        self.card, self.checks, self.on_gpu = exits_with(Verdict.GOOD), 0, False

    def use_gpu(self, wanted):
        self.on_gpu = wanted

    def launch(self, override=None):
        """Returns whether the first picture was the card's, and the choice once it is made."""
        choice = RendererChoice(self.settings, self.folder, override)
        first = self.on_gpu = choice.opens_on_gpu()
        self.settle(choice)
        return first, choice

    def settle(self, choice):
        choice.update(self)
        while not choice.decided:
            time.sleep(0.005)
            choice.update(self)


def exits_with(verdict):
    return f"os._exit({int(verdict)})"


@pytest.fixture
def computer(tmp_path, monkeypatch):
    computer, start = Computer(tmp_path), subprocess.Popen

    def start_check(_command, **options):
        computer.checks += 1
        script = f"import os, time; {computer.card}"
        return start([sys.executable, "-S", "-c", script], **options | {"cwd": tmp_path})

    monkeypatch.setattr(subprocess, "Popen", start_check)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(card_note.sdl, "display_names", lambda: ["0: A television"])
    monkeypatch.setattr(card_note.sdl, "opengl_renderer", lambda: "A good card")
    return computer


def test_auto_tries_a_good_card_behind_the_first_picture_once_and_then_opens_on_it(computer):
    for launch in range(3):
        first, choice = computer.launch()
        assert (first, computer.on_gpu, computer.checks) == (launch > 0, True, 1)
        choice.close()


@pytest.mark.parametrize("change", ["a week passes", "the driver is lost"])
@pytest.mark.parametrize("verdict", [Verdict.GOOD, Verdict.EMULATED])
def test_a_good_card_is_checked_again_while_it_draws(computer, monkeypatch, change, verdict):
    computer.launch()[1].close()
    computer.card = exits_with(verdict)
    if change == "a week passes":
        monkeypatch.setattr(card_note, "_LASTS", 0)
    else:
        monkeypatch.setattr(card_note.sdl, "opengl_renderer", lambda: "llvmpipe")
    first, choice = computer.launch()
    choice.close()
    assert (first, computer.on_gpu, computer.checks) == (True, verdict is Verdict.GOOD, 2)
    assert computer.launch()[0] == (verdict is Verdict.GOOD)


def test_a_good_card_that_kills_the_game_as_it_opens_is_not_taken_again(computer):
    computer.launch()[1].close()
    assert RendererChoice(computer.settings, computer.folder).opens_on_gpu()  # and there it dies
    assert (computer.launch()[0], computer.on_gpu) == (False, False)


def test_a_card_that_failed_in_mid_game_is_checked_before_its_next_use(computer, monkeypatch):
    monkeypatch.setattr(renderer_choice, "_TRIAL_SECONDS", -1)
    _first, choice = computer.launch()
    choice.update(computer)
    choice.give_up(computer, pygame.error("out of video memory"))
    choice.close()
    assert (computer.launch()[0], computer.checks) == (False, 2)


@pytest.mark.parametrize("card", [*map(exits_with, list(Verdict)[1:]), "os._exit(1)", CRASH])
def test_auto_refuses_any_other_card_in_silence_and_does_not_ask_again(computer, card):
    computer.card = card
    for _launch in range(2):
        _first, choice = computer.launch()
        assert (computer.on_gpu, choice.notices, computer.checks) == (False, [], 1)


def test_a_check_that_hangs_is_given_up(computer, monkeypatch):
    monkeypatch.setattr(renderer_choice, "_CHECK_SECONDS", 0.05)
    computer.card = HANG
    computer.launch()
    assert not computer.on_gpu


@pytest.mark.parametrize("change", ["a week passes", "another driver", "a damaged note"])
def test_a_refused_card_gets_another_chance(computer, monkeypatch, change):
    computer.card = CRASH
    computer.launch()
    computer.card, note = exits_with(Verdict.GOOD), computer.folder / NOTE_NAME
    if change == "a week passes":
        monkeypatch.setattr(card_note, "_LASTS", 0)
    elif change == "another driver":
        monkeypatch.setenv("MESA_LOADER_DRIVER_OVERRIDE", "iris")
    else:
        note.write_bytes(b"\xff\0")
    computer.launch()
    assert computer.on_gpu


def test_a_card_that_passes_and_then_kills_the_game_is_not_taken_again(computer):
    computer.launch()  # and it is never closed
    computer.launch()
    assert not computer.on_gpu


def test_a_kill_long_after_taking_the_card_is_not_blamed_on_it(computer, monkeypatch):
    monkeypatch.setattr(renderer_choice, "_TRIAL_SECONDS", -1)
    computer.launch()[1].update(computer)
    computer.launch()
    assert computer.on_gpu


def test_gpu_takes_an_emulated_card_from_the_first_picture(computer):
    computer.card = exits_with(Verdict.EMULATED)
    computer.launch()
    assert computer.launch("gpu")[0]


def test_gpu_says_so_when_the_card_cannot_be_used(computer):
    computer.card = CRASH
    _first, choice = computer.launch("gpu")
    assert not computer.on_gpu
    assert "graphics card" in choice.notices[0]


def test_cpu_starts_no_check(computer):
    computer.launch("cpu")
    assert (computer.on_gpu, computer.checks) == (False, 0)


def test_the_option_takes_effect_at_once_and_ends_an_override(computer):
    _first, choice = computer.launch("cpu")
    for option, on_gpu in (("gpu", True), ("cpu", False), ("auto", True)):
        computer.settings.renderer = option
        computer.settle(choice)
        assert computer.on_gpu == on_gpu
