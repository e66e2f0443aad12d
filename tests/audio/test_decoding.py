import pygame
import pytest
from pygame.mixer import Sound

from game.audio import decoding
from game.audio.cues import FOLDER, RATE

LONG_CLIPS = ["ambience/garden", "music/classic_tension", "voice/lesson_showdown_3"]


@pytest.fixture(autouse=True)
def mixer():
    pygame.mixer.init(RATE, allowedchanges=0)
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", LONG_CLIPS)
def test_a_long_clip_is_decoded_in_short_pieces_to_the_very_same_samples(name, monkeypatch):
    file, pieces, decoded = FOLDER / f"{name}.ogg", [], decoding._decoded
    monkeypatch.setattr(decoding, "Sound", lambda buffer: Sound(buffer=buffer))  # never the file
    monkeypatch.setattr(
        decoding, "_decoded", lambda data: pieces.append(decoded(data)) or pieces[-1]
    )
    assert decoding.decode(file).get_raw() == Sound(file).get_raw()
    assert max(map(len, pieces)) < 3 * RATE * 4


def test_a_damaged_clip_is_refused_as_by_pygame(tmp_path):
    data = (FOLDER / "ambience/garden.ogg").read_bytes()
    (tmp_path / "clip.ogg").write_bytes(data[:40] + bytes(10) + data[50:])
    with pytest.raises(pygame.error):
        decoding.decode(tmp_path / "clip.ogg")
