"""Chain Reaction on screen."""

from collections.abc import Sequence
from typing import cast

from pygame import FRect

from game.audio.output import Effect, Mood
from game.engine.rules import Move, Step
from game.engine.thrower import LAST_CLICK, Loading
from game.graphics.camera import WIDE
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.kit import countdown, onlookers
from game.kit.celebration import celebrate
from game.kit.context import ShowContext
from game.kit.show import Show
from game.kit.suspense import Suspense
from game.kit.timeline import Timeline
from game.kit.toy_row import ToyLineup, ToyRow
from game.kit.world import Depth
from game.modes.chain import shots
from game.modes.chain.hud import draw_meter, draw_toppings
from game.modes.chain.rules import ChainView, Cranked, Guessed, Resolved, Topped
from game.modes.chain.signs import Signs, heckling, spot_of
from game.modes.chain.sprinkles import sprinkles_earned
from game.props.cream import Topping
from game.props.kid import Feeling, Gesture, Kid
from game.props.toy.toy import Toy

_SLOW_RATE, _SLOW_SECONDS = 0.4, 0.4


class ChainShow(Show[ChainView]):
    repeatable = frozenset({"crank"})
    optional = frozenset({"topping", "guess"})

    def __init__(self, context: ShowContext, view: ChainView) -> None:
        super().__init__(context, view)
        world = self.world
        self._row = ToyRow(context.stage.places(len(context.seats)), context.settings)
        self.toys = self._row.toys
        self.clicked = set(view.cranked)  # in this round, until it is resolved on screen
        self._suspense = Suspense(world)
        self._signs = Signs(context, self.toys)
        lineup = ToyLineup(world, self._row, self._is_to_click, list(map(spot_of, self.toys)))
        lineup.has_signs = lambda canvas, seat: context.prompting
        world.add(self._draw_signs, Depth.SIGNS)
        world.add(self._draw_bar, Depth.HUD)
        for seat, toy in enumerate(self.toys):
            toy.clicks = view.clicks[seat] + (seat in view.cranked and not view.free[seat])
            toy.loaded = toy.masked = seat in view.standing
        self._top(view.topping)

    def opening(self, fresh: bool) -> Script:
        yield 0.4
        yield from self._count_down()

    def perform(self, step: Step[ChainView]) -> Script:
        for event in step.events:
            match event:
                case Cranked(seat):
                    self.world.countdown.clear()
                    self.clicked.add(seat)
                    self._suspense.click(seat, self.toys[seat], winds=not step.before.free[seat])
                    self.kids[seat].feel(Feeling.WINCE)
                    self._row.rattle.kick(5)
                case Topped(seat, topping):
                    self._top(topping)
                    self._heckle(seat)
                case Guessed(seat, victim):
                    self.kids[seat].look_at(self.toys[victim].face)
                    self._heckle(seat)
                case Resolved():
                    yield from self._resolve(event, step.after)
        self.view = step.after

    def targets(self, moves: Sequence[Move]) -> dict[Move, FRect]:
        guesses_first = sorted(moves, key=lambda move: move.verb != "guess")
        return {move: self._signs.area(move) for move in guesses_first}

    def encore(self) -> Script | None:
        splat = self._suspense.last_splat
        return self._encore(self._row.of(splat.seats)) if splat else None

    def expose(self, secrets: object) -> None:
        Timeline(self.world, cast(tuple[Loading, ...], secrets))

    def _is_to_click(self, seat: int) -> bool:
        return self.can_move(seat) and seat in self.view.standing and seat not in self.clicked

    def _draw_signs(self, canvas: Canvas) -> None:
        if self.context.prompting:
            self._signs.draw(canvas, self.view, self.aims, self.clicked)

    def _draw_bar(self, canvas: Canvas) -> None:
        if self.context.camera.shot.zoom > 1:
            return
        view = self.view
        draw_meter(canvas, view, self._clicks, beside_toppings=heckling(view))
        if heckling(view):
            draw_toppings(canvas, view.topping)
            self._signs.draw_cursors(canvas, self.aims, "topping")

    @property
    def _clicks(self) -> int:
        return max(self.toys[seat].clicks for seat in self.view.standing)

    @property
    def _out(self) -> list[Kid]:
        return [kid for seat, kid in enumerate(self.kids) if seat not in self.view.standing]

    def _count_down(self) -> Script:
        self.world.film(shots.on_everyone(self._clicks), 0.3)
        # The last clean face wins, so whoever is still in must have one.
        yield from self._suspense.wipe(self._row.of(self.view.standing))
        for seat, toy in self._row.of(self.view.standing).items():
            self._suspense.brace(seat, toy)
        size = countdown.SMALL if self._row.bench else countdown.USUAL
        at = self._row.free_spot
        if self.context.brisk and self.view.rounds:
            self.world.countdown.go(at, size)
            return
        yield from self.world.countdown.run(at, size, go_seconds=countdown.UNTIL_CLEARED)

    def _resolve(self, result: Resolved, after: ChainView) -> Script:
        standing = self._row.of(self.view.standing)
        tightest = max(standing.values(), key=lambda toy: toy.clicks)
        self.context.say()
        self.context.audio.play(Effect.DRUMROLL)
        self._row.rattle.kick(12)
        for kid in self._out:  # each alone, as nobody can hide behind a neighbour in a toy
            onlookers.watch([kid], tightest.face, tightest.clicks / LAST_CLICK)
        self.world.film(shots.close_on(standing.values()), 0.45)
        yield from self._suspense.wait(standing, 0.6)
        self.clicked.clear()
        if result.hit:
            yield from self._splat(result, after)
        else:
            self.view = after
            self.context.audio.play(Effect.PHEW)
            for kid in self.kids:
                kid.rest()
                kid.feel(Feeling.RELIEF, 0.7)
            yield self.world.film(shots.on_everyone(self._clicks), 0.25)
            self.context.say("safe")
            yield 0.35
        if after.over:
            winning = self.toys[after.standing[0]]
            winning.armed = winning.masked = False
            yield from celebrate(self.context, after.standing)
        else:
            yield from self._count_down()

    def _splat(self, result: Resolved, after: ChainView) -> Script:
        victims = self._row.of(result.hit)
        self.world.film(shots.close_on(victims.values()), 0.15)
        yield from self._suspense.throw(victims, Topping(result.topping))
        self.context.camera.slow_down(_SLOW_RATE, _SLOW_SECONDS)
        yield 0.2
        yield self.world.film(WIDE, 0.2)
        if result.reloaded:
            self.context.say("all_hit")
        elif len(victims) <= 2:
            self.context.say(*(f"out_{self.kids[seat].id}" for seat in victims))
        else:
            self.context.say("splat")
        sight = next(iter(victims.values())).face
        onlookers.laugh(self._out, sight, after.rounds)
        yield from self._suspense.laugh(
            victims, linger=0.5 * (after.over and not self.context.brisk)
        )
        self._signs.shower(sprinkles_earned(self.view, result))
        self.view = after
        for toy in victims.values():
            if result.reloaded:
                toy.reload()
            toy.masked = result.reloaded
        self.context.audio.play(Effect.RELOAD if result.reloaded else Effect.POP)
        for seat in result.guessed:
            self.context.audio.play(Effect.POINT)
            self._suspense.relax(seat).act(Gesture.CHEER)

    def _encore(self, victims: dict[int, Toy]) -> Script:
        self.world.film(shots.close_on(victims.values()), 0)
        yield from self._suspense.again(victims)
        self.world.film(WIDE, 0)

    def _heckle(self, seat: int) -> None:
        self.kids[seat].feel(Feeling.SILLY, 0.6)
        self.context.audio.play(Effect.POP)
        self.context.audio.babble(self.kids[seat].id, Mood.SILLY)

    def _top(self, topping: int) -> None:
        for toy in self.toys:
            toy.topping = Topping(topping)
