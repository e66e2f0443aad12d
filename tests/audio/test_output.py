import os
import subprocess
import sys
import threading
import time

import pygame
import pytest

from game.audio.cues import FOLDER
from game.audio.mixer import Mixer
from game.audio.output import LONGEST_BACKLOG, Audio, Effect, Mood


@pytest.fixture
def audio():
    audio = Audio()
    yield audio
    audio.close()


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
    assert not audio.speaking
    assert not pygame.mixer.get_init()
    audio.start()
    assert until(audio, lambda: pygame.mixer.music.get_volume() == 0.5 and pygame.mixer.get_busy())


def test_speaking_is_true_at_once_and_ends_by_itself(audio):
    audio.start()
    ask_for_everything(audio)
    audio.say("go")
    assert audio.speaking
    assert until(audio, lambda: not audio.speaking)


def test_the_announcer_can_be_switched_off(audio):
    audio.start()
    audio.announcer = False
    audio.say("welcome")
    audio.play(Effect.FANFARE)
    assert until(audio, pygame.mixer.get_busy)
    assert not audio.speaking


def test_no_device_means_silence_and_no_complaint():
    script = (
        "from game.audio.output import Audio\n"
        "audio = Audio(); audio.start(); audio.say('go'); audio.update(1)\n"
        "print(audio.speaking); audio.close()"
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
    assert (run.returncode, run.stdout, run.stderr) == (0, "False\n", "")


@pytest.mark.filterwarnings("error")
def test_a_mixer_that_goes_away_leaves_silence(audio):
    audio.start()
    audio.play(Effect.FANFARE)
    assert until(audio, pygame.mixer.get_busy)
    pygame.mixer.quit()
    ask_for_everything(audio)
    assert until(audio, lambda: not audio.speaking)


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
