"""The dirty sock out of its slice: its dance, its flies, and the cloud that it breathes."""

from pygame import Color, FRect, Vector2

from game.graphics.canvas import SCREEN, Canvas
from game.graphics.motion import Spring, Tween, arc, ease_in, ease_out, linear, overshoot, wave
from game.props.comfort import Comfort

_SOCK_SIZE = 0.9
_EXTRAS_SIZE = 0.7  # of the flies and the whiffs
_MOUTH = Vector2(36, 36) * _SOCK_SIZE
_HAZE = Color("#9ad66a")
_CLOUD_SIZES = (0.4, 0.6, 0.8)
_CLOUDS = 8
_FLIES = 4


class Stink:
    def __init__(self, table_y: float, comfort: Comfort) -> None:
        self.at = Vector2()
        self.haze = Tween()  # how green the room is, from 0 to 1
        self._comfort = comfort
        self._table_y = table_y
        self._time = 0.0
        self._burping = False
        self._source = self._start = self._end = Vector2()
        self._out, self._swell, self._travel = Tween(), Tween(), Tween(1)
        self._billow, self._fall = Tween(), Tween()
        self._squash = Spring(period=0.28, fade=5)

    def pop_out(self, at: Vector2) -> float:
        self.at = self._start = self._end = self._source = at
        self._time, self._burping = 0, False
        self._fall.set(0)
        self._billow.set(0)
        self._squash.kick(-0.2)
        return self._out.to(1, 0.3, overshoot)

    def breathe_in(self) -> float:
        self._burping = False
        return self._swell.to(1, 0.4, ease_out)

    def burp(self) -> None:
        """The first one fills the room, and is too much even for one of the flies."""
        self._burping = True
        self._swell.to(0, 0.08)
        self._squash.kick(0.22)
        if not self._billow.value:
            self._billow.to(1, 1.3, ease_out)
            self._fall.to(1, 1.6, linear)
            self.haze.to(1, 0.6)

    def hop_to(self, at: Vector2) -> float:
        self._start, self._end, self._burping = self.at, at, False
        self._travel.set(0)
        return self._travel.to(1, 0.4)

    def hide(self) -> float:
        self.haze.to(0, 0.6)
        return self._out.to(0, 0.2, ease_in)

    def update(self, dt: float) -> None:
        self._time += dt
        for tween in (self.haze, self._out, self._swell, self._travel, self._billow, self._fall):
            tween.update(dt)
        self._squash.update(dt)
        hopped = self._travel.value
        self.at = self._start.lerp(self._end, hopped) - (0, 24 * arc(hopped))

    def draw_haze(self, canvas: Canvas) -> None:
        """Goes behind the kids, who turn green by themselves."""
        if not self.haze.value:
            return
        green = Color("white").lerp(_HAZE, self.haze.value)
        canvas.tint((green.r, green.g, green.b))
        view = canvas.view or SCREEN
        with canvas.clipped(FRect(view.topleft, (view.width, self._table_y - view.top))):
            for index in range(0, _CLOUDS, 1 if canvas.detail > 0.5 else 2):
                self._draw_puff(canvas, index, view)

    def draw_sock(self, canvas: Canvas) -> None:
        out = self._out.value
        if out < 0.05:
            return
        calm, swell = self._comfort.reduced_motion, self._swell.value
        squash = 0 if calm else self._squash.value - 0.16 * swell
        sway = 0 if calm else 9 * wave(self._time, 0.6) * (1 - swell)
        for index, x in enumerate((-110, -70, 120)):
            rise = (self._time * 0.9 + index / 3) % 1
            at = self.at + Vector2(x, 14 - 90 * rise)
            canvas.sprite("pie/whiff", at, _EXTRAS_SIZE, alpha=1.5 * arc(rise) * out)
        sock = canvas.picture(f"pie/sock_{'burp' if self._burping else 'grin'}", _SOCK_SIZE)
        canvas.lean(sock, self.at, sway, (out * (1 + squash), out * (1 - squash)))
        for index in range(_FLIES):
            self._draw_fly(canvas, index)

    def _draw_puff(self, canvas: Canvas, index: int, view: FRect) -> None:
        """The puffs roll out along the wall, and sink away as the air clears."""
        goal = Vector2(view.left + view.width * (index + 0.5) / _CLOUDS, self._table_y)
        goal.y -= 50 + index * 130 % 190
        reached = min(1, self._billow.value * (1 + index % 3 * 0.15))
        at = (self._source + _MOUTH).lerp(goal, reached)
        at += (26 * wave(self._time + index, 2.3), 12 * wave(self._time + index, 1.7))
        clearing = 0 if self.haze.target else 1 - self.haze.value
        at.y += clearing * (self._table_y - view.top)
        canvas.sprite("pie/cloud", at, _CLOUD_SIZES[round(reached * (len(_CLOUD_SIZES) - 1))])

    def _draw_fly(self, canvas: Canvas, index: int) -> None:
        if index == 0 and self._fall.value > 0.3:
            dropped = min(1, (self._fall.value - 0.3) / 0.35) ** 2
            top = self._source + Vector2(-140, -110)
            at = top.lerp((top.x, self._table_y - 10), dropped)
            canvas.sprite("pie/fly_fainted", at, _EXTRAS_SIZE)
            return
        time = self._time * (0.3 if self._comfort.reduced_motion else 1) + index * 0.83
        orbit = Vector2(140 * wave(time, 1.3 + index / 7), 50 * wave(time, 0.55 + index / 9) - 60)
        wings = "up" if wave(time, 0.1) > 0 else "down"
        canvas.sprite(f"pie/fly_{wings}", self.at + orbit * self._out.value, _EXTRAS_SIZE)
