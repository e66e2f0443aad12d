"""Slices that have left the tray: in the air, and sticking out of a mouth."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import Ease, Script, Spring, Tween, ease_in, ease_out, smooth
from game.props.kid import Kid

LARGE = 0.82  # of a slice that is held up
SMALL = 0.33  # up to this size a slice turns freely; bigger ones only lean, which is cheaper
MOUTHFUL_SIZE = 0.46  # of a slice, on a kid of size 1; a bitten one is drawn that small
_LIPS = Vector2(-96, 52)  # where a mouth closes on a slice, as in tools/art/sets/pie/slices.py
# The three places in a mouth: where from its middle, and at what angle. The middle is filled
# last, so that the kid's expression shows for as long as it can.
_MOUTH_PLACES = ((Vector2(44, 14), 30), (Vector2(-44, 14), 150), (Vector2(-6, 26), 78))


class Slice:
    """Its angle is the way its crust points: 0 is to the right. With no `face` it is face down."""

    def __init__(self, at: Vector2, angle: float, size: float, face: str | None = None) -> None:
        self.face = face
        self.wobble = Spring(period=0.2, fade=5)
        self._start = self._corner = self._end = at
        self._travel, self._width = Tween(1), Tween(1)
        self._side, self._angle = map(Tween, _right_way_up(angle))
        self._size = Tween(size)

    @property
    def at(self) -> Vector2:
        progress = self._travel.value
        outward = self._start.lerp(self._corner, progress)
        return outward.lerp(self._corner.lerp(self._end, progress), progress)

    def fly(
        self,
        to: Vector2,
        angle: float,
        size: float,
        seconds: float,
        hop: float = 0,
        by: Vector2 | None = None,
        ease: Ease = smooth,
    ) -> float:
        """It hops, or curves round the corner `by`. It turns while small. Returns `seconds`."""
        growing = size > self._size.value
        self._start, self._end = self.at, to
        self._corner = by or self._start.lerp(to, 0.5) - (0, 2 * hop)
        self._travel.set(0)
        for turn, goal in zip((self._side, self._angle), _right_way_up(angle), strict=True):
            turn.to(goal, seconds * (0.6 if growing else 1), ease_out if growing else smooth)
        self._size.to(size, seconds, smooth if growing else ease_out)
        return self._travel.to(1, seconds, ease)

    def turn_edge_on(self) -> float:
        return self._width.to(0.04, 0.1, ease_in)

    def show(self, face: str | None) -> float:
        self.face = face
        return self._width.to(1, 0.12, ease_out)

    def turn_face_down(self) -> Script:
        yield self.turn_edge_on()
        self.show(None)

    def update(self, dt: float) -> None:
        for motion in (self._travel, self._width, self._side, self._angle, self._size):
            motion.update(dt)
        self.wobble.update(dt)

    def draw(self, canvas: Canvas) -> None:
        name, size = f"pie/slice_{self.face or 'back'}", self._size.value
        angle = self._angle.value + self.wobble.value
        width = size * self._width.value * self._side.value
        if size > SMALL and abs(angle) < 0.5:
            canvas.sprite(name, self.at, LARGE, stretch=(width / LARGE, size / LARGE))
        elif size > SMALL and abs(angle) < 15 and width > 0.01:
            canvas.lean(canvas.picture(name, LARGE), self.at, angle, (width / LARGE, size / LARGE))
        else:
            stretch = width / SMALL, size / SMALL
            canvas.sprite(name, self.at, SMALL, stretch=stretch, angle=angle)


def _right_way_up(angle: float) -> tuple[float, float]:
    """The side it faces and its tilt: a slice is mirrored rather than turned on its head."""
    return (1, angle) if abs(angle) <= 90 else (-1, angle % 360 - 180)


def mouth_place(kid: Kid, place: int) -> tuple[Vector2, float, float]:
    """Where a whole slice is when it is half-way in, with its angle and its size."""
    offset, angle = _MOUTH_PLACES[place]
    size, (side, tilt) = MOUTHFUL_SIZE * kid.size, _right_way_up(angle)
    lips = Vector2(side * _LIPS.x, _LIPS.y).rotate(tilt)
    return kid.mouth + offset * kid.size - lips * size, angle, size


def draw_mouthful(canvas: Canvas, kid: Kid, flavour: str, count: int, wag: float = 0) -> None:
    for offset, angle in _MOUTH_PLACES[:count]:
        at = kid.mouth + offset * kid.size
        side, tilt = _right_way_up(angle)
        wagged = tilt + side * 3 * round(wag / 3)
        canvas.sprite(f"pie/bitten_{flavour}", at, kid.size, stretch=(side, 1), angle=wagged)
