"""Who has gained or lost a balloon, shown for a moment before their match opens."""

from collections.abc import Mapping

from pygame import Vector2

from game.audio.output import Effect
from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.motion import smooth
from game.graphics.palette import INK, KID_COLOURS
from game.props.kid import draw_portrait
from game.scenes.services import Services
from game.ui.layout import centred, spread

_SECONDS = 1.6
_MIDDLE, _CARD, _PITCH = (960, 520), (204, 340), 214
_FACE, _SIGN = Vector2(0, 84), Vector2(-52, -64)
_FACE_SIZE = 0.34
_HELD, _ADRIFT = Vector2(40, -50), Vector2(40, -210)


class BalloonNews:
    def __init__(self, services: Services, changes: Mapping[Player, int]) -> None:
        self._services, self._changes = services, changes
        self._time = 0.0

    @property
    def showing(self) -> bool:
        return bool(self._changes) and self._time < _SECONDS

    def update(self, dt: float) -> None:
        if not self._time:
            self._services.audio.play(Effect.POP)
        self._time += dt

    def draw(self, canvas: Canvas) -> None:
        """A new balloon comes down to its owner, and a lost one floats off."""
        progress = smooth(self._time / _SECONDS) * (not self._services.settings.reduced_motion)
        places = spread(_MIDDLE, len(self._changes), _PITCH)
        for at, (player, change) in zip(places, self._changes.items(), strict=True):
            canvas.panel(centred(at, _CARD), KID_COLOURS[player.kid], INK, radius=44)
            draw_portrait(canvas, player, at + _FACE, _FACE_SIZE)
            canvas.text(f"{change:+}", at + _SIGN, 72)
            adrift = progress if change < 0 else (1 - progress) * bool(progress)
            canvas.sprite("icon/balloon", at + _HELD.lerp(_ADRIFT, adrift), 1)
