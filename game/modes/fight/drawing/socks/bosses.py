"""The King, the Boot and the Washer: how they come, where they can be hurt, and how they go."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.engine.rules import Step
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ease_out, wave
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import World
from game.modes.fight.drawing.picture import Drawing, FloorPicture
from game.modes.fight.drawing.socks import invaders
from game.modes.fight.play import events, socks
from game.modes.fight.play.state import Breed, FightView, Pie, Sock
from game.modes.fight.sounds import FightEffect
from game.ui.bar import draw_bar
from game.ui.layout import centred

# From the foot of a boss that faces left. The art is drawn to these.
HEEL, DOOR = (82, -88), (0, -116)
DIAL_STEPS = 8

_DIAL = Vector2(0, -296)
_STRENGTH = centred((0, 52), (200, 30))
_POINTING_TICKS, _FIRST_POINTING_TICKS = 45, 120  # after a pie has glanced off; after it has come
_FINGER_GAP, _FINGER_ANGLE = 46, 60
_REBOUND = Flier("fight/pie", 0.4, 0.8, rise=70, turn=120, sponge_size=0.4)
_REBOUND_REACH = 150
_REELING_SECONDS, _LEAVING_SECONDS = 0.9, 0.5
_LEAVING = Vector2(420, -1500)  # backwards, and off the top of the screen
_BURSTS = ((-60, -200), (70, -110), (-30, -60))
_STAR = Flier("icon/star", 0.7, 0.7, ease=ease_out, stretches=SHRINKS_AWAY, ornament=True)
_STARS, _STAR_REACH = 10, 330


class _Beaten(NamedTuple):
    breed: Breed
    at: Vector2
    way: int
    time: float


class Bosses:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._context, self._picture = world, world.context, picture
        self._screen = picture.screen
        self._glanced_at: dict[int, int] = {}  # the tick, by the boss's number
        self._beaten: _Beaten | None = None
        picture.standing.append(self._standing)
        picture.flying.append(self._draw_signs)

    def show(self, step: Step[FightView]) -> None:
        if step.after.ticks != step.before.ticks:
            for boss in self._bosses:
                self._make_noises(boss, step.after.ticks)
        for event in step.events:
            match event:
                case events.Glanced(boss, pie):
                    self._glanced_at[boss.number] = step.after.ticks
                    self._glance(pie)
                case events.SockPied(boss) if socks.is_boss(boss.breed) and not boss.hits_left:
                    self._world.play(self._defeat(boss, step.after))

    @property
    def _bosses(self) -> list[Sock]:
        return [sock for sock in self._picture.view.socks if socks.is_boss(sock.breed)]

    def _make_noises(self, boss: Sock, tick: int) -> None:
        at = self._screen.at(boss.x, boss.y)
        if (
            socks.has_door_open(boss, tick) != socks.has_door_open(boss, tick - 1)
            and tick > boss.came
        ):
            self._picture.sound(FightEffect.WASHER_DOOR, at)
        if boss.breed is Breed.BOOT and not boss.dazed and invaders.stride(boss, tick) == (0, 0):
            self._picture.sound(FightEffect.BOOT_STAMP, at)
            toe = -150 * invaders.facing(boss, self._picture.view) * self._screen.size
            self._picture.traces.dust(at + Vector2(toe, 10))

    def _glance(self, pie: Pie) -> None:
        at = self._screen.above(pie.x, pie.y)
        back = Vector2().move_towards((-pie.vx, -pie.vy), _REBOUND_REACH * self._screen.size)
        self._picture.traces.fly(_REBOUND, at, at + back - self._screen.flight)
        self._picture.traces.spark(at)
        self._picture.sound(FightEffect.GLANCE, at)

    def _defeat(self, boss: Sock, view: FightView) -> Script:
        at, size = self._screen.at(boss.x, boss.y), self._screen.size
        self._beaten = _Beaten(boss.breed, at, invaders.facing(boss, view), self._context.time)
        self._context.camera.shake(24)
        for seat in range(len(view.stools)):
            self._context.rumble(seat, 1, 0.5)
        for place in _BURSTS:
            self._picture.traces.burst(at + Vector2(place) * size, 1.5)
            self._picture.sound(self._world.splat_sound, at)
            yield _REELING_SECONDS / len(_BURSTS)
        self._picture.sound(FightEffect.KNOCKED_OUT, at)
        middle = at + self._screen.flight
        for star in range(_STARS):
            out = Vector2(_STAR_REACH * size, 0).rotate(360 * star / _STARS)
            self._picture.traces.fly(_STAR, middle, middle + out)

    def _standing(self, canvas: Canvas) -> Iterator[Drawing]:
        for boss in self._bosses:
            at = invaders.place(self._picture, boss)
            yield at.y, partial(self._draw, self._screen.around(canvas, at), boss)

    def _draw(self, canvas: Canvas, boss: Sock) -> None:
        view, ticks = self._picture.view, self._picture.ticks
        washer = boss.breed is Breed.WASHER
        way = 1 if washer else invaders.facing(boss, view)
        wide, tall = invaders.stretch(boss, way, ticks, self._world.calm)
        canvas.sprite(_sprite(boss, view.ticks), invaders.FOOT, stretch=(wide, tall))
        if washer:
            step = dial_step(boss, view.ticks)
            canvas.sprite(f"siege/dial_{step}", invaders.FOOT + _DIAL * tall)

    def _draw_signs(self, canvas: Canvas) -> None:
        """Over the kids, who crowd round a boss."""
        view = self._picture.view
        for boss in self._bosses:
            around = self._screen.around(canvas, invaders.place(self._picture, boss))
            draw_bar(
                around,
                _STRENGTH,
                boss.hits_left / socks.full_strength(boss.breed, len(view.stools)),
            )
            glanced = view.ticks - self._glanced_at.get(boss.number, boss.came) < _POINTING_TICKS
            new = view.ticks - boss.came < _FIRST_POINTING_TICKS
            if (glanced or new) and boss.breed is not Breed.KING:
                self._point_out(around, boss)
        if self._beaten:
            self._draw_beaten(canvas, self._beaten)

    def _point_out(self, canvas: Canvas, boss: Sock) -> None:
        """The weak spot, or else the dial that says when there will be one."""
        view = self._picture.view
        way = invaders.facing(boss, view)
        if boss.breed is Breed.BOOT:
            spot = Vector2(HEEL[0] * way, HEEL[1])
        else:
            spot = Vector2(DOOR) if socks.has_door_open(boss, view.ticks) else _DIAL
        gap = Vector2(0, -_FINGER_GAP - 12 * self._world.wave(0.7)).rotate(_FINGER_ANGLE * way)
        canvas.sprite("icon/finger", invaders.FOOT + spot + gap, angle=_FINGER_ANGLE * way)

    def _draw_beaten(self, canvas: Canvas, beaten: _Beaten) -> None:
        """It reels where it stood, and then shoots away."""
        age, calm = self._context.time - beaten.time, self._world.calm
        gone = max(0, age - _REELING_SECONDS) / _LEAVING_SECONDS
        if gone >= 1 or (calm and gone):
            return
        squash = 0 if calm else -0.2 if gone else round(0.2 * wave(age, 0.36), 1)
        way = 1 if beaten.breed is Breed.WASHER else beaten.way
        self._screen.around(canvas, beaten.at).sprite(
            f"siege/{beaten.breed}_hurt",
            invaders.FOOT + Vector2(_LEAVING.x * beaten.way, _LEAVING.y) * gone,
            stretch=(way * (1 + squash), 1 - squash),
        )


def dial_step(washer: Sock, tick: int) -> int:
    """It fills until the door opens, and empties until the door shuts."""
    age, shut_ticks = (
        (tick - washer.came) % socks.DOOR_EVERY,
        socks.DOOR_EVERY - socks.DOOR_OPEN_TICKS,
    )
    if age < shut_ticks:
        return DIAL_STEPS * age // shut_ticks
    return DIAL_STEPS - DIAL_STEPS * (age - shut_ticks) // socks.DOOR_OPEN_TICKS


def _sprite(boss: Sock, tick: int) -> str:
    """A Washer never looks open to a hit while it is not."""
    if socks.has_door_open(boss, tick):
        return "siege/washer_hurt" if boss.dazed else "siege/washer_open"
    if boss.dazed and boss.breed is not Breed.WASHER:
        return f"siege/{boss.breed}_hurt"
    return f"siege/{boss.breed}_{invaders.stride(boss, tick)[0]}"
