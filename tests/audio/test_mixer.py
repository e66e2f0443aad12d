import pygame
import pytest

from game.audio.cues import FOLDER, RATE, Effect, Mood
from game.audio.mixer import DUCKED, TUNE_AT_FULL_TENSION, Mixer

VOICE, STEM, ROOM = range(3)


@pytest.fixture
def mixer():
    pygame.mixer.init(RATE, allowedchanges=0)
    yield Mixer(FOLDER)
    pygame.mixer.quit()


def run(mixer, seconds):
    for _ in range(round(seconds * 60)):
        mixer.update(1 / 60)


def sound_on(channel):
    return pygame.mixer.Channel(channel).get_sound()


def sounding():
    return [sound for each in range(pygame.mixer.get_num_channels()) if (sound := sound_on(each))]


def file_of(name):
    return pygame.mixer.Sound(FOLDER / f"{name}.ogg").get_raw()


def about(gain):
    return pytest.approx(gain, abs=0.01)


def test_music_ducks_under_the_voice_and_comes_back(mixer):
    mixer.music("menu")
    mixer.say(("lesson_classic_3",))
    run(mixer, 0.2)
    assert pygame.mixer.music.get_volume() == about(DUCKED)
    mixer.say(())
    run(mixer, 1)
    assert pygame.mixer.music.get_volume() == 1
    assert mixer.settled


def test_a_muted_voice_ducks_nothing(mixer):
    mixer.set_volumes(0.5, 1, 0)
    mixer.music("menu")
    mixer.say(("lesson_classic_3",))
    run(mixer, 0.2)
    assert pygame.mixer.music.get_volume() == 0.5


def test_clips_follow_in_order_past_a_missing_one(mixer):
    mixer.say(("lesson_chain_3", "no_such_clip", "lesson_chain_2"))
    for clip in ("lesson_chain_3", "lesson_chain_2"):
        assert sound_on(VOICE).get_raw() == file_of(f"voice/{clip}")
        pygame.mixer.Channel(VOICE).stop()
        mixer.update(0)
    assert sound_on(VOICE) is None


def test_tension_brings_in_the_stem_and_a_new_tune_drops_it(mixer):
    mixer.music("classic")
    mixer.tension(1)
    run(mixer, 1)
    assert sound_on(STEM).get_volume() == 1
    assert pygame.mixer.music.get_volume() == about(TUNE_AT_FULL_TENSION)
    mixer.music("chain")
    run(mixer, 1)
    assert sound_on(STEM).get_raw() == file_of("music/chain_tension")
    assert sound_on(STEM).get_volume() == 0


def test_the_same_tune_keeps_playing_and_none_stops_it(mixer):
    mixer.music("classic")
    run(mixer, 1)
    stem = sound_on(STEM)
    mixer.music("classic")
    run(mixer, 1)
    assert sound_on(STEM) is stem
    mixer.music(None)
    run(mixer, 1)
    assert not pygame.mixer.music.get_busy()
    assert not sounding()


def test_ambience_follows_the_effects_volume(mixer):
    mixer.ambience("moon")
    run(mixer, 2)
    mixer.set_volumes(1, 0.25, 1)
    assert sound_on(ROOM).get_volume() == 0.25


def test_an_effect_never_repeats_a_take(mixer):
    last = None
    for _ in range(20):
        mixer.play(Effect.FANFARE, 0, 0)
        (take,) = sounding()
        assert take is not last
        last = take
        pygame.mixer.stop()
        run(mixer, 0.1)


def test_eight_splats_at_once_are_one_splat(mixer):
    for _ in range(8):
        mixer.play(Effect.SPLAT, 0, 0)
    assert len(sounding()) == 1


def test_each_voice_in_a_crowd_is_quieter(mixer):
    for kid in ("billy", "annie", "jerry"):
        mixer.babble(kid, Mood.LAUGH)
    first, second, third = (sound.get_volume() for sound in sounding())
    assert first > second > third > 0


def test_missing_and_broken_files_are_silent(mixer, tmp_path):
    for name in ("effects/pop-1", "music/menu", "voice/go"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / f"{name}.ogg").write_text("not a sound")
    broken = Mixer(tmp_path)
    broken.music("menu")
    broken.ambience("kitchen")
    broken.play(Effect.POP, 0, 0)
    broken.play(Effect.SPLAT, 0, 0)
    broken.babble("billy", Mood.YUM)
    broken.say(("go",))
    run(broken, 2)
    assert broken.settled
    assert not sounding()
