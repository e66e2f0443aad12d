"""The arrow that circles a kid, and what it shows of a wind-up."""

import math

from pygame import FRect, Vector2

from game.engine.setup import FLAVOURS, Player
from game.graphics.canvas import Canvas
from game.graphics.motion import Spring, ease_out
from game.modes.fight.drawing.screen import Screen
from game.modes.fight.play.aiming import aim
from game.modes.fight.play.geometry import DEGREE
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
_PATH_DOT_SIZE = 0.8
_ROOM = FRect(124, 176, 1672, 820)  # for its middle: clear of the scores, and of a TV's edges
_FRUIT_SIZE = 0.34
_TURN_STEP = 5  # degrees: the processor makes a picture for each angle
_SETTLING = 22  # how quickly a stopped arrow turns to the line that the pie will take


class Arrow:
    def __init__(self, screen: Screen, seat: int, player: Player, view: FightView) -> None:
        self.degrees = view.pitchers[seat].angle / DEGREE
        self._seat, self._id = seat, player.kid
        self._screen = screen
        self._sizes = _BOT_SIZES if player.bot else _SIZES
        self._loaded = True
        self._wound = 0.0  # from 0 to 1
        self._path: list[Vector2] = []  # where the pie would be at each tick
        self._traced = not player.bot  # or eight paths would cross the floor
        self._target: Vector2 | None = None  # that it would reach
        self._aimed_at_tick: int | None = None
        self._aimed_degrees = 0.0
        self._pop = Spring(period=0.3, fade=12)

    @property
    def heading(self) -> Vector2:
        return Vector2(1, 0).rotate(self.degrees)

    def pop(self) -> None:
        self._pop.kick(0.3)

    def update(self, dt: float, view: FightView, ticks_on: float) -> None:
        """A turning arrow is drawn within half a tick of where a press would stop it."""
        pitcher = view.pitchers[self._seat]
        self._pop.update(dt)
        self._loaded = not pitcher.reload
        if not pitcher.aiming:
            if view.drivers[self._seat].has_stick or view.drivers[self._seat].out:
                self.degrees = pitcher.angle / DEGREE
            elif not pitcher.next_action:
                self.degrees = (pitcher.angle + pitcher.spin * (ticks_on - 0.5)) / DEGREE
            self._wound, self._path, self._target, self._aimed_at_tick = 0, [], None, None
        elif pitcher.wind_up:
            if self._aimed_at_tick != view.ticks:
                self._take_aim(view)
            self._wound = min(1, (pitcher.wind_up - 1 + ticks_on) / FULL_WIND_UP)
            turn = (self._aimed_degrees - self.degrees + 180) % 360 - 180
            self.degrees += turn * min(1, _SETTLING * dt)

    def draw_path(self, canvas: Canvas, middle: Vector2) -> None:
        name, clear = f"fight/dot_{self._id}", self._orbit() + _REACH + 2 * _DOT_GAP
        size, clear = _PATH_DOT_SIZE * self._screen.size, clear * self._screen.size
        dots = (dot / size for dot in self._path if dot.distance_to(middle) > clear)
        canvas.sprites(((name, dot.x, dot.y) for dot in dots), size=size)
        if self._target:
            canvas.sprite("fight/reticle", self._target, self._screen.size)

    def draw(self, canvas: Canvas, middle: Vector2) -> None:
        heading, orbit = self.heading, self._orbit()
        far = orbit + _REACH * ease_out(self._wound) + 40 * self._pop.value
        while not _ROOM.collidepoint(middle + heading * far * self._screen.size) and far > 0:
            far -= 2
        canvas, at = self._screen.around(canvas, middle), heading * far
        for step in range(int(orbit - 14), int(far - _DOT_GAP), _DOT_GAP):
            canvas.sprite(f"fight/dot_{self._id}", heading * step)
        size = self._sizes[not self._loaded]
        angle = _TURN_STEP * round(self.degrees / _TURN_STEP) % 360
        canvas.sprite(f"fight/arrow_{self._id}", at, size, angle=angle)
        canvas.sprite(f"fruit/{FLAVOURS[self._id]}", at, size * _FRUIT_SIZE)

    def _orbit(self) -> float:
        heading = self.heading
        return 1 / math.hypot(heading.x / _ORBIT.x, heading.y / _ORBIT.y)

    def _take_aim(self, view: FightView) -> None:
        """The path is flown by the rules themselves, so it shows cover and bank shots truly."""
        heading, target, _passes = aimed = aim(view, self._seat)
        self._aimed_at_tick, self._aimed_degrees = view.ticks, Vector2(heading).as_polar()[1]
        self._path, self._target = [], None
        pies, posts = pies_of_throw(view, self._seat, aimed)[:1], view.ground.posts(view.ticks)
        while self._traced and len(self._path) < _LONGEST_PATH:
            if not (pies := tuple(fly(view, pies, posts, []))):
                break
            (pie,) = pies
            if target and math.dist(pie[:2], target) < KID_RADIUS + pie.radius:
                self._target = self._screen.above(*target)
                break
            self._path.append(self._screen.above(pie.x, pie.y))
