import os
import subprocess
import sys
import threading
import time
from contextlib import suppress

import pygame
import pytest

from game.audio import output
from game.audio.cues import FOLDER
from game.audio.mixer import Mixer
from game.audio.output import LONGEST_BACKLOG, Audio, Effect, Mood
from game.system import sdl

VOICE = 0


@pytest.fixture
def audio(monkeypatch):
    monkeypatch.setattr(output, "WATCH_SECONDS", 0.02)
    monkeypatch.setattr(output, "SEARCH_SECONDS", 0.02)
    audio = Audio()
    yield audio
    audio.close()


def busy(channel):
    return pygame.mixer.Channel(channel).get_busy()


def tune_plays_at_half_volume():
    with suppress(pygame.error):  # between two devices
        return pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == 0.5


def ask_for_everything(audio):
    audio.set_volumes(0.5, 2, -1)
    audio.music("classic")
    audio.tension(7)
    audio.ambience("moon")
    for effect in Effect:
        audio.play(effect, step=99, pan=-3)
    audio.babble("billy", Mood.LAUGH)
    audio.babble("nobody", Mood.LAUGH)
    audio.say("go", "splat")
    audio.update(1 / 60)


def until(audio, condition):
    for _ in range(2000):
        if condition():
            return True
        audio.update(1 / 60)
        time.sleep(0.005)
    return False


def test_it_is_silent_until_started_and_then_catches_up(audio):
    ask_for_everything(audio)
    audio.tension(0)
    assert not pygame.mixer.get_init()
    audio.start()
    assert until(audio, lambda: tune_plays_at_half_volume() and pygame.mixer.get_busy())


@pytest.mark.parametrize("announcer", [True, False])
def test_the_announcer_speaks_unless_switched_off(audio, announcer):
    audio.start()
    audio.announcer = announcer
    audio.say("welcome")
    audio.play(Effect.FANFARE)
    assert until(audio, lambda: any(map(busy, range(1, pygame.mixer.get_num_channels()))))
    assert busy(VOICE) == announcer


def test_no_device_means_silence_and_no_complaint():
    script = (
        "from game.audio.output import Audio\n"
        "audio = Audio(); audio.start(); audio.say('go'); audio.update(1)\n"
        "import pygame; print(pygame.mixer.get_init()); audio.close()"
    )
    missing = {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no-such-card"}
    run = subprocess.run(
        [sys.executable, "-c", script],
        cwd=FOLDER.parent.parent,
        env=os.environ | missing,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, "None\n", "")


def start_the_tune(audio):
    audio.set_volumes(0.5, 1, 1)
    audio.music("menu")
    audio.start()


def test_a_device_that_arrives_after_the_launch_is_played_on(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-yet")
    start_the_tune(audio)
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert until(audio, tune_plays_at_half_volume)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a named pipe")
@pytest.mark.filterwarnings("error")
def test_when_the_device_stops_the_tune_moves_to_the_default(audio, monkeypatch, tmp_path):
    os.mkfifo(tmp_path / "cable")
    far_end = os.open(tmp_path / "cable", os.O_RDWR)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "cable"))
    start_the_tune(audio)
    assert pygame.mixer.get_driver() == "disk"
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    os.close(far_end)  # SDL takes a failed write for an unplugging
    assert until(
        audio, lambda: tune_plays_at_half_volume() and pygame.mixer.get_driver() == "dummy"
    )


def test_a_device_that_is_not_ready_at_first_is_tried_again(audio, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "later" / "tape"))
    start_the_tune(audio)
    (tmp_path / "later").mkdir()
    assert until(audio, tune_plays_at_half_volume)


def test_plugging_in_another_output_does_not_restart_the_tune(audio, monkeypatch):
    openings, init = [], pygame.mixer.init
    monkeypatch.setattr(pygame.mixer, "init", lambda *a, **k: openings.append(init(*a, **k)))
    start_the_tune(audio)
    assert until(audio, tune_plays_at_half_volume)
    monkeypatch.setattr(sdl.library(), "SDL_GetNumAudioDevices", lambda _recording: 2)
    time.sleep(0.3)
    assert len(openings) == 1


def test_a_device_that_hangs_holds_up_nothing_and_hoards_nothing(audio, monkeypatch):
    released, played = threading.Event(), []
    monkeypatch.setattr(Mixer, "play", lambda *_: played.append(released.wait(60)))
    audio.start()
    for _ in range(10 * LONGEST_BACKLOG):
        audio.play(Effect.POP)
    assert not played
    released.set()
    audio.close()
    assert 0 < len(played) <= LONGEST_BACKLOG + 1
