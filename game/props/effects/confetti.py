"""Paper confetti for the podium."""

import math
from dataclasses import dataclass
from functools import partial
from random import Random

from pygame import FRect, Vector2

from game.graphics import art
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.picture import Picture

_COLOURS = (  # front and back
    ("#ff5d9e", "#cf3577"),
    ("#3cc3f7", "#1b8fc9"),
    ("#ffd23f", "#e5a019"),
    ("#55d982", "#2aa45a"),
    ("#a979f7", "#7a49d1"),
    ("#ff8a47", "#d95f21"),
)
_OUTLINES = (
    "M-13 -8Q0 -12 13 -8V8Q0 4 -13 8Z",
    "M0 -15L4 -5L15 -5L7 3L9 13L0 7L-9 13L-7 3L-15 -5L-4 -5Z",
)
_POSES = 12  # in one tumble
_RAIN_A_SECOND = 22
_DRAG = 2.6
_MARGIN = 30


@dataclass
class _Scrap:
    at: Vector2
    velocity: Vector2
    colour: int
    fall: float  # its speed once the air has slowed it
    tumble: float  # in turns
    tumble_speed: float


class Confetti:
    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed)
        self._scraps: list[_Scrap] = []
        self._raining = False
        self._due = 0.0

    def rain(self, on: bool) -> None:
        self._raining = on

    def update(self, dt: float) -> None:
        self._due += _RAIN_A_SECOND * dt * self._raining
        while self._due >= 1:
            self._due -= 1
            self._add(Vector2(self._random.uniform(0, WIDTH), -_MARGIN), Vector2(0, 200))
        slowing = 1 - math.exp(-_DRAG * dt)
        for scrap in self._scraps:
            scrap.tumble += scrap.tumble_speed * dt
            flutter = 130 * math.sin(scrap.tumble * math.pi), scrap.fall
            scrap.velocity = scrap.velocity.lerp(flutter, slowing)
            scrap.at += scrap.velocity * dt
        self._scraps = [scrap for scrap in self._scraps if scrap.at.y < HEIGHT + _MARGIN]

    def draw(self, canvas: Canvas) -> None:
        for scrap in self._scraps:
            if canvas.detail >= 1 or scrap.colour % 2:
                look = scrap.colour, int(scrap.tumble * _POSES) % _POSES
                picture = canvas.remember(("confetti", look), partial(_pose, *look, canvas.scale))
                canvas.stamp(picture, scrap.at)

    def _add(self, at: Vector2, velocity: Vector2) -> None:
        uniform, colour = self._random.uniform, self._random.randrange(len(_COLOURS))
        self._scraps.append(
            _Scrap(at, velocity, colour, uniform(170, 290), uniform(0, 2), uniform(0.8, 1.4))
        )


def _pose(colour: int, pose: int, scale: float) -> Picture:
    turn = (pose + 0.5) / _POSES
    facing = math.cos(turn * math.tau)
    front, back = _COLOURS[colour]
    scrap = (
        f'<path transform="rotate({360 * turn + 40 * colour:.0f}) scale(1 {abs(facing):.2f})" '
        f'd="{_OUTLINES[colour % 3 == 2]}" fill="{front if facing > 0 else back}" '
        f'stroke="{back}" stroke-width="2" stroke-linejoin="round"/>'
    )
    return art.rasterise(FRect(-17, -17, 34, 34), scrap, scale)
