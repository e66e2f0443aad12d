"""Classic on screen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.engine.by_seat import places_by
from game.engine.rules import Move, Step
from game.engine.thrower import LAST_CLICK, Loading
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.graphics.palette import GOLD, INK
from game.kit import onlookers
from game.kit.celebration import celebrate
from game.kit.context import ShowContext
from game.kit.flight import Flier
from game.kit.plate import Label, plate_at
from game.kit.scoreboard import Scoreboard, late
from game.kit.show import Show
from game.kit.suspense import Suspense
from game.kit.timeline import Timeline
from game.kit.world import Depth
from game.modes.classic import standings
from game.modes.classic.call_signs import CallSigns
from game.modes.classic.calls import CALL_VERBS, Called
from game.modes.classic.cards import card_area, default_clicks, draw_cards, draw_clicks_left
from game.modes.classic.moments import WIPES_AT
from game.modes.classic.positions import Positions
from game.modes.classic.race import Race
from game.modes.classic.rules import (
    ClassicView,
    Declared,
    Dived,
    Hit,
    Phase,
    Scored,
    Spun,
)
from game.modes.classic.shots import Focus, shot_for
from game.props.kid import Feeling, Gesture
from game.props.toy.gauge import Gauge
from game.props.toy.spinner import Spinner
from game.props.toy.toy import Toy
from game.ui.layout import BOTTOM_LEFT, BOTTOM_RIGHT, centred
from game.ui.prompt import prompt_width

_TOY_SIZE = 0.95
_SPINNER = BOTTOM_LEFT.bottomleft + Vector2(160, -160)
_GAUGE = BOTTOM_RIGHT.bottomright + Vector2(-178, -140)
_BIG_SPINNER, _SPINNER_ZOOM = Vector2(385, 560), 1.7
_PROMPTS = {
    Focus.TABLE: BOTTOM_LEFT.topright + Vector2(58, 130),  # between the spinner and the handle
    Focus.CHOICE: Vector2(385, 966),
    Focus.CRANK: Vector2(260, 830),
}
_CLICKS_LEFT = Vector2(0, 116)  # from the prompt
_PAD_MARGINS = 34, 36  # around the prompt
_LIFEBUOY, _DIVE_PROMPT = (-114, -2), (-30, 0)  # from the middle of a plate
_PRIZE = Flier("toy/burst", 0.9, size=0.9, ease=late)
_PRIZE_START = 0, 390  # on the toy
_MOVE_SECONDS = 0.35
_SLOW_RATE, _SLOW_SECONDS = 0.4, 0.45
_STARE_SECONDS = 0.3  # at the hit, before the cut to those who laugh
_CALLS_ANNOUNCED = (1, 2)  # turns: the first has the spinner to explain


class ClassicShow(Show[ClassicView]):
    turn_seconds = 7
    repeatable = frozenset({"crank"})
    optional = CALL_VERBS | {"dive"}

    def __init__(self, context: ShowContext, view: ClassicView) -> None:
        super().__init__(context, view)
        world = self.world
        self.toy = Toy(context.stage.toy - Vector2(0, 20), _TOY_SIZE, context.settings)
        self.toy.clicks = view.clicks
        self.toy.due = view.declared - view.cranked
        self.positions = Positions(world, self.toy)
        self.spinner = Spinner(_SPINNER, self._tick, view.spin or None, context.settings)
        self.call_signs = CallSigns(world, self.positions, view)
        self._gauge = Gauge(_GAUGE)
        self.scoreboard = Scoreboard(
            world, view.scores, lambda seat: plate_at(self.positions.plate(seat))
        )
        self._race = Race(context.seats, self.scoreboard, view.target)
        self._suspense = Suspense(world)
        self.focus = Focus.TABLE
        self._clicks_at_splat = 0
        context.spray.ledges = [self.toy.ledge]
        world.each_step(self._keep_up)
        world.animate(self.toy, self.spinner, self._gauge, self.call_signs)
        world.add(self.positions, Depth.KIDS)
        world.add(self._draw_table, Depth.FRONT)
        world.add(self.toy.draw_arm, Depth.FRONT)
        world.add(self._draw_focus, Depth.HUD)

    def opening(self, fresh: bool) -> Script:
        yield 0.3 if fresh else 0
        self._begin_turn()

    def perform(self, step: Step[ClassicView]) -> Script:
        match step.events[0]:
            case Spun(spin=spin):
                yield from self._spin(spin, step.after)
            case Declared(clicks=clicks):
                self.view, self.toy.due = step.after, clicks
                if step.after.spin > 1:
                    self.context.audio.play(Effect.CHOOSE)
                    self.context.say("crank")
                self._brace()
                self._film(Focus.CRANK)
            case Called(seat, call):
                self.view = step.after
                self.call_signs.hold_up(seat, call)
            case Dived(seat=diver):
                self.view = step.after
                self.context.audio.play(Effect.DIVE)
                self.context.say("dive")
                seconds = self._seat(diver)
                self._film(Focus.CRANK)
                yield seconds
                self._brace()
            case _:
                yield from self._crank(step)

    def targets(self, moves: Sequence[Move]) -> dict[Move, FRect]:
        default = default_clicks(self.view)
        default_first = sorted(moves, key=lambda move: move.amount != default)
        return {move: card_area(self.view, move.amount or 0) for move in default_first}

    def encore(self) -> Script | None:
        splat = self._suspense.last_splat
        return self._encore(splat.seats[0]) if splat else None

    def expose(self, secrets: object) -> None:
        Timeline(self.world, cast(tuple[Loading, ...], secrets))

    def _keep_up(self, dt: float) -> None:
        if self.view.phase is Phase.DECLARE:
            self.toy.due = self._aimed_clicks or 0
        if self.context.hurried and self.focus is not Focus.TABLE:
            self._film(Focus.TABLE)
        self._gauge.show(self.toy.clicks)

    def _draw_table(self, canvas: Canvas) -> None:
        gathered = canvas.zoom == 1 and self.positions.gathered
        if self.focus is Focus.TABLE and gathered:
            self.spinner.draw(canvas)
            self._draw_plates(canvas)
        elif self.focus is Focus.CHOICE and canvas.zoom == 1:
            self.scoreboard.draw_plate(canvas, self.view.seat)
        if self.context.teaching and self.toy.armed and self.focus is Focus.CRANK:
            self.toy.draw_arrow(canvas)

    def _draw_focus(self, canvas: Canvas) -> None:
        match self.focus:
            case Focus.TABLE if self.positions.gathered and not self.context.camera.is_close:
                self._race.draw(canvas, self.view.seat)
                if self.view.phase is Phase.SPIN and self.view.seat in self.aims:
                    self._draw_prompt(canvas, towards=180)
            case Focus.CHOICE:
                self._draw_choice(canvas)
            case Focus.CRANK if self.view.phase is Phase.CRANK and self.toy.armed:
                self._draw_cranking(canvas)

    def _film(self, focus: Focus, seconds: float = _MOVE_SECONDS) -> None:
        """Bots who hurry are seen from one place: shots that came and went so fast would flash."""
        context = self.context
        self.focus = Focus.TABLE if context.hurried else focus
        seconds = self.world.glide(seconds)
        may_zoom = not context.teaching  # a lesson's words would cover the face
        shot = shot_for(self.focus, self.toy.face, self.toy.clicks, may_zoom)
        if not context.wants_few_cuts:
            context.camera.move_to(shot, seconds)
        if self.focus is Focus.TABLE:
            self.positions.gather(seconds)
        elif self.focus is Focus.CHOICE:
            self.positions.clear(seconds)
        else:  # the standings need the right side
            self.positions.clear(seconds, (-1,) if self._joined_in else (-1, 1))

    def _begin_turn(self) -> None:
        """The wheel may be spun while the kids are still changing places."""
        view = self.view
        ask = {Phase.SPIN: "spin", Phase.DECLARE: "choose", Phase.CRANK: "crank"}[view.phase]
        turn = f"turn_{self.kids[view.seat].id}"
        self.call_signs.closed = False
        if view.terms.calls and view.phase is Phase.SPIN and view.turns in _CALLS_ANNOUNCED:
            ask = "calls"
        self.context.say(*(("final_round", turn) if view.last_round else (turn, ask)))
        self.context.audio.tension(view.clicks / LAST_CLICK)
        self._seat(view.sitter)
        self._brace()
        if view.phase is Phase.SPIN:
            onlookers.look_at(self.kids, self.spinner.at)
        else:  # a match that is being continued
            self._film(Focus.CRANK if view.phase is Phase.CRANK else Focus.CHOICE)

    def _seat(self, sitter: int) -> float:
        self.context.audio.play(Effect.WHOOSH)
        self.toy.armed = False
        leaving = self.positions.sitter
        if leaving is not None and self.kids[leaving].steady:
            self._suspense.relax(leaving)
        self._suspense.relax(sitter, Feeling.DETERMINED).steady = True
        return self.positions.seat(sitter)

    def _spin(self, spin: int, after: ClassicView) -> Script:
        self.context.audio.play(Effect.SPIN)
        for kid in (self.kids[seat] for seat in self.positions.onlookers):
            if kid.cream.splats >= WIPES_AT:
                self.context.audio.play(Effect.WIPE)
                kid.act(Gesture.WIPE)
        onlookers.look_at(self.kids, _BIG_SPINNER)
        self._film(Focus.CHOICE)
        yield from self.spinner.spin(spin)
        self.context.audio.play(Effect.DING)
        self.context.say(f"number_{spin}", "choose" if spin > 1 else "crank")
        yield 0.3
        self.view = after

    def _crank(self, step: Step[ClassicView]) -> Script:
        sitter = step.before.sitter
        self.call_signs.closed = True
        self._suspense.click(step.move.seat, self.toy)
        self.context.say()
        self._film(Focus.CRANK)
        for row in self.positions.rows:
            onlookers.watch(row, self.toy.face, self.toy.clicks / LAST_CLICK)
        yield from self._suspense.wait({sitter: self.toy}, 0.24)
        match step.events[-1]:
            case Hit():
                yield from self._splat(sitter, step.after)
            case Scored(seat=seat, points=points):
                self.call_signs.settle(step.after)
                yield from self._score(seat, sitter, points)
            case _:
                self.view = step.after
                return
        self.view = step.after
        self.spinner.showing = None
        if self.view.phase is Phase.OVER:
            winners = places_by(self.view.scores)[0]
            if self.positions.sitter not in winners:
                yield self._seat(winners[0])
            self.toy.masked = False
            yield from celebrate(self.context, winners)
        else:
            self._begin_turn()

    def _splat(self, victim: int, after: ClassicView) -> Script:
        self._clicks_at_splat = self.toy.clicks
        yield from self._suspense.throw({victim: self.toy}, self.toy.topping)
        self.toy.due = 0
        self.context.camera.slow_down(_SLOW_RATE, _SLOW_SECONDS)
        yield _STARE_SECONDS
        self._film(Focus.TABLE, 0.2)
        yield 0.2
        self.call_signs.settle(after)
        self.context.say("splat")
        for turn, row in enumerate(self.positions.rows, after.turns):
            onlookers.laugh(row, self.toy.face, turn)
        yield from self._suspense.laugh({victim: self.toy}, linger=0.3)
        self.context.audio.play(Effect.RELOAD)
        self.toy.reload()

    def _score(self, seat: int, sitter: int, points: int) -> Script:
        audio = self.context.audio
        self.toy.armed = False
        self._film(Focus.TABLE)
        audio.play(Effect.PHEW)
        audio.play(Effect.POINT, step=points)
        audio.babble(self.kids[sitter].id, Mood.RELIEF)
        self.context.say("safe")
        prize = replace(_PRIZE, text=f"+{points}")
        self.scoreboard.award(seat, points, self.toy.at(_PRIZE_START), prize)
        self._suspense.relax(sitter).feel(Feeling.RELIEF, 0.9)
        watching = self.positions.onlookers
        for onlooker in watching:
            self._suspense.relax(onlooker).act(Gesture.CHEER)
            yield 0.3 / len(watching)
        yield 0.6

    def _encore(self, victim: int) -> Script:
        winner, clicks = self.positions.sitter, self.toy.clicks
        self.toy.clicks = self._clicks_at_splat
        self.positions.seat(victim, 0)
        self._film(Focus.CRANK, 0)
        yield from self._suspense.again({victim: self.toy})
        self.positions.seat(winner, 0)
        self._film(Focus.TABLE, 0)
        self.toy.reload()
        self.toy.clicks = clicks

    def _brace(self) -> None:
        if self.positions.sitter is not None:
            self._suspense.brace(self.positions.sitter, self.toy)
        for seat in self.positions.onlookers:
            self.kids[seat].look_at(self.toy.face)

    def _tick(self) -> None:
        self.context.audio.play(Effect.TICK, pan=-0.6)

    @property
    def _aimed_clicks(self) -> int | None:
        aim = self.aims.get(self.view.seat)
        return aim.amount if aim else None

    @property
    def _joined_in(self) -> bool:
        """Those who wait have something to do, and so a row in the standings throughout."""
        return self.view.terms.calls or self.view.terms.dive

    @property
    def _divers(self) -> list[int]:
        view, seats = self.view, self.context.seats
        if view.phase is not Phase.CRANK or not self.toy.armed or view.diver is not None:
            return []
        return [
            seat
            for seat in self.positions.onlookers
            if view.can_dive[seat] and seats[seat].button
            if view.seat not in seats[seat].sharing  # that button cranks
        ]

    def _enlarged(self, canvas: Canvas) -> Canvas:
        """For the spinner, while it is what matters."""
        return canvas.zoomed(_SPINNER_ZOOM, _SPINNER - _BIG_SPINNER / _SPINNER_ZOOM)

    def _draw_choice(self, canvas: Canvas) -> None:
        if self.view.phase is Phase.DECLARE and self.view.spin > 1:
            draw_cards(canvas, self.view, self._aimed_clicks)
            self._draw_prompt(canvas)
        else:
            self.spinner.draw(self._enlarged(canvas))
        self._gauge.draw(canvas)
        standings.draw_target(canvas, self.view.target)
        self._draw_standings(canvas)

    def _draw_cranking(self, canvas: Canvas) -> None:
        draw_clicks_left(canvas, _PROMPTS[Focus.CRANK] + _CLICKS_LEFT, self.view, self.toy.due)
        if self.toy.due:
            self._draw_prompt(canvas, towards=0)
        if self._joined_in:
            self._draw_standings(canvas)

    def _draw_standings(self, canvas: Canvas) -> None:
        context, view = self.context, self.view
        rows = standings.rows_for(self.positions.onlookers)
        for seat, row in rows.items():
            self.scoreboard.draw_plate(canvas, seat, Label.FACE, row)
        standings.draw_offers(canvas, context, rows, self.call_signs, view, self._divers)

    def _draw_prompt(self, canvas: Canvas, towards: int | None = None) -> None:
        """On a gold pad that points, in degrees, at what it will work."""
        button, at = self.context.seats[self.view.seat].button, _PROMPTS[self.focus]
        size = 0.8 if towards is None else 1.05 if prompt_width(button) > 100 else 1.25
        if button:
            pad = centred(at, (prompt_width(button, size), 100 * size)).inflate(_PAD_MARGINS)
            canvas.panel(pad, GOLD, INK, radius=40, rim=4)
            if towards is not None:
                way = Vector2(pad.width / 2 + 14, 0).rotate(towards)
                canvas.sprite("toy/chevron", at + way, angle=towards)
        self.context.prompt(canvas, self.view.seat, at, size)

    def _draw_plates(self, canvas: Canvas) -> None:
        """Whoever may dive has a lifebuoy and their button in place of their name."""
        divers = self._divers
        for seat in range(len(self.kids)):
            self.scoreboard.draw_plate(canvas, seat, Label.NONE if seat in divers else Label.NAME)
        self.call_signs.draw(canvas, self.view, divers)
        for seat in divers:
            plate = self.positions.plate(seat)
            canvas.sprite("toy/dive", plate + _LIFEBUOY, 0.6)
            self.context.prompt(canvas, seat, plate + _DIVE_PROMPT, 0.55)
