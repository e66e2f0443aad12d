"""Pies in the air and treats on the floor, and what becomes of them."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from game.engine.rules import Event, Step
from game.graphics.canvas import Canvas
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import World
from game.modes.fight.drawing import drops, missiles
from game.modes.fight.drawing.blasts import Blasts
from game.modes.fight.drawing.picture import Drawing, FloorPicture
from game.modes.fight.play import events
from game.modes.fight.play.state import FightView, Flight, Pie, Treat
from game.modes.fight.sounds import FightEffect
from game.props.kid import Feeling

_THROW_SOUNDS = {Flight.PASS: FightEffect.PASS, Flight.LOB: FightEffect.LOB}
_SPARKLE = Flier("fight/sparkle", 0.4, stretches=(0.6, 1, 1.3, 1.3, 1, 0.6))
_SPARKLES, _SPARKLE_REACH = 6, 140
_TUMBLE = Vector2(190, 30)


class PiesAndTreats:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._picture, self._screen = world, picture, picture.screen
        self._blasts = Blasts(world, picture.screen)
        picture.lying += self._blasts.draw, self._draw_shadows
        picture.standing.append(self._drops)
        picture.flying.append(self._draw_pies)

    def show(self, step: Step[FightView]) -> None:
        for event in step.events:
            self._react(event)

    def _react(self, event: Event) -> None:
        picture, screen, traces = self._picture, self._screen, self._picture.traces
        match event:
            case events.Threw(seat, (pie, *_)) if pie.flight in _THROW_SOUNDS:
                picture.sound(_THROW_SOUNDS[pie.flight], picture.fighters[seat].at)
            case events.Received(seat):
                self._receive(seat)
            case events.Exploded(pie):
                self._blasts.add(event)
                traces.burst(screen.above(pie.x, pie.y))
                picture.sound(FightEffect.BOMB, screen.at(pie.x, pie.y))
            case events.TreatLost(seat, treat):
                self._lose(seat, treat)
            case events.Rebounded(pie):
                traces.spark(screen.above(pie.x, pie.y))
                picture.sound(FightEffect.BANK, screen.above(pie.x, pie.y))
            case events.Burst(pie):
                traces.burst(screen.above(pie.x, pie.y), 0.8)
                picture.sound(FightEffect.BURST, screen.above(pie.x, pie.y))
            case events.Fell(pie):
                traces.splat(screen.at(pie.x, pie.y))
                picture.sound(FightEffect.PLOP, screen.at(pie.x, pie.y))
            case events.TreatAnnounced(drop):
                picture.sound(FightEffect.TREAT_DROP, screen.at(drop.x, drop.y))
            case events.TreatTaken(seat, drop):
                fighter = picture.fighters[seat]
                traces.send(f"fight/treat_{drop.treat}", screen.at(drop.x, drop.y), fighter.middle)
                fighter.kid.feel(Feeling.HOPEFUL, 0.8)
                picture.sound(FightEffect.TREAT_TAKEN, fighter.at)
                self._world.context.rumble(seat, 0.3, 0.1)

    def _receive(self, seat: int) -> None:
        fighter = self._picture.fighters[seat]
        for place in range(_SPARKLES):
            way = Vector2(_SPARKLE_REACH * self._screen.size, 0).rotate(360 * place / _SPARKLES)
            self._picture.traces.fly(_SPARKLE, fighter.middle + way / 2, fighter.middle + way)
        fighter.kid.feel(Feeling.TRIUMPH, 0.8)
        self._picture.sound(FightEffect.GOLDEN, fighter.at)
        self._world.context.rumble(seat, 0.4, 0.1)

    def _lose(self, seat: int, treat: Treat) -> None:
        """It tumbles off the other way than its kid rolls, so that the two are seen to part."""
        at, size = self._picture.fighters[seat].at, self._screen.size
        side = -1 if self._picture.view.stools[seat].vx > 0 else 1
        start = at + missiles.KEPT_AT * size
        end = start + Vector2(side * _TUMBLE.x, _TUMBLE.y) * size
        sprite = f"fight/treat_{treat}"
        tumble = Flier(sprite, 0.7, 0.7, rise=190 * size, turn=120, stretches=SHRINKS_AWAY)
        self._picture.traces.fly(tumble, start, end)
        self._picture.sound(FightEffect.TREAT_LOST, at)

    def _draw_shadows(self, canvas: Canvas) -> None:
        picture, screen = self._picture, self._screen
        for drop in picture.view.drops:
            drops.draw_drop_mark(screen.around(canvas, screen.at(*drop[:2])), drop, picture.ticks)
        for pie in picture.view.pies:
            missiles.draw_pie_shadow(self._around(canvas, pie), pie)

    def _drops(self, canvas: Canvas) -> Iterator[Drawing]:
        for drop in self._picture.view.drops:
            at = self._screen.at(drop.x, drop.y)
            around = self._screen.around(canvas, at)
            yield (
                at.y,
                partial(drops.draw_drop, around, drop, self._picture.ticks, self._world.calm),
            )

    def _draw_pies(self, canvas: Canvas) -> None:
        picture, sponge = self._picture, self._world.context.settings.sponge
        for pie in picture.view.pies:
            thrower = picture.fighters[pie.seat].kid.id
            around = self._around(canvas, pie)
            if pie.flight is Flight.LOB:
                across = (pie.y + pie.vy * picture.ticks_on) / picture.view.ground.depth
                missiles.draw_lob(around, thrower, across, sponge)
            else:
                missiles.draw_pie(around, pie, thrower, picture.ticks_on, sponge)

    def _around(self, canvas: Canvas, pie: Pie) -> Canvas:
        at = missiles.pie_place(self._screen, pie, self._picture.ticks_on)
        return self._screen.around(canvas, at)
