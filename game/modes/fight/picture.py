"""Draws the floor and all that is on it, moving smoothly from one tick to the next."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.kit.world import Depth, World
from game.modes.fight import invaders, missiles, twists
from game.modes.fight.arrow import Arrow
from game.modes.fight.fighter import Fighter
from game.modes.fight.rules import TICK_SECONDS
from game.modes.fight.screen import on_screen
from game.modes.fight.state import FightView, Format, Sock
from game.modes.fight.traces import Traces
from game.stage import Arena
from game.ui.layout import centred

_SPRAY_VIGOUR = 0.55  # cream that flew right across the floor would be taken for pies
_DUSTY_SPEED = 330
_DUST_EVERY = 3  # ticks
_PROMPT = Vector2(0, -130)  # from the face
_CLEAR_OF_FACES = (230, 160)  # about a sign
_IDLE_TICKS = 6 * 30  # after this long without a press, a player is shown their button again
_UNSURE_TICKS = 45  # likewise, in practice

Drawing = tuple[float, Callable[[], None]]  # with how near to us it stands


class FloorPicture:
    def __init__(self, world: World, view: FightView) -> None:
        context = world.context
        assert isinstance(context.stage, Arena)
        self.view = self._before = view
        self.traces = Traces(world)
        teams = view.terms.format is Format.TEAMS
        self.fighters = [
            Fighter(world, kid, pitcher, side if teams else None, self.traces)
            for kid, pitcher, side in zip(
                context.kids, view.pitchers, view.terms.sides, strict=True
            )
        ]
        self.arrows = [Arrow(seat, player, view) for seat, player in enumerate(context.players)]
        self._aims_shown = True
        self._world, self._context, self._arena = world, context, context.stage
        context.spray.vigour = _SPRAY_VIGOUR
        self._ticks_on = 0.0  # since the last tick, up to 1
        self._pressed_at = [-_IDLE_TICKS] * len(self.fighters)
        self._glide(0)
        world.hide_landed_cream()  # it becomes marks on the floor
        world.each_step(self._glide)
        world.add(self._draw_floor, Depth.BACK)
        world.add(self._draw_standing, Depth.KIDS)
        world.add(self._draw_air, Depth.AIR)
        world.add(self.traces.draw_points, Depth.SIGNS)

    def show(self, view: FightView) -> None:
        """The next view, or any other to cut to."""
        if view.ticks != self.view.ticks:
            follows = view.ticks == self.view.ticks + 1
            self._before, self._ticks_on = self.view if follows else view, self._ticks_on - 1
            self.traces.carry(view.terms.ground, view.ticks)
            if not view.ticks % _DUST_EVERY:
                self._raise_dust()
        self.view = view
        for seat, (fighter, pitcher) in enumerate(zip(self.fighters, view.pitchers, strict=True)):
            fighter.pitcher, fighter.wears_hat = pitcher, seat == view.hat
            if pitcher.down:
                self._pressed_at[seat] = view.ticks

    def wind_down(self) -> None:
        """The clock has stopped: whatever is in the air drops where it is."""
        for pie in self.view.pies:
            self.traces.splat(missiles.pie_place(pie, self._ticks_on))
        self.view, self._aims_shown = self.view._replace(pies=(), over=True), False

    def _glide(self, dt: float) -> None:
        view = self.view
        share = self._ticks_on = min(1, max(0, self._ticks_on + dt / TICK_SECONDS))
        while self._context.spray.landed:
            clump = self._context.spray.landed.pop()
            self.traces.mark(clump.landed_sprite, clump.at)
        stools = zip(self.fighters, self.arrows, self._before.stools, view.stools, strict=True)
        for fighter, arrow, (x0, y0, _vx, _vy), (x, y, vx, vy) in stools:
            arrow.update(dt, view, share)
            fighter.heading = arrow.heading
            at = on_screen(x0 + (x - x0) * share, y0 + (y - y0) * share)
            fighter.update(dt, at, Vector2() if view.over else Vector2(vx, vy))

    def _draw_standing(self, canvas: Canvas) -> None:
        self._draw_shadows(canvas)
        if self._aims_shown:
            self._draw_signs(canvas, behind=True)
        for _nearness, draw in sorted(self._standing(canvas), key=itemgetter(0)):
            draw()

    def _draw_air(self, canvas: Canvas) -> None:
        if self._aims_shown:
            self._draw_aims(canvas)
        for pie in self.view.pies:
            thrower = self.fighters[pie.seat].kid.id
            missiles.draw_pie(canvas, pie, thrower, self._ticks_on, self._context.settings.sponge)

    @property
    def _ticks(self) -> float:
        return max(0, self.view.ticks - 1 + self._ticks_on)

    def _raise_dust(self) -> None:
        for fighter, (_x, _y, vx, vy) in zip(self.fighters, self.view.stools, strict=True):
            if (velocity := Vector2(vx, vy)).length() > _DUSTY_SPEED:
                self.traces.dust(fighter.at - velocity.normalize() * 60)

    def _draw_floor(self, canvas: Canvas) -> None:
        twists.draw_twists(canvas, self._arena.floor, self._ticks * TICK_SECONDS)
        self.traces.draw_floor(canvas)

    def _draw_shadows(self, canvas: Canvas) -> None:
        for drop in self.view.drops:
            missiles.draw_drop_mark(canvas, drop, self._ticks)
        for fighter in self.fighters:
            fighter.draw_ring(canvas)
        for pie in self.view.pies:
            missiles.draw_pie_shadow(canvas, pie, self._ticks_on)

    def _standing(self, canvas: Canvas) -> list[Drawing]:
        view, ticks, arena = self.view, self._ticks, self._arena
        calm, time = self._world.calm, self._world.idle_time
        things: list[Drawing] = [(one.at.y, partial(one.draw, canvas)) for one in self.fighters]
        for index, foot in enumerate(arena.feet):
            at = twists.carried_round(arena.floor, foot, ticks * TICK_SECONDS)
            things.append((at.y, partial(arena.draw_standing, canvas, index, at - foot, time)))
        for drop in view.drops:
            draw = partial(missiles.draw_drop, canvas, drop, ticks, calm)
            things.append((on_screen(drop.x, drop.y).y, draw))
        for sock in view.socks:
            at = self._sock_place(sock)
            things.append((at.y, partial(invaders.draw_sock, canvas, sock, at, view, ticks, calm)))
        if view.siege:
            at = on_screen(*view.terms.ground.cake)
            things.append((at.y, partial(invaders.draw_cake, canvas, at, view.siege.candles)))
        return things

    def _sock_place(self, sock: Sock) -> Vector2:
        before = next((old for old in self._before.socks if old.number == sock.number), sock)
        return on_screen(before.x, before.y).lerp(on_screen(sock.x, sock.y), self._ticks_on)

    def _draw_aims(self, canvas: Canvas) -> None:
        """People's over bots', so that nobody loses sight of their own. Only a sign covers one."""
        context = self._context
        people = [seat for seat, chair in enumerate(context.seats) if chair.button]
        for seat in people:
            self.arrows[seat].draw_path(canvas, self.fighters[seat].middle)
        for seat in sorted(range(len(self.arrows)), key=people.__contains__):
            self.arrows[seat].draw(canvas, self.fighters[seat].middle)
        self._draw_signs(canvas, behind=False)

    def _draw_signs(self, canvas: Canvas, behind: bool) -> None:
        """A sign that would lie on someone's face goes behind the kids."""
        for seat, chair in enumerate(self._context.seats):
            if chair.button and self._has_sign(seat):
                at = chair.kid.face + _PROMPT
                room = centred(at, _CLEAR_OF_FACES)
                if behind == any(room.collidepoint(kid.face) for kid in self._context.kids):
                    self._draw_sign(canvas, seat, at)

    def _has_sign(self, seat: int) -> bool:
        """Their button, for someone who is not pressing it; in practice, until they earn a tick."""
        view, idle = self.view, self.view.ticks - self._pressed_at[seat]
        if view.terms.format is Format.PRACTICE:
            return bool(view.points[seat]) or idle >= _UNSURE_TICKS
        return idle >= _IDLE_TICKS

    def _draw_sign(self, canvas: Canvas, seat: int, at: Vector2) -> None:
        if self.traces.has_points_near(at):
            return
        if self.view.terms.format is Format.PRACTICE and self.view.points[seat]:
            canvas.sprite("icon/yes", at, 0.8)
        else:
            self._context.prompt(canvas, seat, at, 0.7)
