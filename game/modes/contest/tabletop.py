"""Everything on and behind the contest's table, for its scripts to move about."""

from collections.abc import Sequence

from pygame import Vector2

from game.audio.output import Effect
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ease_out
from game.modes.contest import flying_pie
from game.modes.contest.diners import Diners
from game.modes.contest.rules import SOCK, ContestView, Revealed
from game.props.cream import Topping
from game.props.kid import Feeling, Kid
from game.props.pie import Crumbs, Slice, Stink, Tray, prepare_slices
from game.shows.context import ShowContext
from game.shows.impact import land_cream, make_impact

_IN_TRAY = 0.4  # the size of a slice as it leaves its slot
_LOWEST_PIE = 830  # any lower, and a television would crop the nearest slots' marks
_HELD_UP_Y = 300  # under the caption, and above every pair of eyes


class Tabletop:
    def __init__(self, context: ShowContext, view: ContestView, pie_x: float | None) -> None:
        """Without `pie_x`, the pie is where the stage has it."""
        self.context = context
        self.diners = Diners(context, view)
        pie = context.stage.pie
        self.tray = Tray(Vector2(pie_x or pie.x, min(pie.y, _LOWEST_PIE)), view.occupied)
        self.stink = Stink(max(kid.base.y for kid in self.diners.kids), context.settings)
        self.crumbs = Crumbs(context.stage.gravity)
        self.gap = self.diners.clear_view(self.tray.centre.x)
        self.held_up = Vector2(self.gap.x, _HELD_UP_Y)
        self.in_the_air: list[Slice] = []
        self.victim: Kid | None = None  # of the sock
        self.named: Revealed | None = None  # the slice whose name is up
        self.pies: list[flying_pie.FlyingPie] = []

    def take_out(self, slot: int) -> Slice:
        self.tray.aim(None)
        self.tray.occupied[slot] = False
        self.tray.marked.add(slot)
        self.in_the_air.append(Slice(self.tray.point(slot), self.tray.angle(slot), _IN_TRAY))
        return self.in_the_air[-1]

    def put_back(self, pieces: dict[int, Slice], linger: float = 0) -> Script:
        """One that lingers waits over its slot, still face up, for all to see where it goes."""
        if linger:
            for slot, piece in pieces.items():
                piece.fly(self.tray.point(slot) - (0, 80), 0, _IN_TRAY, 0.3, ease=ease_out)
            yield linger
        self.context.audio.play(Effect.SLIDE)
        seconds = 0.16 if linger else 0.36
        for slot, piece in pieces.items():
            piece.fly(self.tray.point(slot), self.tray.angle(slot), _IN_TRAY, seconds, hop=30)
        yield seconds
        for slot, piece in pieces.items():
            self.in_the_air.remove(piece)
            self.tray.occupied[slot] = True
            self.tray.marked.discard(slot)

    def fly_pies(self, start: Vector2, ends: Sequence[Vector2]) -> Script:
        """Ends as they land."""
        self.context.audio.play(Effect.LAUNCH)
        self.pies = [flying_pie.FlyingPie(start, end, self.context.settings) for end in ends]
        yield flying_pie.FLIGHT_SECONDS
        self.pies = []

    def throw_pies(self, start: Vector2, seats: Sequence[int]) -> Script:
        victims = [self.diners.kids[seat] for seat in seats]
        for kid in victims:
            kid.rest()
            kid.feel(Feeling.SHOCK)
        yield from self.fly_pies(start, [kid.face for kid in victims])
        for seat in seats:
            topping = Topping(seat % len(Topping))
            land_cream(self.context, seat, self.context.effects_seed + seat, topping)
        make_impact(self.context)

    def wobble(self, piece: Slice, degrees: float) -> None:
        if not self.context.settings.reduced_motion:
            piece.wobble.kick(degrees)

    def prepare(self, canvas: Canvas) -> None:
        self.tray.prepare(canvas)
        self.diners.prepare(canvas)
        prepare_slices(canvas, [*self.diners.flavours, SOCK])
        self.stink.prepare(canvas)
        canvas.prepare(flying_pie.sprite(self.context.settings))

    def update(self, dt: float) -> None:
        for prop in (self.tray, self.diners, self.stink, self.crumbs):
            prop.update(dt)
        for pie in self.pies:
            pie.update(dt)
        for piece in self.in_the_air:
            piece.update(dt)
        for kid in self.diners.kids:
            kid.green = self.stink.haze.value * (1 if kid is self.victim else 0.75)
        if self.in_the_air:
            self.diners.watch(self.stink.at if self.stink.haze.target else self.in_the_air[-1].at)

    def draw(self, canvas: Canvas) -> None:
        """All that goes under the signs."""
        self.diners.draw(canvas)
        self.tray.draw(canvas)
        self.diners.draw_mouthfuls(canvas)
        self.context.spray.draw(canvas)
        self.crumbs.draw(canvas)
        self.stink.draw_cloud(canvas)
