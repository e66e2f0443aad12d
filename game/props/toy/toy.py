"""The throwing toy. It knows how far it has been wound, and nothing of when it will fire."""

import math
from functools import cache

from pygame import FRect, Vector2

from game.graphics.art import drawing
from game.graphics.canvas import Canvas, Point, scaled
from game.graphics.motion import Spring, Tween, ease_in, overshoot, smooth, wave
from game.props.comfort import Comfort
from game.props.cream import Topping, draw_dollop
from game.props.kid import Kid
from game.props.toy.rays import draw_rays

LAMPS = 12

# In face space: (0, 0) is the middle of the face in the mask, at size 1.
_FOOT = Vector2(0, 425)
_MASK = Vector2(0, -24)
_SEAT = Vector2(0, 300)
_HINGE = Vector2(0, 340)
_ARM_LENGTH = 280
_PALM = Vector2(112, -22)  # from the wrist
_HANDLES = (Vector2(-222, 262), Vector2(222, 262))
# Where each gear sits, its degrees a click, and the degrees after which it looks the same.
_GEARS = (
    ("toy/gear_big", Vector2(-96, 322), -36, 36),
    ("toy/gear_small", Vector2(80, 306), -360 / 7, 360 / 7),
    ("toy/gear_small", Vector2(128, 350), 360 / 7, 360 / 7),
)
_TURN_STEP = 6  # degrees
_UPRIGHT = -90
_SLAPS_FROM = 0.55  # of the swing: from here the back of the hand is seen
_LANDED = 0.97


class Toy:
    def __init__(self, foot: Point, size: float, comfort: Comfort, slant: float = 14) -> None:
        """`slant` is how far the resting arm points down from the right, in degrees."""
        self.size = size
        self.face = Vector2(foot) - _FOOT * size
        self.clicks = 0  # lamps that are lit
        self.due = 0  # lamps that the coming clicks will light
        self.topping = Topping.CHERRY
        self.loaded = True
        self.armed = False  # a face is in the mask, so the hand trembles
        self.glass = False
        self.masked = True  # it comes off for a winner, and for whoever is out
        self.swing = Tween()  # 0 at rest, 1 in the face
        self._comfort = comfort
        self._slant = slant
        self._wound = Tween()
        self._refill = Tween(1)  # 0 to 1, as fresh cream drops into the hand
        self._twitch = Spring(period=0.16, fade=8)
        self._wobble = Spring(period=0.3, fade=4)
        self._time = 0.0

    @property
    def ledge(self) -> FRect:
        """The top of the case, where cream can land."""
        return FRect(self.at((-200, 232)), Vector2(400, 60) * self.size)

    @property
    def cream(self) -> Vector2:
        """The middle of the dollop in the resting hand."""
        return self.at(_wrist(self._slant) + _PALM - (0, 70))

    @property
    def seat(self) -> Vector2:
        """The base of a kid whose face is in the mask."""
        return self.at(_SEAT)

    def take_in(self, kid: Kid) -> None:
        kid.base, kid.size, kid.zoom = self.seat, self.size, 1

    def at(self, point: Point) -> Vector2:
        return self.face + Vector2(point) * self.size

    def lamp(self, click: int) -> Vector2:
        return self.at(_socket(click - 1))

    def click(self, winds: bool = True) -> None:
        """A click that does not wind the arm lights no lamp."""
        self.clicks += winds
        self.due = max(0, self.due - 1)
        self._wound.to(self._wound.target + 1, 0.22, overshoot)
        self._twitch.kick(4)
        self._wobble.kick(0.6)

    def creak(self) -> None:
        """The arm jerks as if it were going."""
        self._twitch.kick(-9)
        self._wobble.kick(1)

    def throw(self) -> float:
        """Returns the seconds until the hand meets the face."""
        return self.swing.to(1, 0.13, _whip)

    def recoil(self) -> None:
        self.loaded = self.armed = False
        self.swing.to(0, 0.32, _peel)

    def reload(self) -> None:
        self.clicks = self.due = 0
        self.loaded = True
        self.swing.set(0)
        self._wound.to(self._wound.target - 6, 0.55)
        self._refill.set(0)
        self._refill.to(1, 0.25, ease_in)
        self._wobble.kick(1)

    def update(self, dt: float) -> None:
        self._time += dt
        for motion in (self.swing, self._wound, self._refill, self._twitch, self._wobble):
            motion.update(dt)

    def draw_frame(self, canvas: Canvas, kid: Kid | None) -> None:
        """With the kid in the mask. A splat bursts out in front of it, so that none is hidden."""
        if kid:
            kid.draw_body(canvas)
        bursting = self.masked and not self.loaded
        if kid and not bursting:
            kid.draw_head(canvas)
        if self.masked:
            self._draw_mask(canvas)
        if kid and bursting:
            kid.draw_head(canvas)
        self._draw_case(canvas)
        self._draw_handles(canvas, kid if kid and self._is_gripped_by(kid) else None)

    def draw_arm(self, canvas: Canvas) -> None:
        swing = self.swing.value
        angle = self._slant + (_UPRIGHT - self._slant) * swing + self._shiver
        wrist = _wrist(angle)
        if swing < 0.1:
            self._part(canvas, "hand_shadow", _wrist(self._slant) + Vector2(120, 62))
        if swing > _SLAPS_FROM and (self.loaded or swing > _LANDED):
            self._part(canvas, "swoosh", _HINGE)
        struck = swing > _LANDED and self.masked and not self.loaded
        if struck and not self._comfort.reduced_motion:
            draw_rays(canvas, self.at(_MASK), self.size)
        self._part(canvas, "rod", _HINGE, angle)
        self._part(canvas, "hub", _HINGE)
        if swing < _SLAPS_FROM:
            self._part(canvas, "hand", wrist)
            self._draw_cream(canvas, wrist + _PALM - (0, 200 * (1 - self._refill.value)))
            self._part(canvas, "thumb", wrist)
        else:
            wrist = _HINGE + (wrist - _HINGE) * 0.8
            self._draw_cream(canvas, wrist + Vector2(-50, -40))
            self._part(canvas, "slap", wrist, angle=round((angle - _UPRIGHT) / 15) * 15)

    def draw_arrow(self, canvas: Canvas) -> None:
        """Shows where the cream will go."""
        if not self.swing.value:
            nudge = 0 if self._comfort.reduced_motion else wave(self._time, 0.8)
            self._part(canvas, "arrow", (6 * nudge - 58, 4 * nudge))

    @property
    def _strain(self) -> float:
        """0 to 1, by the public count alone."""
        return self.clicks / LAMPS if self.armed and not self._comfort.reduced_motion else 0

    @property
    def _shiver(self) -> float:
        return self._twitch.value + 1.6 * self._strain * wave(self._time, 0.09)

    def _draw_mask(self, canvas: Canvas) -> None:
        self._part(canvas, "mask")
        for lamp in range(min(LAMPS, self.clicks + self.due)):
            name = lamp_sprite(lamp) if lamp < self.clicks else "toy/lamp_due"
            canvas.sprite(name, self.at(_socket(lamp)), self.size)

    def _draw_case(self, canvas: Canvas) -> None:
        """One picture while its gears are still: eight toys' parts take a tenth of a frame."""
        if self._wound.moving:
            self._draw_works(canvas, self._wound.value)
        else:
            look = "still case", self.size, self.glass
            case = canvas.composite(look, scaled(_case_area(), self.size), self._paint_still_case)
            canvas.stamp(case, self.face)

    def _paint_still_case(self, sheet: Canvas) -> None:
        with sheet.shifted(-self.face):
            self._draw_works(sheet, 0)

    def _draw_works(self, canvas: Canvas, wound: float) -> None:
        if not self.glass:
            self._part(canvas, "works")
        for name, at, pace, repeat in _GEARS:
            canvas.sprite(name, self.at(at), self.size, angle=_stepped(wound * pace % repeat))
        self._part(canvas, "glass_case" if self.glass else "case")
        self._part(canvas, "ratchet", _HINGE, angle=_stepped(wound % 1 * 30))
        self._part(canvas, "pawl", _HINGE + Vector2(-58, -50), angle=_stepped(-28 * (wound % 1)))

    def _is_gripped_by(self, kid: Kid) -> bool:
        return kid.steady and kid.base.distance_to(self.seat) < 4

    def _draw_handles(self, canvas: Canvas, turner: Kid | None) -> None:
        for side, at in zip((-1, 1), _HANDLES, strict=True):
            turned = -side * (60 * self._wound.value + 30)
            self._part(canvas, "handle", at, angle=_stepped(turned % 60))
            knob = at + Vector2(0, -40).rotate(turned)
            if turner:
                turner.draw_fist(canvas, self.at(knob), side)
            else:
                self._part(canvas, "knob", knob)

    def _draw_cream(self, canvas: Canvas, at: Vector2) -> None:
        if self.loaded:
            wobble = self._wobble.value + 0.35 * self._strain * wave(self._time, 0.33)
            draw_dollop(canvas, self.at(at), self.size, self.topping, wobble, self._comfort.sponge)

    def _part(self, canvas: Canvas, name: str, at: Point = (0, 0), angle: float = 0) -> None:
        (x, y), size = self.face, self.size
        canvas.sprite(f"toy/{name}", (x + at[0] * size, y + at[1] * size), size, angle=angle)


@cache
def lamp_sprite(lamp: int) -> str:
    """Counting from 0, they go from green through orange to red."""
    return f"toy/lamp_{lamp // 4}"


def _wrist(angle: float) -> Vector2:
    return _HINGE + Vector2(_ARM_LENGTH, 0).rotate(angle)


@cache
def _case_area() -> FRect:
    return drawing("toy/works")[0].union(drawing("toy/glass_case")[0]).inflate(8, 8)


@cache
def _socket(lamp: int) -> Vector2:
    return _MASK + Vector2(222, 0).rotate(127 + 26 * lamp)


def _stepped(degrees: float) -> int:
    """The works turn too fast for it to show, and each angle is a picture on the processor."""
    return _TURN_STEP * round(degrees / _TURN_STEP)


def _peel(progress: float) -> float:
    """The hand sticks for a moment before it falls away."""
    return smooth(math.pow(progress, 1.5))


def _whip(progress: float) -> float:
    return math.pow(progress, 1.6)
