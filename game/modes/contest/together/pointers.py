"""Those who wait point at slices: a pin with their face on it, and a finger of their own."""

from collections import Counter
from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp

from game.graphics.canvas import SAFE, Canvas
from game.graphics.motion import wave
from game.graphics.palette import INK, KID_COLOURS, PAPER
from game.modes.contest.framing import PIE, TABLE_EDGE
from game.modes.contest.tabletop import Tabletop
from game.props.kid.counter import draw_counter
from game.props.kid.pose import Animation, HandPose, Pose

_PIN_LENGTH = 96
_HEADS_BETWEEN = TABLE_EDGE + 110, SAFE.bottom - 100  # heights: off the marks on the rim
_FAN = (50, -50, 90, -90, 130, -130, 12)  # degrees from upright: the picker's finger is in line
_GLIDE = 22  # the share of the way that a pin covers in a second, at the start


def _pointing(time: float) -> Pose:
    return Pose(right=HandPose(200, 150 + 14 * wave(time, 0.4), "point", 150), lean=1, nod=10)


_POINTING = Animation(_pointing, 1.2)


def _pin(colour: str) -> tuple[FRect, str]:
    """To the right, from its tip at (0, 0)."""
    outline = f'<path fill="{INK}" d="M0 -3 L{_PIN_LENGTH} -31 V31 L0 3 Z"/>'
    inside = f'<path fill="{colour}" d="M14 0 L{_PIN_LENGTH} -24 V24 Z"/>'
    return FRect(0, -32, _PIN_LENGTH, 64), outline + inside


class Pointers:
    def __init__(self, table: Tabletop) -> None:
        self.slots: dict[int, int] = {}  # by seat
        self._kids, self._tray, self._framing = table.context.kids, table.tray, table.framing
        self._tips: dict[int, Vector2] = {}

    def point(self, seat: int, slot: int) -> None:
        self.slots[seat] = slot
        self._tips.setdefault(seat, self._kids[seat].base.copy())
        self._kids[seat].perform(_POINTING)

    def withdraw(self, seat: int) -> None:
        self.slots.pop(seat, None)
        self._tips.pop(seat, None)

    def update(self, dt: float) -> None:
        for seat, slot in self.slots.items():
            goal = self._tray.point(slot, 0.7)
            self._tips[seat] = self._tips[seat].lerp(goal, min(1, _GLIDE * dt))
            self._kids[seat].look_at(goal)

    def draw(self, canvas: Canvas) -> None:
        pinned: Counter[int] = Counter()
        for seat, slot in self.slots.items():
            tip, kid = self._framing.on_screen(self._tips[seat]), self._kids[seat]
            inward = 1 if tip.x < PIE[0] else -1
            head = tip + Vector2(0, -_PIN_LENGTH).rotate(inward * _FAN[pinned[slot] % len(_FAN)])
            head.y = clamp(head.y, *_HEADS_BETWEEN)
            pinned[slot] += 1
            canvas.disc(INK, tip, 22)
            canvas.disc(PAPER, tip, 17)
            length, angle = (head - tip).as_polar()
            pin = canvas.shape(("pin", kid.id), partial(_pin, KID_COLOURS[kid.id]))
            canvas.stamp(pin, tip, stretch=(length / _PIN_LENGTH, 1), angle=angle)
            draw_counter(canvas, kid.player, head)
