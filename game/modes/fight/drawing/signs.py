"""The signs over players' heads: their button if they seem unsure, and how to steer and dash."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.engine.real_time import TICKS_A_SECOND
from game.graphics.canvas import SAFE, Canvas
from game.input.devices import Button
from game.kit.context import ShowContext
from game.modes.fight.drawing import steering_signs
from game.modes.fight.drawing.screen import Screen
from game.modes.fight.drawing.traces import Traces
from game.modes.fight.play.state import FightView, Format
from game.ui.layout import UNDER_CAPTION, centred
from game.ui.prompt import prompt_width

_ABOVE, _BELOW = 140, 310  # the face, at full size
_ABOVE_THE_ARROW = 235  # in a practice, where it has to be watched as it points at the targets
_LOWEST = SAFE.bottom - 50
_MOST_WITH_ROOM = 4  # in a practice, where all stand in one line
_BUTTON_SIZE, _TICK_SIZE, _TICK_WIDTH = 0.7, 0.8, 100
_GAP = 10
_HEIGHT, _FACE_WIDTH = 160, 90  # with the height of a face, and its width
_IDLE_TICKS = 6 * TICKS_A_SECOND  # without a move, and a player is shown their button again
_UNSURE_TICKS = 45  # likewise, in practice
_REMINDER_TICKS = 3 * TICKS_A_SECOND  # of which keys are whose, as a match starts


class _Sign(NamedTuple):
    width: float
    draw: Callable[[Vector2], None]


class Signs:
    def __init__(
        self, context: ShowContext, screen: Screen, traces: Traces, view: FightView
    ) -> None:
        self._context, self._screen, self._traces, self._view = context, screen, traces, view
        self._active_at = [-_IDLE_TICKS] * len(view.stools)
        self._have_dashed: set[int] = set()

    def show(self, view: FightView) -> None:
        self._view = view
        for seat, (pitcher, driver) in enumerate(zip(view.pitchers, view.drivers, strict=True)):
            if pitcher.down or driver.steer or driver.gone or view.round_ticks < 0 or view.vote:
                self._active_at[seat] = view.ticks
            if driver.has_stick and driver.is_dashing:
                self._have_dashed.add(seat)

    def draw(self, canvas: Canvas, behind: bool) -> None:
        """A player's signs stand in a row. One that would lie on a face goes behind the kids."""
        seats, size = self._context.seats, self._screen.size
        is_practice = self._view.terms.format is Format.PRACTICE
        is_crowded = is_practice and len(seats) > _MOST_WITH_ROOM
        above = _ABOVE_THE_ARROW if is_practice else _ABOVE
        for seat, chair in enumerate(seats):
            if not chair.button or self._view.drivers[seat].gone:
                continue
            (x, y), offer = chair.kid.face, self._offer(canvas, seat)
            row = self._button_sign(canvas, seat, chair.button)
            over, under = y - above * size, min(_LOWEST, y + _BELOW * size)
            if is_practice and over < UNDER_CAPTION.centery:  # the lesson's words are there
                self._draw_row(row + offer, x, under, behind)
            elif is_crowded:
                self._draw_row(offer, x, under, behind)
                self._draw_row(row, x, over, behind)
            else:
                self._draw_row(row + offer, x, over, behind)

    def _draw_row(self, signs: list[_Sign], x: float, y: float, behind: bool) -> None:
        width = sum(sign.width + _GAP for sign in signs)
        left = max(SAFE.left, min(SAFE.right - width, x - width / 2))
        for sign in signs:
            at = Vector2(left + (sign.width + _GAP) / 2, y)
            left += sign.width + _GAP
            room = centred(at, (sign.width + _FACE_WIDTH, _HEIGHT))
            on_a_face = any(room.collidepoint(kid.face) for kid in self._context.kids)
            if behind == on_a_face and not self._traces.has_points_near(at):
                sign.draw(at)

    def _button_sign(self, canvas: Canvas, seat: int, button: Button) -> list[_Sign]:
        """For someone who is not playing; in practice, until they earn a tick."""
        view, is_practice = self._view, self._view.terms.format is Format.PRACTICE
        if is_practice and view.points[seat]:
            return [_Sign(_TICK_WIDTH, partial(canvas.sprite, "icon/yes", size=_TICK_SIZE))]
        if view.ticks - self._active_at[seat] < (_UNSURE_TICKS if is_practice else _IDLE_TICKS):
            return []
        draw = partial(self._context.prompt, canvas, seat, size=_BUTTON_SIZE)
        return [_Sign(prompt_width(button, _BUTTON_SIZE), draw)]

    def _offer(self, canvas: Canvas, seat: int) -> list[_Sign]:
        """What to steer with, until they have; then what to dash with, until they have."""
        view, context = self._view, self._context
        is_practice = view.terms.format is Format.PRACTICE
        if seat in self._have_dashed or not (is_practice or view.ticks < _REMINDER_TICKS):
            return []
        steering = context.seats[seat].steering()
        if not (steering and (is_practice or steering.keys)):
            return []
        time = None if context.settings.reduced_motion else context.time
        if view.drivers[seat].has_stick:
            draw = partial(steering_signs.draw_dash, canvas, steering.dash, time=time)
            return [_Sign(steering_signs.dash_width(steering.dash), draw)]
        draw = partial(steering_signs.draw_steering, canvas, steering.keys, time=time)
        return [_Sign(steering_signs.STEERING_WIDTH, draw)]
