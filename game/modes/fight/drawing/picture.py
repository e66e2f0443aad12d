"""Draws the floor and all that is on it, moving smoothly from one tick to the next."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial
from operator import itemgetter
from typing import Protocol

from pygame import Vector2

from game.engine.rules import Step
from game.graphics.canvas import Canvas
from game.kit.context import pan_at
from game.kit.world import Depth, World
from game.modes.fight.drawing.arrow import Arrow
from game.modes.fight.drawing.crowding import dodges
from game.modes.fight.drawing.fighter import Fighter
from game.modes.fight.drawing.screen import Screen
from game.modes.fight.drawing.signs import Signs
from game.modes.fight.drawing.traces import Traces
from game.modes.fight.play.knockout import BREAK_TICKS, CHANGE_TICKS
from game.modes.fight.play.state import FightView
from game.modes.fight.play.stools import STEERED_SPEED
from game.modes.fight.rules import TICK_SECONDS, foresee

_SPRAY_VIGOUR = 0.55  # cream that flew right across the floor would be taken for pies
_DUSTY_SPEED, _BOTS_DUSTY_SPEED = 330, STEERED_SPEED + 40
_BALLOONS_REACH = 320  # between two stools
_DUST_EVERY = 3  # ticks
_LONGEST_GLIDE = 110  # on the screen, in one tick: a stool that goes further has jumped
_SOUNDS_APART = 0.07  # seconds: the same sound twice at once is only louder

Drawing = tuple[float, Callable[[], None]]  # with how near to us it stands


class Part(Protocol):
    """A part of the show. It adds what it draws to the world, or to the picture's lists."""

    def show(self, step: Step[FightView]) -> None:
        """The picture has just moved on to that step."""


class FloorPicture:
    def __init__(self, world: World, view: FightView) -> None:
        context = world.context
        self.view = self.before = view  # and that of the tick before
        self.ticks_on = 0.0  # since the last tick, up to 1
        self.screen = screen = Screen(view.ground)
        self.traces = Traces(world, screen)
        self.fighters = [
            Fighter(world, screen, seat, view, self.traces) for seat in range(len(view.stools))
        ]
        self.arrows = [Arrow(screen, seat, one, view) for seat, one in enumerate(context.players)]
        # What other parts draw: flat on the floor, sorted among the kids, and over the arrows.
        self.lying: list[Callable[[Canvas], None]] = []
        self.standing: list[Callable[[Canvas], Iterable[Drawing]]] = []
        self.flying: list[Callable[[Canvas], None]] = []
        self.signs = Signs(context, screen, self.traces, view)
        self._context = context
        self._goals: list[Vector2] = []  # where the stools will be at the next tick
        self._ticks_at_rest = 0.0
        self._heard_at: dict[str, float] = {}
        context.spray.vigour = _SPRAY_VIGOUR
        self.show(view)
        self._glide(0)
        world.hide_landed_cream()  # it becomes marks on the floor
        world.each_step(self._glide)
        world.add(self._draw_floor, Depth.BACK)
        world.add(self._draw_standing, Depth.KIDS)
        world.add(self._draw_air, Depth.AIR)
        world.add(self.traces.draw_points, Depth.SIGNS)

    @property
    def ticks(self) -> float:
        """The time of the picture, for what moves from `before` to `view`."""
        return max(0, self.view.ticks - 1 + self.ticks_on)

    @property
    def is_resting(self) -> bool:
        """Play has stopped: for good, for a vote, or until the next round's arena is there."""
        view = self.view
        return view.over or bool(view.vote) or view.round_ticks < CHANGE_TICKS - BREAK_TICKS

    def show(self, view: FightView) -> None:
        """The next view, or any other to cut to."""
        if view.ticks != self.view.ticks:
            follows = view.ticks == self.view.ticks + 1
            self.before, self.ticks_on = self.view if follows else view, self.ticks_on - 1
            self.traces.carry(view.ground, view.ticks)
            self._raise_dust()
            for fighter, dodge in zip(self.fighters, dodges(view), strict=True):
                fighter.acting.dodge = dodge
        self.view, self._goals = view, []
        self.signs.show(view)
        for fighter in self.fighters:
            fighter.show(view)

    def wind_down(self) -> None:
        """The clock has stopped: whatever is in the air drops where it is."""
        for pie in self.view.pies:
            self.traces.splat(self.screen.at(pie.x, pie.y))
        self.view, self._goals = self.view._replace(pies=(), over=True), []

    def sound(self, effect: StrEnum, at: Vector2, only_for: int | None = None) -> None:
        """With `only_for`, it is heard only if that seat is a person's: bots would drown it out."""
        now = self._context.time
        wanted = only_for is None or self._context.seats[only_for].button
        if wanted and now - self._heard_at.get(effect, -_SOUNDS_APART) >= _SOUNDS_APART:
            self._heard_at[effect] = now
            self._context.audio.play(effect, pan=pan_at(at))

    def _glide(self, dt: float) -> None:
        """Each stool goes from where it is drawn towards where the next tick will put it."""
        view, left = self.view, 1 - self.ticks_on
        self.ticks_on = min(1, max(0, self.ticks_on + dt / TICK_SECONDS))
        share = min(1, dt / TICK_SECONDS / left) if left > 0 else 1
        while self._context.spray.landed:
            clump = self._context.spray.landed.pop()
            self.traces.mark(clump.landed_sprite, clump.at)
        self._goals = self._goals or [self.screen.at(*stool[:2]) for stool in foresee(view)]
        self._ticks_at_rest = self._ticks_at_rest + dt / TICK_SECONDS if self.is_resting else 0
        for seat, (fighter, goal) in enumerate(zip(self.fighters, self._goals, strict=True)):
            self._direct(seat, dt)
            jumped = fighter.at.distance_to(goal) > _LONGEST_GLIDE
            at = goal.copy() if jumped else fighter.at.lerp(goal, share)
            fighter.update(dt, at, self._ticks_at_rest or self.ticks_on)

    def _direct(self, seat: int, dt: float) -> None:
        view, arrow, acting = self.view, self.arrows[seat], self.fighters[seat].acting
        arrow.update(dt, view, self.ticks_on)
        acting.heading, acting.is_resting = arrow.heading, self.is_resting
        acting.velocity = Vector2() if acting.is_resting else Vector2(view.stools[seat][2:])
        winners = view.rounds.winners[-1] if view.rounds and view.rounds.winners else ()
        acting.is_cheering = acting.is_resting and seat in winners

    def _raise_dust(self) -> None:
        """Bots leave less, or eight would cloud the floor."""
        for fighter, player in zip(self.fighters, self._context.players, strict=True):
            velocity = fighter.acting.velocity * fighter.driver.is_on_floor
            dusty = _BOTS_DUSTY_SPEED if player.bot else _DUSTY_SPEED
            if fighter.acting.is_skidding and not player.bot:
                self.traces.skid(fighter.at, velocity)
                self.traces.dust(fighter.at + velocity.normalize() * 70 * self.screen.size)
            elif velocity.length() > dusty and not self.view.ticks % _DUST_EVERY:
                self.traces.dust(fighter.at - velocity.normalize() * 60 * self.screen.size)

    def _draw_floor(self, canvas: Canvas) -> None:
        for draw in self.lying:
            draw(canvas)
        self.traces.draw_floor(canvas)

    def _draw_standing(self, canvas: Canvas) -> None:
        for fighter in self.fighters:
            fighter.draw_behind(canvas)
        if not self.is_resting:
            self.signs.draw(canvas, behind=True)
        things: list[Drawing] = [
            (self._behind_neighbours(one), partial(one.draw_balloons, canvas))
            for one in self.fighters
        ]
        things += ((one.nearness, partial(one.draw, canvas)) for one in self.fighters)
        things += (thing for more in self.standing for thing in more(canvas))
        for _nearness, draw in sorted(things, key=itemgetter(0)):
            draw()

    def _behind_neighbours(self, fighter: Fighter) -> float:
        """A nearness at which its balloons float over furniture, and hide no other kid."""
        reach = _BALLOONS_REACH * self.screen.size
        others = (one for one in self.fighters if one is not fighter)
        near = (one.nearness for one in others if one.at.distance_to(fighter.at) < reach)
        return min(near, default=fighter.nearness + reach)

    def _draw_air(self, canvas: Canvas) -> None:
        if not self.is_resting:
            self._draw_aims(canvas)
        for draw in self.flying:
            draw(canvas)

    def _draw_aims(self, canvas: Canvas) -> None:
        """People's over bots', so that nobody loses sight of their own. Only a sign covers one."""
        people = [seat for seat, chair in enumerate(self._context.seats) if chair.button]
        for seat in people:
            self.arrows[seat].draw_path(canvas, self.fighters[seat].middle)
        for seat in sorted(range(len(self.arrows)), key=people.__contains__):
            self.arrows[seat].draw(canvas, self.fighters[seat].middle)
        self.signs.draw(canvas, behind=False)
