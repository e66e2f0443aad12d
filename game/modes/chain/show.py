"""Chain Reaction on screen."""

from collections.abc import Iterable, Sequence
from typing import cast

from pygame import FRect

from game.audio.output import Effect, Mood
from game.engine.rules import Move, Step
from game.graphics.camera import WIDE, Shot
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.kit import onlookers
from game.kit.context import ShowContext
from game.kit.countdown import Countdown
from game.kit.lineup import Lineup
from game.kit.show import Show
from game.kit.suspense import Suspense
from game.modes.chain import shots
from game.modes.chain.hud import draw_meter, draw_toppings
from game.modes.chain.rules import ChainView, Cranked, Guessed, Resolved, Topped
from game.modes.chain.signs import Signs, heckling
from game.modes.chain.sprinkles import sprinkles_earned
from game.modes.thrower import Loading
from game.modes.timeline import Timeline
from game.props.cream import Topping
from game.props.kid import Feeling, Gesture
from game.props.toy.toy import Toy

_BEAT_SECONDS = 0.5
_IN_A_LESSON = (1730, 270)  # the countdown, where the lesson's words take its place over the bench
_SLOW_RATE, _SLOW_SECONDS = 0.4, 0.4


class ChainShow(Show[ChainView]):
    repeatable = frozenset({"crank"})
    optional = frozenset({"topping", "guess"})

    def __init__(self, context: ShowContext, view: ChainView) -> None:
        super().__init__(context, view)
        self._lineup = Lineup(context.stage.places(len(context.seats)), context.settings)
        self.toys = self._lineup.toys
        self.clicked = set(view.cranked)  # in this round, until it is resolved on screen
        self._signs = Signs(context, self._lineup)
        self._suspense = Suspense(context)
        self._countdown = Countdown(context, 0.8 if self._lineup.bench else 1.15)
        self._timeline: Timeline | None = None
        for seat, toy in enumerate(self.toys):
            toy.take_in(self.kids[seat])
            toy.clicks = view.clicks[seat] + (seat in view.cranked and not view.free[seat])
            toy.loaded = toy.masked = seat in view.standing
            if view.rounds and seat in view.standing:  # they wiped before play was broken off
                self.kids[seat].cream.wipe()
        self._top(view.topping)
        context.spray.ledges = self._lineup.ledges

    def opening(self, fresh: bool) -> Script:
        if not self.view.over:
            yield 0.4
            yield from self._count_down()

    def perform(self, step: Step[ChainView]) -> Script:
        for event in step.events:
            match event:
                case Cranked(seat):
                    self._countdown.clear()
                    self.clicked.add(seat)
                    self._suspense.click(seat, self.toys[seat], winds=not step.before.free[seat])
                    self.kids[seat].feel(Feeling.WINCE)
                    self._lineup.rattle.kick(5)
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
        return self._encore(self._toys_of(splat.seeds)) if splat else None

    def expose(self, secrets: object) -> None:
        self._timeline = Timeline(self.context, cast(tuple[Loading, ...], secrets))

    def update(self, dt: float) -> None:
        if self._timeline:
            self._timeline.update(dt)
            return
        self._countdown.update(dt)
        self._lineup.rattle.update(dt)
        for toy in self.toys:
            toy.update(dt)

    def draw(self, canvas: Canvas) -> None:
        if self._timeline:
            self._timeline.draw(canvas)
            return
        self._lineup.draw_links(canvas)
        for row in self._lineup.rows:
            seen = [toy for toy in row if canvas.sees(shots.area_of(toy))]
            for toy in seen:
                toy.draw_frame(canvas, self.kids[self.toys.index(toy)])
            if row is self._lineup.rows[-1]:
                self.context.spray.draw_landed(canvas)
            for toy in seen:
                toy.draw_arm(canvas)
        if self.context.prompting:
            self._signs.draw(canvas, self.view, self.aims, self.clicked)
        self.context.spray.draw_flying(canvas)

    def draw_hud(self, canvas: Canvas) -> None:
        if self._timeline:
            self._timeline.draw_hud(canvas)
            return
        if self.context.camera.shot.zoom > 1:
            return
        view = self.view
        draw_meter(canvas, view, self._clicks, beside_toppings=heckling(view))
        if heckling(view):
            draw_toppings(canvas, view.topping)
            self._signs.draw_cursors(canvas, self.aims, "topping")
        under_words = self.context.teaching and self._lineup.bench
        self._countdown.draw(canvas, _IN_A_LESSON if under_words else self._lineup.free_spot)

    @property
    def _clicks(self) -> int:
        return max(self.toys[seat].clicks for seat in self.view.standing)

    def _film(self, shot: Shot, seconds: float) -> float:
        context = self.context
        if not (context.wants_few_cuts or context.teaching):
            context.camera.move_to(shot, seconds)
        return seconds

    def _count_down(self) -> Script:
        self._film(shots.on_everyone(self._clicks), 0.3)
        # The last clean face wins, so whoever is still in must have one.
        yield from self._suspense.wipe(self._toys_of(self.view.standing))
        for seat, toy in self._toys_of(self.view.standing).items():
            self._suspense.brace(seat, toy)
        yield from self._countdown.run(_BEAT_SECONDS)

    def _resolve(self, result: Resolved, after: ChainView) -> Script:
        standing = self._toys_of(self.view.standing)
        out = [seat for seat in range(len(self.toys)) if seat not in standing]
        self.context.say()
        self.context.audio.play(Effect.DRUMROLL)
        self._lineup.rattle.kick(12)
        self._suspense.watch(out, max(standing.values(), key=lambda toy: toy.clicks))
        self._film(shots.close_on(standing.values()), 0.45)
        yield from self._suspense.wait(standing, 0.6)
        self.clicked.clear()
        if result.hit:
            yield from self._splat(result, after)
        else:
            self.view = after
            self.context.audio.play(Effect.PHEW)
            for seat in range(len(self.toys)):
                self.kids[seat].rest()
                self.kids[seat].feel(Feeling.RELIEF, 0.7)
            yield self._film(shots.on_everyone(self._clicks), 0.25)
            self.context.say("safe")
            yield 0.35
        if after.over:
            winning = self.toys[after.standing[0]]
            winning.armed = winning.masked = False
            yield from self._suspense.celebrate(after.standing)
        else:
            yield from self._count_down()

    def _splat(self, result: Resolved, after: ChainView) -> Script:
        victims = self._toys_of(result.hit)
        self._film(shots.close_on(victims.values()), 0.15)
        yield from self._suspense.throw(victims, Topping(result.topping))
        self.context.camera.slow_down(_SLOW_RATE, _SLOW_SECONDS)
        yield 0.2
        yield self._film(WIDE, 0.2)
        if result.reloaded:
            self.context.say("all_hit")
        elif len(victims) <= 2:
            self.context.say(*(f"out_{self.kids[seat].id}" for seat in victims))
        else:
            self.context.say("splat")
        sight = next(iter(victims.values())).face
        out = [kid for seat, kid in enumerate(self.kids) if seat not in self.view.standing]
        onlookers.laugh(out, sight, after.rounds)
        yield from self._suspense.laugh(victims, linger=0.5 * after.over, rest=False)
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
        self._film(shots.close_on(victims.values()), 0)
        yield from self._suspense.again(victims)
        self._film(WIDE, 0)
        for seat, toy in victims.items():
            self._suspense.relax(seat, Feeling.LAUGH)
            toy.masked = False

    def _heckle(self, seat: int) -> None:
        self.kids[seat].feel(Feeling.SILLY, 0.6)
        self.context.audio.play(Effect.POP)
        self.context.audio.babble(self.kids[seat].id, Mood.SILLY)

    def _top(self, topping: int) -> None:
        for toy in self.toys:
            toy.topping = Topping(topping)

    def _toys_of(self, seats: Iterable[int]) -> dict[int, Toy]:
        return {seat: self.toys[seat] for seat in seats}
