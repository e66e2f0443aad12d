"""The gag that cleans the faces between a Cup's rounds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pygame import Vector2

from game.audio.output import Audio, Effect
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, arc, smooth, wave
from game.props.comfort import Comfort
from game.props.kid import Feeling, Kid

_SECONDS = 1.1
_CLEAN_AT = 0.55  # of the way through


class _Cleaner(NamedTuple):
    draw: Callable[[Canvas, Kid, float], None]  # so far through, from 0 to 1
    sound: Effect
    feeling: Feeling


def _dog(canvas: Canvas, kid: Kid, through: float) -> None:
    below = 460 * (1 - smooth(min(1, 3 * arc(through))))
    mouth = kid.upright_face + Vector2(170, 70 + below) * kid.size
    if not below:
        angle = 10 * round(3 * wave(through - _CLEAN_AT, 0.34))  # each angle is a picture
        canvas.sprite("cleaners/tongue", mouth, kid.size * 1.2, angle=angle)
    canvas.sprite("cleaners/dog", mouth, kid.size * 0.8)


def _squeegee(canvas: Canvas, kid: Kid, through: float) -> None:
    at = kid.upright_face + Vector2(0, -330 + 680 * smooth(through)) * kid.size
    canvas.sprite("cleaners/squeegee", at, kid.size)


def _towel(canvas: Canvas, kid: Kid, through: float) -> None:
    below = 540 * (1 - smooth(min(1, 2 * arc(through))))
    at = kid.upright_face + Vector2(44 * wave(through, 0.34), below - 40) * kid.size
    canvas.sprite("cleaners/towel", at, kid.size * 1.1)


_CLEANERS = (
    _Cleaner(_dog, Effect.MUNCH, Feeling.LAUGH),
    _Cleaner(_squeegee, Effect.WIPE, Feeling.SHOCK),
    _Cleaner(_towel, Effect.WIPE, Feeling.SILLY),
)


class Wiping:
    """The cleaners take turns, one to a round."""

    def __init__(self, rounds_played: int, audio: Audio, comfort: Comfort) -> None:
        self._cleaner = _CLEANERS[(rounds_played - 1) % len(_CLEANERS)]
        self._audio, self._comfort = audio, comfort
        self._kids: list[Kid] = []
        self._through = 0.0

    def wipe(self, kids: Iterable[Kid]) -> Script:
        soapy = self._comfort.sponge
        self._kids = [kid for kid in kids if (kid.cream.hits if soapy else kid.cream.splats)]
        self._through = 0
        if self._kids:
            self._audio.play(self._cleaner.sound)
        for kid in self._kids:
            kid.feel(self._cleaner.feeling, _SECONDS)
        yield _SECONDS * _CLEAN_AT
        for kid in self._kids:
            kid.cream.wipe()
        yield _SECONDS * (1 - _CLEAN_AT)
        self._kids = []

    def update(self, dt: float) -> None:
        self._through = min(1, self._through + dt / _SECONDS)

    def draw(self, canvas: Canvas) -> None:
        for kid in self._kids:
            with canvas.clipped(kid.room.inflate(kid.room.width, 0)):
                through = _CLEAN_AT if self._comfort.reduced_motion else self._through
                self._cleaner.draw(canvas, kid, through)
