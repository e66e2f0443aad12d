"""The Socks and the cake on the floor, and what happens to them."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from game.engine.rules import Step
from game.graphics.canvas import Canvas
from game.kit.world import World
from game.modes.fight.drawing import invaders
from game.modes.fight.drawing.picture import Drawing, FloorPicture
from game.modes.fight.drawing.screen import KID_SIZE
from game.modes.fight.play import events
from game.modes.fight.play.state import Breed, FightView, Sock
from game.modes.fight.sounds import FightEffect
from game.props.kid import Feeling


def coming_art(view: FightView) -> tuple[str, ...]:
    """No other way of playing needs the Socks or the cake."""
    return ("siege/",) if view.siege else ()


class SiegePicture:
    """The targets of the lesson are drawn here too."""

    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._context, self._picture = world, world.context, picture
        self._screen = picture.screen
        picture.standing.append(self._standing)

    def show(self, step: Step[FightView]) -> None:
        for event in step.events:
            match event:
                case events.SockPied(sock):
                    self._pie_on_a_sock(sock, step.after.ticks)
                case events.CakeBitten(sock):
                    self._bite(self._screen.at(sock.x, sock.y))
                case events.WaveCleared():
                    self._context.audio.play(FightEffect.WAVE_CLEARED)
                    for kid in self._context.kids:
                        kid.feel(Feeling.TRIUMPH, 1.5)

    def _standing(self, canvas: Canvas) -> Iterator[Drawing]:
        view, ticks, screen = self._picture.view, self._picture.ticks, self._screen
        for sock in view.socks:
            at = self._place(sock)
            around = screen.around(canvas, at)
            yield at.y, partial(invaders.draw_sock, around, sock, view, ticks, self._world.calm)
        if view.siege:
            at = screen.at(*view.ground.cake)
            yield at.y, partial(invaders.draw_cake, screen.around(canvas, at), view.siege.candles)

    def _place(self, sock: Sock) -> Vector2:
        picture, screen = self._picture, self._screen
        before = next((old for old in picture.before.socks if old.number == sock.number), sock)
        return screen.at(before.x, before.y).lerp(screen.at(sock.x, sock.y), picture.ticks_on)

    def _pie_on_a_sock(self, sock: Sock, tick: int) -> None:
        context, picture, screen = self._context, self._picture, self._screen
        at, seed = screen.at(sock.x, sock.y), context.effects_seed + tick
        picture.traces.burst(at + screen.flight * 0.8)
        size, sponge = KID_SIZE * screen.size, context.settings.sponge
        context.spray.burst(at + screen.flight * 0.6, size, seed, sponge, screen.depths_around(at))
        picture.sound(self._world.splat_sound, at)
        if sock.breed is not Breed.TARGET:
            king = sock.breed is Breed.KING
            picture.sound(FightEffect.KING_ROAR if king else FightEffect.SOCK_SQUEAK, at)
        if not sock.hits_left:
            picture.traces.flatten_sock(at)

    def _bite(self, at: Vector2) -> None:
        self._picture.traces.burst(at + self._screen.flight * 0.5)
        self._picture.sound(FightEffect.SOCK_BITE, at)
        self._context.camera.shake(14)
        for seat, kid in enumerate(self._context.kids):
            kid.feel(Feeling.DREAD, 0.9)
            self._context.rumble(seat, 0.7, 0.2)
