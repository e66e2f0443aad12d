"""The arrow that circles a kid or follows their stick, and what it shows of a wind-up."""

import math

from pygame import FRect, Vector2
from pygame.math import clamp

from game.engine.setup import FLAVOURS, Player
from game.graphics.canvas import Canvas
from game.graphics.motion import Spring, ease_out
from game.modes.fight.drawing.screen import Screen
from game.modes.fight.play.aiming import aim
from game.modes.fight.play.geometry import DEGREE
from game.modes.fight.play.moves import THROW
from game.modes.fight.play.pies import fly
from game.modes.fight.play.state import KID_RADIUS, FightView
from game.modes.fight.play.throwing import pies_of_throw
from game.modes.fight.play.wind_up import FULL_WIND_UP

_ORBIT = Vector2(112, 150)  # an ellipse that hugs the kid, so that it never covers their face
_REACH = 110  # how far a full wind-up pushes the arrow out
_DOT_GAP = 30
_LONGEST_PATH = 40  # ticks
# With a pie to throw, and without. A bot's is smaller, so that people find their own at once.
_SIZES, _BOT_SIZES = (1.1, 0.8), (0.75, 0.5)
_DART_SIZES = (1, 0.7)
_DART_ORBIT = 160  # clear of the pie in the hand
_PATH_DOT_SIZE = 0.8
_ROOM = FRect(124, 176, 1672, 820)  # for its middle: clear of the scores, and of a TV's edges
_FRUIT_SIZE = 0.34
_TURN_STEP = 5  # degrees: the processor makes a picture for each angle
_SETTLING = 22  # how quickly a stopped arrow turns to the line that the pie will take
_STEERING = 34  # and one that is steered


class Arrow:
    def __init__(self, screen: Screen, seat: int, player: Player, view: FightView) -> None:
        self.degrees = view.pitchers[seat].angle / DEGREE
        self._seat, self._id = seat, player.kid
        self._screen = screen
        self._is_bots = bool(player.bot)
        self._pitcher, self._driver = view.pitchers[seat], view.drivers[seat]
        self._wound = 0.0  # from 0 to 1
        self._path: list[Vector2] = []  # where the pie would be at each tick
        self._target: Vector2 | None = None  # that it would reach
        self._aimed_for: tuple[int, int] | None = None  # a tick and an angle
        self._aimed_degrees = 0.0
        self._pop = Spring(period=0.3, fade=12)

    @property
    def heading(self) -> Vector2:
        return Vector2(1, 0).rotate(self.degrees)

    def pop(self) -> None:
        self._pop.kick(0.3)

    def update(self, dt: float, view: FightView, ticks_on: float) -> None:
        """A turning arrow is drawn within half a tick of where a press would stop it."""
        pitcher = self._pitcher = view.pitchers[self._seat]
        driver = self._driver = view.drivers[self._seat]
        self._pop.update(dt)
        if (pitcher.aiming and pitcher.wind_up) or (driver.out and not self._is_bots):
            if self._aimed_for != (view.ticks, pitcher.angle):
                self._take_aim(view)
            self._wound = clamp((pitcher.wind_up - 1 + ticks_on) / FULL_WIND_UP, 0, 1)
            self._turn_to(self._aimed_degrees, dt)
            return
        self._wound, self._path, self._target, self._aimed_for = 0, [], None, None
        if pitcher.next_action == THROW:
            return
        if driver.has_stick or driver.out or (pitcher.aiming and pitcher.reload):
            self._turn_to(pitcher.angle / DEGREE, dt)
        elif view.round_ticks < 0:
            self.degrees = pitcher.angle / DEGREE
        elif not (pitcher.aiming or pitcher.next_action):
            self.degrees = (pitcher.angle + pitcher.spin * (ticks_on - 0.5)) / DEGREE

    def draw_path(self, canvas: Canvas, middle: Vector2) -> None:
        name, clear = f"fight/dot_{self._id}", self._orbit() + _REACH + 2 * _DOT_GAP
        size, clear = _PATH_DOT_SIZE * self._screen.size, clear * self._screen.size
        dots = (dot / size for dot in self._path if dot.distance_to(middle) > clear)
        canvas.sprites(((name, dot.x, dot.y) for dot in dots), size=size)
        if self._target:
            canvas.sprite("fight/reticle", self._target, self._screen.size)

    def draw(self, canvas: Canvas, middle: Vector2) -> None:
        """With a stick or on the rim it is small until a wind-up, and a bot's is left out."""
        small = self._driver.out or (self._driver.has_stick and not self._pitcher.wind_up)
        if self._driver.gone or (small and self._is_bots):
            return
        heading = self.heading
        orbit = _DART_ORBIT if small else self._orbit()
        far = orbit + _REACH * ease_out(self._wound) + 40 * self._pop.value
        while not _ROOM.collidepoint(middle + heading * far * self._screen.size) and far > 0:
            far -= 2
        canvas, at = self._screen.around(canvas, middle), heading * far
        angle = _TURN_STEP * round(self.degrees / _TURN_STEP) % 360
        empty = bool(self._pitcher.reload)
        if small:
            canvas.sprite(f"fight/dart_{self._id}", at, _DART_SIZES[empty], angle=angle)
            return
        for step in range(int(orbit - 14), int(far - _DOT_GAP), _DOT_GAP):
            canvas.sprite(f"fight/dot_{self._id}", heading * step)
        size = (_BOT_SIZES if self._is_bots else _SIZES)[empty]
        canvas.sprite(f"fight/arrow_{self._id}", at, size, angle=angle)
        canvas.sprite(f"fruit/{FLAVOURS[self._id]}", at, size * _FRUIT_SIZE)

    def _turn_to(self, degrees: float, dt: float) -> None:
        turn = (degrees - self.degrees + 180) % 360 - 180
        self.degrees += turn * min(1, (_STEERING if self._driver.has_stick else _SETTLING) * dt)

    def _orbit(self) -> float:
        heading = self.heading
        return 1 / math.hypot(heading.x / _ORBIT.x, heading.y / _ORBIT.y)

    def _take_aim(self, view: FightView) -> None:
        """The path is flown by the rules themselves, so it shows cover and bank shots truly."""
        heading, target, _passes = aimed = aim(view, self._seat)
        self._aimed_for = view.ticks, self._pitcher.angle
        self._aimed_degrees = Vector2(heading).as_polar()[1]
        self._path, self._target = [], None
        if self._is_bots or self._driver.out:  # or eight paths would cross the floor
            return
        pies, posts = pies_of_throw(view, self._seat, aimed)[:1], view.ground.posts(view.ticks)
        while len(self._path) < _LONGEST_PATH:
            if not (pies := tuple(fly(view, pies, posts, []))):
                break
            (pie,) = pies
            if target and math.dist(pie[:2], target) < KID_RADIUS + pie.radius:
                self._target = self._screen.above(*target)
                break
            self._path.append(self._screen.above(pie.x, pie.y))
