"""Everything on and behind the contest's table, for its scripts to move about."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.audio.output import Effect
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script
from game.kit import onlookers
from game.kit.flight import Flier
from game.kit.world import Depth, World
from game.modes.contest import signs
from game.modes.contest.diners import Diners
from game.modes.contest.framing import PIE, ZOOM, Framing
from game.modes.contest.rules import ContestView, Revealed
from game.props.kid import Feeling, Kid
from game.props.pie import LARGE, Crumbs, Slice, Stink, Tray

CREAM_PIE = Flier("fight/pie_giant", 0.55, size=0.72, rise=100, turn=80, sponge_size=0.72)

_IN_TRAY = 0.3  # the size of a slice as it leaves its slot
# On screen: a lifted slice stands between the caption and the pie, beside its finder.
_HELD_UP_Y, _BESIDE, _HALF_A_SLICE = 388, 400, 245
_PERCH_RISE = 30
_LIFTING_SECONDS = 0.36


class Tabletop:
    def __init__(self, world: World, view: ContestView) -> None:
        self.world = world
        self.context = context = world.context
        self.framing = Framing(context.stage, len(view.kids))
        self.diners = Diners(world, view, self.framing)
        self.tray = Tray(self.framing.on_stage(PIE), view.occupied)
        self.stink = Stink(self.diners.homes[0].y, context.settings)
        self.crumbs = Crumbs(context.stage.gravity)
        self.held_up = self.tray.centre  # where room was last made
        self.in_the_air: list[Slice] = []
        self.victim: Kid | None = None  # of the sock
        self.named: Revealed | None = None  # the slice that has been turned over
        world.animate(self.stink)
        world.add(self.stink.draw_haze, Depth.BACK)
        world.add(self.diners, Depth.KIDS)
        world.add(self.tray, Depth.TABLE)
        world.add(self.crumbs, Depth.FRONT)
        world.add(self._draw_the_air, Depth.AIR)
        world.each_step(self._follow_the_air)

    @property
    def perch(self) -> Vector2:
        """Where the sock dances."""
        return self.held_up - (0, _PERCH_RISE)

    def is_on_the_left(self, seat: int) -> bool:
        return self.framing.on_screen(self.diners.homes[seat]).x < WIDTH / 2 + 1

    def slot_area(self, slot: int) -> FRect:
        """On screen."""
        return self.framing.area_on_screen(self.tray.area(slot))

    def end_near(self, seat: int) -> FRect:
        """Of the table, on screen."""
        return signs.LEFT_END if self.is_on_the_left(seat) else signs.RIGHT_END

    def make_room_beside(self, seat: int) -> None:
        """On the side that has more of it. The kids who sit there duck."""
        x = self.framing.on_screen(self.diners.homes[seat]).x
        x += _BESIDE if self.is_on_the_left(seat) else -_BESIDE
        self.held_up = self.framing.on_stage((x, _HELD_UP_Y))
        self.diners.duck_under(self.held_up.x, _HALF_A_SLICE / ZOOM)

    def lift(self, piece: Slice) -> float:
        """Along the table first, and then up, so that it crosses no face."""
        corner = Vector2(self.held_up.x, self.tray.centre.y)
        return piece.fly(self.held_up, 0, LARGE, _LIFTING_SECONDS, by=corner)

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
                self.hover(piece, slot, 0.3)
            yield linger
        self.context.audio.play(Effect.SLIDE)
        seconds = 0.16 if linger else 0.36
        for slot, piece in pieces.items():
            self._lower(piece, self.tray.point(slot), self.tray.angle(slot), seconds)
        yield seconds
        for slot, piece in pieces.items():
            self.in_the_air.remove(piece)
            self.tray.occupied[slot] = True
            self.tray.marked.discard(slot)

    def hover(self, piece: Slice, slot: int, seconds: float) -> None:
        self._lower(piece, self.tray.point(slot) - (0, 24), 0, seconds)

    def fly_pies(self, start: Vector2, ends: Sequence[Vector2]) -> Script:
        """Ends as they land."""
        self.context.audio.play(Effect.LAUNCH)
        yield max([self.world.fly(CREAM_PIE, start, end) for end in ends])

    def throw_pies(self, start: Vector2, seats: Sequence[int]) -> Script:
        victims = [self.diners.kids[seat] for seat in seats]
        onlookers.relax(victims, Feeling.SHOCK)
        yield from self.fly_pies(start, [kid.face for kid in victims])
        self.world.splat(seats)

    def wobble(self, piece: Slice, degrees: float) -> None:
        if not self.world.calm:
            piece.wobble.kick(degrees)

    def _follow_the_air(self, dt: float) -> None:
        for piece in self.in_the_air:
            piece.update(dt)
        for kid in self.diners.kids:
            kid.green = self.stink.haze.value * (1 if kid is self.victim else 0.75)
        if self.in_the_air:
            self.diners.watch(self.stink.at if self.stink.haze.target else self.in_the_air[-1].at)

    def _draw_the_air(self, canvas: Canvas) -> None:
        for piece in self.in_the_air[:1]:
            piece.draw(canvas)
        self.stink.draw_sock(canvas)
        for piece in self.in_the_air[1:]:  # a lost slice must stay in plain sight
            piece.draw(canvas)

    def _lower(self, piece: Slice, to: Vector2, angle: float, seconds: float) -> None:
        """Down first, and then along the table."""
        piece.fly(to, angle, _IN_TRAY, seconds, by=Vector2(piece.at.x, to.y))
