import pygame

from game.graphics.canvas import Canvas
from game.props.effects.confetti import MOST_SCRAPS, Confetti


def run(confetti, seconds):
    for _ in range(round(seconds * 30)):
        confetti.update(1 / 30)


def burst_picture(seed):
    confetti = Confetti(seed)
    confetti.burst((960, 900))
    run(confetti, 0.5)
    canvas = Canvas(pygame.Surface((480, 270)), 0.25)
    confetti.draw(canvas)
    return pygame.image.tobytes(canvas.surface, "RGB")


def test_the_seed_decides_the_picture():
    assert burst_picture(1) == burst_picture(1) != burst_picture(2)


def test_rain_falls_until_it_is_turned_off():
    confetti = Confetti(1)
    confetti.rain(True)
    run(confetti, 10)
    assert confetti.count > 50
    confetti.rain(False)
    run(confetti, 10)
    assert confetti.count == 0


def test_bursts_are_bounded():
    confetti = Confetti(1)
    for _ in range(20):
        confetti.burst((960, 900))
    assert confetti.count == MOST_SCRAPS
