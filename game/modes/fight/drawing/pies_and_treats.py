"""Pies in the air and treats on the floor, and what becomes of them."""

from collections.abc import Iterator
from functools import partial

from game.engine.rules import Event, Step
from game.graphics.canvas import Canvas
from game.kit.world import World
from game.modes.fight.drawing import missiles
from game.modes.fight.drawing.picture import Drawing, FloorPicture
from game.modes.fight.play import events
from game.modes.fight.play.state import FightView, Pie
from game.modes.fight.sounds import FightEffect
from game.props.kid import Feeling


class PiesAndTreats:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._picture, self._screen = world, picture, picture.screen
        picture.lying.append(self._draw_shadows)
        picture.standing.append(self._drops)
        picture.flying.append(self._draw_pies)

    def show(self, step: Step[FightView]) -> None:
        for event in step.events:
            self._react(event)

    def _react(self, event: Event) -> None:
        picture, screen, traces = self._picture, self._screen, self._picture.traces
        match event:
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

    def _draw_shadows(self, canvas: Canvas) -> None:
        picture, screen = self._picture, self._screen
        for drop in picture.view.drops:
            missiles.draw_drop_mark(
                screen.around(canvas, screen.at(*drop[:2])), drop, picture.ticks
            )
        for pie in picture.view.pies:
            missiles.draw_pie_shadow(self._around(canvas, pie), pie)

    def _drops(self, canvas: Canvas) -> Iterator[Drawing]:
        for drop in self._picture.view.drops:
            at = self._screen.at(drop.x, drop.y)
            around = self._screen.around(canvas, at)
            yield (
                at.y,
                partial(missiles.draw_drop, around, drop, self._picture.ticks, self._world.calm),
            )

    def _draw_pies(self, canvas: Canvas) -> None:
        picture, sponge = self._picture, self._world.context.settings.sponge
        for pie in picture.view.pies:
            thrower = picture.fighters[pie.seat].kid.id
            missiles.draw_pie(self._around(canvas, pie), pie, thrower, picture.ticks_on, sponge)

    def _around(self, canvas: Canvas, pie: Pie) -> Canvas:
        at = missiles.pie_place(self._screen, pie, self._picture.ticks_on)
        return self._screen.around(canvas, at)
