from unittest.mock import Mock

import pygame

from game.props.effects.confetti import Confetti
from tools.canvases import canvas_on, surface_of


def run(confetti, seconds):
    for _ in range(round(seconds * 30)):
        confetti.update(1 / 30)


def scraps_drawn(confetti):
    canvas = Mock(detail=1)
    confetti.draw(canvas)
    return canvas.stamp.call_count


def picture(seed):
    confetti = Confetti(seed)
    confetti.rain(True)
    run(confetti, 1)
    canvas = canvas_on(pygame.Surface((480, 270)), 0.25)
    confetti.draw(canvas)
    return pygame.image.tobytes(surface_of(canvas), "RGB")


def test_the_seed_decides_the_picture():
    assert picture(1) == picture(1) != picture(2)


def test_rain_falls_until_it_is_turned_off():
    confetti = Confetti(1)
    confetti.rain(True)
    run(confetti, 10)
    assert scraps_drawn(confetti) > 50
    confetti.rain(False)
    run(confetti, 10)
    assert scraps_drawn(confetti) == 0
