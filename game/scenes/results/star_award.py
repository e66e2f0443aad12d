"""The stars that a match has earned, given one by one."""

from enum import StrEnum

from game.audio.output import Audio
from game.graphics.canvas import Canvas
from game.ui.stars import draw_stars

_AT, _SIZE = (960, 660), 0.9  # where the medals would be
_FIRST_AFTER, _APART = 1.6, 0.7  # seconds
_LANDING, _STEP_SECONDS = (1.9, 1.6, 1.3, 0.9, 1.1), 0.04  # each stretch is a cached picture


class StarAward:
    def __init__(self, earned: int, sound: StrEnum, audio: Audio, calm: bool) -> None:
        self._earned, self._sound, self._audio, self._calm = earned, sound, audio, calm
        self._given, self._age = 0, _APART - _FIRST_AFTER

    def update(self, dt: float) -> None:
        self._age += dt
        if self._age >= _APART and self._given < self._earned:
            self._given, self._age = self._given + 1, 0
            self._audio.play(self._sound)

    def draw(self, canvas: Canvas) -> None:
        step = int(self._age / _STEP_SECONDS)
        is_landing = 0 <= step < len(_LANDING) and not self._calm
        draw_stars(canvas, self._given, _AT, _SIZE, _LANDING[step] if is_landing else 1)
