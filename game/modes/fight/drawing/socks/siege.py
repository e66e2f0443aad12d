"""The Socks and the cake on the floor, and what happens to them."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from game.engine.rules import Step
from game.graphics.canvas import Canvas, scaled
from game.kit.world import World
from game.modes.fight.drawing.picture import Drawing, FloorPicture, Part
from game.modes.fight.drawing.screen import KID_SIZE
from game.modes.fight.drawing.socks import invaders
from game.modes.fight.drawing.socks.bosses import Bosses
from game.modes.fight.drawing.socks.siege_calls import SiegeCalls
from game.modes.fight.drawing.socks.vote_cards import VoteCards
from game.modes.fight.play import events
from game.modes.fight.play.socks import is_boss, is_hopping
from game.modes.fight.play.state import Breed, FightView, Sock
from game.modes.fight.sounds import FightEffect
from game.props.kid import Feeling

_IN_FRONT = FRect(-90, 0, 180, 240)  # from the cake: a kid who sits here hides most of it
_SIGN, _SIGN_SECONDS = Vector2(0, -150), 0.7


def coming_art(view: FightView) -> tuple[str, ...]:
    """No other way of playing needs the Socks or the cake."""
    return ("siege/",) if view.siege else ()


class SiegePicture:
    """The targets of the lesson are drawn here too."""

    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._context, self._picture = world, world.context, picture
        self._screen = picture.screen
        self._cake_hidden_until = 0.0
        self._parts: list[Part] = []
        picture.standing.append(self._standing)
        if picture.view.siege:
            self._parts = [part(world, picture) for part in (Bosses, VoteCards, SiegeCalls)]
            picture.flying.append(self._draw_cake_sign)

    def show(self, step: Step[FightView]) -> None:
        for part in self._parts:
            part.show(step)
        if step.after.ticks != step.before.ticks:
            self._follow_hops(step.after)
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
            if not is_boss(sock.breed):
                at = invaders.place(self._picture, sock)
                around = screen.around(canvas, at)
                yield at.y, partial(invaders.draw_sock, around, sock, view, ticks, self._world.calm)
        if view.siege:
            at, cake = screen.at(*view.ground.cake), invaders.cake_sprite(view.siege.candles)
            yield at.y, partial(screen.around(canvas, at).sprite, cake, invaders.FOOT)

    def _draw_cake_sign(self, canvas: Canvas) -> None:
        """While somebody stands in front of the cake, and a little longer, lest it flicker."""
        picture, size, now = self._picture, self._screen.size, self._context.time
        at, in_front = self._screen.at(*picture.view.ground.cake), scaled(_IN_FRONT, size)
        if any(in_front.collidepoint(fighter.at - at) for fighter in picture.fighters):
            self._cake_hidden_until = now + _SIGN_SECONDS
        if now < self._cake_hidden_until and not picture.view.over:
            canvas.sprite("siege/cake_sign", at + _SIGN * size)

    def _follow_hops(self, view: FightView) -> None:
        for sock in view.socks:
            if is_hopping(sock, view.ticks) and not is_hopping(sock, view.ticks - 1):
                at = self._screen.at(sock.x, sock.y)
                self._picture.sound(FightEffect.HOP, at)
                self._picture.traces.dust(at)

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
        leaves_otherwise = is_boss(sock.breed) or sock.breed is Breed.PAIR
        if not (sock.hits_left or leaves_otherwise or sponge):  # a flat one lies under cream
            picture.traces.flatten_sock(at)

    def _bite(self, at: Vector2) -> None:
        self._picture.traces.burst(at + self._screen.flight * 0.5)
        self._picture.sound(FightEffect.SOCK_BITE, at)
        self._context.camera.shake(14)
        for seat, kid in enumerate(self._context.kids):
            kid.feel(Feeling.DREAD, 0.9)
            self._context.rumble(seat, 0.7, 0.2)
