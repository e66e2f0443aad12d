"""The long toy: a trolley between two bumpers that close in on it."""

from pygame import FRect, Vector2
from pygame.math import clamp

from game.graphics.canvas import Canvas, Point
from game.graphics.motion import Spring, arc, linear
from game.kit.world import Depth, World

_REACH = 580  # from the middle to a bumper, with the gap wide open
_TROLLEY = 56  # half its width
_WINDOW = FRect(-690, 30, 1380, 56)
_PORTHOLE = Vector2(0, 40)
_GLIDE = 14  # how eagerly the trolley follows the rules, a second


class Track:
    """`hand` and `gap` are as the rules have them; the picture glides after."""

    def __init__(self, world: World, at: Point, hand: float, gap: float, armed: bool) -> None:
        self.at = Vector2(at)  # the middle of the top edge
        self.hand = self._shown_hand = hand
        self.gap = self._shown_gap = gap
        self._world = world
        self._unlocked = world.tween(armed)
        self._shoves = {-1: Spring(period=0.5, fade=12), 1: Spring(period=0.5, fade=12)}
        world.animate(self, *self._shoves.values())
        world.add(self._draw_case, Depth.TABLE)
        world.add(self._draw_sliders, Depth.FRONT)

    @property
    def armed(self) -> bool:
        return bool(self._unlocked.target)

    @property
    def trolley(self) -> Vector2:
        return self.at + Vector2(_REACH * self._shown_hand, 0)

    @property
    def ledge(self) -> FRect:
        return FRect(self.at - (700, 10), (1400, 60))

    def shove(self, direction: int) -> None:
        self._shoves[direction].kick(1)

    def arm(self) -> None:
        self._unlocked.to(1, 0.6, linear)

    def reset(self) -> None:
        self.hand, self.gap = 0, 1
        self._unlocked.set(0)

    def update(self, dt: float) -> None:
        glide = min(1, _GLIDE * dt)
        self._shown_gap += (self.gap - self._shown_gap) * glide
        self._shown_hand += (clamp(self.hand, -self.gap, self.gap) - self._shown_hand) * glide

    def _draw_case(self, canvas: Canvas) -> None:
        with canvas.clipped(_WINDOW.move(self.at)):
            canvas.sprite("duel/bed", self.at)
            self._draw_shoves(canvas)
            self._draw_pair(canvas, "zone", Vector2(30, 0))
        canvas.sprite("duel/case", self.at)

    def _draw_sliders(self, canvas: Canvas) -> None:
        """Apart from the case, so that they pass in front of the cream on it."""
        rattle = 2 * self._world.wave(0.12) * self.armed
        self._draw_pair(canvas, "bumper", Vector2(0, rattle))
        self._draw_trolley(canvas)

    def _draw_pair(self, canvas: Canvas, part: str, offset: Vector2) -> None:
        name = f"duel/{part}_{'live' if self.armed else 'locked'}"
        away = _REACH * self._shown_gap + _TROLLEY + offset.x
        for side in (-1, 1):
            canvas.sprite(name, self.at + Vector2(side * away, offset.y), stretch=(side, 1))

    def _draw_shoves(self, canvas: Canvas) -> None:
        for direction, shove in self._shoves.items():
            if shove.value > 0:
                behind = _TROLLEY + 14 + 30 * shove.value
                at = self.trolley + Vector2(-direction * behind, _WINDOW.centery)
                canvas.sprite("toy/chevron", at, stretch=(direction, 1))

    def _draw_trolley(self, canvas: Canvas) -> None:
        porthole = self.trolley + _PORTHOLE
        canvas.sprite("duel/trolley", self.trolley)
        canvas.sprite("toy/gear_small", porthole, angle=2 * porthole.x % (360 / 7))
        flown = self._unlocked.value
        if flown < 1:
            flight = Vector2(90 * flown, 340 * flown - 200 * arc(flown)) * (not self._world.calm)
            canvas.sprite("duel/padlock", porthole + flight, alpha=min(1, 3 * (1 - flown)))
