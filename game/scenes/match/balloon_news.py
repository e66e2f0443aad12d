"""Who has gained or lost a balloon, shown for a moment before their match opens."""

from collections.abc import Mapping

from pygame import Vector2

from game.audio.output import Effect
from game.engine.setup import Player
from game.graphics.canvas import SAFE, Canvas, scaled
from game.graphics.motion import smooth
from game.graphics.palette import INK, KID_COLOURS, PAPER
from game.people.fair_play import BALLOONS
from game.props.kid import draw_portrait
from game.props.room import Room
from game.scenes.services import Services
from game.system.language import _
from game.ui.layout import centred, spread

_SECONDS = 2.0
_FLIGHT_FROM, _FLIGHT_SECONDS = 0.5, 1.0  # once the curtain is open
_MIDDLE, _GAP = (960, 660), 12
# From the middle of a card of full size.
_CARD, _SKY = centred((0, 0), (400, 580)), centred((0, -180), (368, 188))
_FACE, _SIGN = Vector2(0, 78), Vector2(0, 236)
_FACE_SIZE, _SIGN_SIZE, _BALLOON_SIZE, _BALLOONS_APART = 0.5, 100, 1.3, 112
_ADRIFT = 210
_TITLE = centred((960, 110), (700, 110))


class BalloonNews:
    def __init__(self, services: Services, changes: Mapping[Player, int]) -> None:
        self._services, self._changes = services, changes
        self._room, self._time = Room(pies=0), 0.0

    @property
    def showing(self) -> bool:
        return bool(self._changes) and self._time < _SECONDS

    def update(self, dt: float) -> None:
        if self._time < _FLIGHT_FROM <= self._time + dt:
            self._services.audio.play(Effect.POP)
        self._time += dt

    def draw(self, canvas: Canvas) -> None:
        self._room.draw(canvas)
        canvas.panel(_TITLE, PAPER, INK, radius=55)
        canvas.text(_("Fair play"), _TITLE.center, 64, width=_TITLE.width - 60)
        size = 1 if len(self._changes) * (_CARD.width + _GAP) <= SAFE.width else 0.5
        places = spread(_MIDDLE, len(self._changes), _CARD.width * size + _GAP)
        for at, (player, change) in zip(places, self._changes.items(), strict=True):
            card, sky = (scaled(area, size).move(at) for area in (_CARD, _SKY))
            canvas.panel(card, KID_COLOURS[player.kid], INK, radius=44 * size)
            canvas.panel(sky, PAPER, INK, radius=32 * size, rim=3)
            draw_portrait(canvas, player, at + _FACE * size, _FACE_SIZE * size)
            canvas.text(f"{change:+}", at + _SIGN * size, round(_SIGN_SIZE * size))
            self._draw_balloons(canvas, Vector2(sky.center), BALLOONS.of(player), change, size)

    def _draw_balloons(
        self, canvas: Canvas, at: Vector2, count: int, change: int, size: float
    ) -> None:
        """Beside those that stay, a new one comes down, or a lost one floats off."""
        flown = smooth(max(0, min(1, (self._time - _FLIGHT_FROM) / _FLIGHT_SECONDS)))
        if self._services.settings.reduced_motion:
            flown = 1
        staying, most = sorted((count, count - change))
        for number, place in enumerate(spread(at, most, _BALLOONS_APART * size)):
            adrift = 0 if number < staying else flown if change < 0 else 1 - flown
            at_now = place - Vector2(0, _ADRIFT * size * adrift)
            canvas.sprite("icon/balloon", at_now, _BALLOON_SIZE * size)
