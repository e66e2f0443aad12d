"""A wave of cream that sweeps across between two screens."""

from pygame import FRect

from game.graphics.canvas import HEIGHT, SCREEN, WIDTH, Canvas
from game.graphics.motion import ease_in, ease_out
from game.graphics.palette import PAPER

_CLOSING, _OPENING = 0.17, 0.17
_CLOSED_AFTER = 0.8  # of the closing time
_MOST_HOLDS = 300  # frames
_WAVE = "menu/wipe"
_LOGO, _LOGO_SIZE = "menu/logo", 0.86  # as on the title, so that it is ready
ART = _WAVE, _LOGO
_EDGE = 130  # half the width of the drawn edge


class Curtain:
    def __init__(self) -> None:
        self._time = _CLOSING + _OPENING
        self._holds = 0

    @property
    def closing(self) -> bool:
        """The old picture is still on the canvas, and the new scene has yet to start."""
        return self._time < _CLOSING

    @property
    def moving(self) -> bool:
        return self._time < _CLOSING + _OPENING

    def sweep(self) -> None:
        if not self.closing:
            self._time, self._holds = 0, 0

    def hold(self) -> None:
        """If it has closed, it stays so for another frame, though not for ever."""
        if _CLOSING * _CLOSED_AFTER < self._time < _CLOSING and self._holds < _MOST_HOLDS:
            self._time = _CLOSING * _CLOSED_AFTER
            self._holds += 1

    def update(self, dt: float) -> None:
        self._time += dt

    def draw(self, canvas: Canvas, calm: bool) -> None:
        """With reduced motion nothing sweeps: the old picture holds, and is then cut away."""
        if calm or not self.moving:
            return
        if self.closing:
            progress = ease_out(min(1, self._time / _CLOSING / _CLOSED_AFTER))
        else:
            progress = ease_in((self._time - _CLOSING) / _OPENING)
        edge = progress * (WIDTH + 2 * _EDGE) - _EDGE
        behind = edge - _EDGE + 4 if self.closing else edge + _EDGE - 4
        sheet = FRect(0, 0, behind, HEIGHT) if self.closing else FRect(behind, 0, WIDTH, HEIGHT)
        if sheet.width > 0:
            draw_logo_sheet(canvas, sheet)
        canvas.sprite(_WAVE, (edge, HEIGHT / 2), stretch=(1 if self.closing else -1, 1))


def draw_logo_sheet(canvas: Canvas, area: FRect = SCREEN) -> None:
    canvas.fill(PAPER, area)
    with canvas.clipped(area):
        canvas.sprite(_LOGO, SCREEN.center, _LOGO_SIZE)
