"""The signs of those who call, their sprinkles, and the gloating."""

from dataclasses import dataclass

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import SAFE, Canvas
from game.graphics.motion import ease_in, wave
from game.graphics.palette import INK, PAPER
from game.kit.context import pan_at
from game.kit.world import World
from game.modes.classic.calls import Call, CallsView, may_call
from game.modes.classic.positions import Positions
from game.modes.classic.rules import ClassicView
from game.props.effects.sprinkles import SPRINKLE_SECONDS, draw_sprinkles
from game.props.kid.expressions import Expression
from game.props.kid.pose import Animation, HandPose, Pose, gag
from game.ui.layout import centred

_SMALLEST_WITH_HEADROOM = 0.45  # smaller kids sit in two rows, and hold their signs beside them
_ABOVE, _BESIDE = 1.15, 0.8  # the sizes of signs
_GLOATS_AFTER = 0.5  # seconds: first everybody takes in what has happened
_DROP_SECONDS = 0.3
_TALLY = 92, 44


def _gloating(time: float) -> Pose:
    beat = wave(time, 0.45)
    left, right = (HandPose(200, 70 + side * 34 * beat, "peace", 12) for side in (-1, 1))
    face = Expression("merry", ("laugh",), lift=16)
    return Pose(face, left, right, sway=14 * beat, tilt=5 * beat, worn=(gag("shades", 0, -24),))


_GLOATING = Animation(_gloating, 1.5)


@dataclass
class _Sign:
    call: Call
    earned: int | None = None  # once the turn is over
    age: float = 0  # seconds since then


class CallSigns:
    """With the house rule off, there is never anything to draw."""

    def __init__(self, world: World, positions: Positions, view: ClassicView) -> None:
        self._context, self._positions = world.context, positions
        self.closed = False  # from the first click of a turn, until the next begins
        self._signs: dict[int, _Sign] = {}
        self._bounces = [world.spring(period=0.35) for _kid in world.context.kids]
        self._sprinkles: tuple[int, ...] = ()
        self._size = _ABOVE if positions.homes[0].size >= _SMALLEST_WITH_HEADROOM else _BESIDE
        if isinstance(view, CallsView):
            self._sprinkles = view.sprinkles
            for seat, call in enumerate(view.calls):
                if call:
                    self._signs[seat] = _Sign(call)

    def held_by(self, seat: int) -> Call | None:
        sign = self._signs.get(seat)
        return sign.call if sign and sign.earned is None else None

    def invites(self, view: ClassicView, seat: int) -> bool:
        own = self._context.seats[seat]
        free = own.button is not None and view.seat not in own.sharing
        return free and may_call(view, seat) and not self.closed

    def hold_up(self, seat: int, call: Call) -> None:
        if call is self.held_by(seat):
            return
        self._signs[seat] = _Sign(call)
        self._bounces[seat].kick(30)
        effect = Effect.PLOP if call is Call.SPLAT else Effect.POP
        self._context.audio.play(effect, pan=pan_at(self._place(seat)))

    def settle(self, after: ClassicView) -> None:
        """Right signs stay up among their sprinkles, and wrong ones sink. Play does not wait."""
        if not isinstance(after, CallsView):
            return
        for seat, sign in self._signs.items():
            if sign.earned is None:
                sign.earned = after.sprinkles[seat] - self._sprinkles[seat]
        self._sprinkles = after.sprinkles

    def update(self, dt: float) -> None:
        gloaters = []
        for seat, sign in list(self._signs.items()):
            if sign.earned is None:
                continue
            watching = seat in self._positions.onlookers  # and not in the mask by now
            if sign.earned and watching and sign.age < _GLOATS_AFTER <= sign.age + dt:
                gloaters.append(self._context.kids[seat])
            sign.age += dt
            if sign.age >= (SPRINKLE_SECONDS if sign.earned else _DROP_SECONDS):
                del self._signs[seat]
        for kid in gloaters:
            kid.perform(_GLOATING)
        if gloaters:
            self._context.audio.babble(gloaters[0].id, Mood.SILLY)

    def draw(self, canvas: Canvas, view: ClassicView, divers: list[int]) -> None:
        """The button of `divers` dives, so they are not asked to call."""
        if not self._sprinkles:
            return
        for seat in self._positions.onlookers:
            if self._positions.away(seat):
                continue
            if self._sprinkles[seat]:
                self._draw_tally(canvas, seat)
            if sign := self._signs.get(seat):
                self._draw_sign(canvas, seat, sign)
            elif self.invites(view, seat) and seat not in divers:
                self._draw_invitation(canvas, seat)

    def _place(self, seat: int) -> Vector2:
        home = self._positions.homes[seat]
        if self._size == _ABOVE:
            return Vector2(home.base.x, max(250, home.base.y - 610 * home.size - 70))
        return home.base + Vector2(132 * self._inward(seat), -310 * home.size - 22)

    def _inward(self, seat: int) -> int:
        return -1 if pan_at(self._positions.homes[seat].base) > 0 else 1

    def _draw_invitation(self, canvas: Canvas, seat: int) -> None:
        at = self._place(seat)
        canvas.sprite("calls/either", at, self._size)
        self._context.prompt(canvas, seat, at + Vector2(0, 44 * self._size), 0.5)

    def _draw_sign(self, canvas: Canvas, seat: int, sign: _Sign) -> None:
        at = self._place(seat) + Vector2(0, self._bounces[seat].value)
        left = 1 - ease_in(sign.age / _DROP_SECONDS) if sign.earned == 0 else 1
        if sign.earned:
            draw_sprinkles(canvas, at, 62 * self._size + 22, sign.earned, sign.age)
        canvas.sprite(f"calls/{sign.call}", at, self._size, stretch=max(0.1, left))
        if left == 1 and self._size == _BESIDE:
            hand = self._context.kids[seat].figure["hand_fist"]
            canvas.sprite(hand, at + Vector2(0, 84 * self._size), 0.36)

    def _draw_tally(self, canvas: Canvas, seat: int) -> None:
        at = self._positions.plate(seat) + Vector2(-104 * self._inward(seat), -50)
        area = centred(at, _TALLY).clamp(SAFE)
        canvas.panel(area, PAPER, INK, radius=22, rim=2)
        canvas.sprite("icon/sprinkles", area.move(-24, -2).center, 0.32)
        canvas.text(str(self._sprinkles[seat]), area.move(17, -2).center, 32)
