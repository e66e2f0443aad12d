import io
import random

import pygame
import pytest
from PIL import Image, ImageSequence

from game.graphics.gif import GifWriter

SIZE = 160, 90


def written(surfaces, most_bytes):
    writer = GifWriter(SIZE, len(surfaces), most_bytes)
    for surface in surfaces:
        writer.add(surface, 0.05).result()
    return writer.whole()


def test_it_loops_and_each_frame_is_what_was_drawn():
    surfaces = [pygame.Surface(SIZE) for _frame in range(4)]
    for number, surface in enumerate(surfaces):
        surface.fill("#3060c0")
        surface.fill("#f0d020", (40 * number, 0, 40, 90))
    gif = Image.open(io.BytesIO(written(surfaces, 100_000)))
    assert (gif.info["loop"], gif.n_frames) == (0, 4)
    for surface, frame in zip(surfaces, ImageSequence.Iterator(gif), strict=True):
        for at in ((x, 45) for x in range(20, 160, 40)):
            assert frame.convert("RGB").getpixel(at) == pytest.approx(surface.get_at(at)[:3], abs=4)


def test_even_noise_stays_within_the_size_and_takes_as_long():
    noise = [pygame.image.frombytes(random.randbytes(3 * 160 * 90), SIZE, "RGB") for _ in range(20)]
    data = written(noise, 150_000)
    durations = [f.info["duration"] for f in ImageSequence.Iterator(Image.open(io.BytesIO(data)))]
    assert len(data) <= 150_000 < len(written(noise, 10**6))
    assert (len(durations) > 3, sum(durations)) == (True, 20 * 50)
