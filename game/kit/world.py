"""All that is on screen in a match. What is added to the world is moved and drawn by it.

Its springs, waves, flights, splats and shots heed reduced motion, the sponge and hurried bots,
so a game that uses them need not ask about any of those.
"""

from collections.abc import Callable, Iterable
from enum import IntEnum, auto
from random import Random
from typing import Protocol, TypeVar, runtime_checkable

from pygame import Vector2

from game.audio.output import Effect
from game.graphics.camera import WIDE, Shot
from game.graphics.canvas import Canvas, Paint, Point
from game.graphics.motion import Script, Scripts, Spring, Tween, wave
from game.kit.context import ShowContext, pan_at
from game.kit.countdown import Countdown
from game.kit.flight import Flier, Flight
from game.props.comfort import Comfort
from game.props.cream import Topping
from game.props.kid import Gesture

_HIT_SHAKE, _HIT_HOLD = 24, 0.12
_HIT_PAN = 0.6  # a splat is loud, and must not come from one speaker alone
_SPRAY_IN_A_CLOSE_UP = 0.5  # a full spray of clumps that big would flicker


class Depth(IntEnum):
    """From the back to the front. At one depth, what was added later is in front."""

    BACK = auto()  # floors and benches
    KIDS = auto()
    TABLE = auto()  # in front of the kids, and under the cream that has landed
    FRONT = auto()  # over that cream
    AIR = auto()  # over flying cream
    SIGNS = auto()  # names, scores and prompts that belong to a kid
    HUD = auto()  # the camera leaves this one alone


@runtime_checkable
class Drawn(Protocol):
    def draw(self, canvas: Canvas) -> None: ...


@runtime_checkable
class Moving(Protocol):
    def update(self, dt: float) -> None: ...


Thing = TypeVar("Thing", bound=Drawn | Paint)


class World:
    def __init__(self, context: ShowContext) -> None:
        self.context = context
        self.countdown = Countdown(context)
        self._luck = Random(context.effects_seed)
        self._updates: list[Callable[[float], object]] = []
        self._paints: dict[Depth, list[Paint]] = {depth: [] for depth in Depth}
        self._flights: list[tuple[Depth, Flight]] = []
        self._scripts = Scripts()
        self.add(context.spray.draw_landed, Depth.FRONT)
        self.add(context.spray.draw_flying, Depth.AIR)

    def add(self, thing: Thing, depth: Depth) -> Thing:
        """A function that draws, or something with `draw`. Any `update` of its own is called."""
        self._paints[depth].append(thing.draw if isinstance(thing, Drawn) else thing)
        if isinstance(thing, Moving):
            self.animate(thing)
        return thing

    def animate(self, *things: Moving) -> None:
        """For things that move, and that something else draws."""
        self._updates += [thing.update for thing in things]

    def each_step(self, update: Callable[[float], object]) -> None:
        """It is called with the seconds that have passed, after all that was added before it."""
        self._updates.append(update)

    def play(self, script: Script) -> None:
        """It starts at once, and runs beside any others."""
        self._scripts.start(script)

    def hide_landed_cream(self) -> None:
        """For a game that draws it in its own way."""
        self._paints[Depth.FRONT].remove(self.context.spray.draw_landed)

    def clear(self) -> None:
        """Leaves a bare stage in a wide shot, without even its cream."""
        self.context.camera.move_to(WIDE)
        self.countdown.clear()
        self._updates, self._flights, self._paints = [], [], {depth: [] for depth in Depth}

    def update(self, dt: float) -> None:
        self._scripts.update(dt)
        for update in self._updates:
            update(dt)
        self.countdown.update(dt)
        self._flights = [(depth, flight) for depth, flight in self._flights if not flight.landed]
        for _depth, flight in self._flights:
            flight.age += dt

    def draw(self, canvas: Canvas) -> None:
        for depth in Depth:
            if depth is not Depth.HUD:
                self._draw_at(canvas, depth)

    def draw_hud(self, canvas: Canvas) -> None:
        self._draw_at(canvas, Depth.HUD)
        self.countdown.draw(canvas)

    @property
    def calm(self) -> bool:
        """Whether motion is reduced, for what the methods below do not cover."""
        return self.context.settings.reduced_motion

    @property
    def idle_time(self) -> float:
        """The clock of things that bob or spin by themselves. With reduced motion it is 0."""
        return 0 if self.calm else self.context.time

    def wave(self, period: float) -> float:
        """Swings from -1 to 1. With reduced motion it is 0."""
        return wave(self.idle_time, period)

    def tween(self, value: float = 0) -> Tween:
        tween = Tween(value)
        self.animate(tween)
        return tween

    def spring(self, period: float = 0.3, fade: float = 7) -> Spring:
        """With reduced motion it ignores a kick."""
        spring = _CalmSpring(self.context.settings, period, fade)
        self.animate(spring)
        return spring

    def glide(self, seconds: float) -> float:
        """The time for a change of place or size: none with reduced motion, or while bots hurry."""
        return 0 if self.calm or self.context.hurried else seconds

    def film(self, shot: Shot, seconds: float = 0) -> float:
        """Returns `seconds`. Where cuts would flash, or a lesson needs the room, it stays wide."""
        context = self.context
        stays = context.wants_few_cuts or context.hurried or context.teaching
        return context.camera.move_to(context.camera.home if stays else shot, seconds)

    def fly(
        self,
        flier: Flier,
        start: Point,
        end: Point | None = None,
        *,
        delay: float = 0,
        depth: Depth = Depth.AIR,
    ) -> float:
        """Returns the seconds until it lands, for a script to yield. With no `end` it stays put."""
        if not (flier.ornament and (self.calm or self.context.hurried)):
            ends = Vector2(start), Vector2(start if end is None else end)
            self._flights.append((depth, Flight(flier, *ends, self.context.settings, -delay)))
        return delay + flier.seconds

    def splat(
        self,
        seats: Iterable[int],
        seed: int | None = None,
        topping: Topping | None = None,
        hold: float = _HIT_HOLD,
    ) -> int:
        """Cream meets these faces in one blow. Returns the seed that makes the same splat again."""
        seed = self._luck.getrandbits(30) if seed is None else seed
        faces = []
        for own_seed, seat in enumerate(seats, seed):
            kid = self.context.kids[seat]
            kid.act(Gesture.SPLAT_REACTION)
            kid.look_at(None)
            self.put_cream_on(seat, own_seed, topping)
            faces.append(kid.face)
        if faces:
            self._hit(sum(faces, Vector2()) / len(faces), hold)
        return seed

    def put_cream_on(
        self,
        seat: int,
        seed: int,
        topping: Topping | None = None,
        depths: tuple[float, float] | None = None,
    ) -> None:
        """A splat without its sound, shake and pause, for a game that must not stop.

        The spray lands on the table, or else between the two heights in `depths`.
        """
        context, kid, sponge = self.context, self.context.kids[seat], self.context.settings.sponge
        share = _SPRAY_IN_A_CLOSE_UP if context.camera.shot.zoom > 1 else 1
        topping = Topping(seed % len(Topping)) if topping is None else topping
        kid.cream.splat(seed, topping, sponge, context.stage.gravity)
        context.spray.burst(kid.face, kid.size, seed, sponge, depths, share)
        context.rumble(seat, 1, 0.4)

    def splat_at(self, at: Point, size: float) -> None:
        """Cream meets something that is not a player, and is as big as a kid of that `size`."""
        self.context.spray.burst(at, size, self._luck.getrandbits(30), self.context.settings.sponge)
        self._hit(at, _HIT_HOLD)

    @property
    def splat_sound(self) -> Effect:
        return Effect.SPONGE if self.context.settings.sponge else Effect.SPLAT

    def _hit(self, at: Point, hold: float) -> None:
        context = self.context
        context.audio.play(self.splat_sound, pan=_HIT_PAN * pan_at(at))
        context.audio.tension(0)
        context.camera.shake(_HIT_SHAKE)
        context.hold(hold)

    def _draw_at(self, canvas: Canvas, depth: Depth) -> None:
        for paint in self._paints[depth]:
            paint(canvas)
        for flies_at, flight in self._flights:
            if flies_at is depth:
                flight.draw(canvas)


class _CalmSpring(Spring):
    def __init__(self, comfort: Comfort, period: float, fade: float) -> None:
        super().__init__(period, fade)
        self._comfort = comfort

    def kick(self, strength: float) -> None:
        if not self._comfort.reduced_motion:
            super().kick(strength)
