"""One side of the table: where its kids sit, and how they take the hand coming at them."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from pygame import FRect, Vector2

from game.audio.output import Mood
from game.graphics.canvas import SAFE, WIDTH, Canvas
from game.kit import onlookers
from game.kit.plate import NAME_HEIGHT, draw_plate, plate_at
from game.kit.world import World
from game.modes.options import HEAD_START
from game.modes.showdown.plunger import Plunger
from game.props.kid import Feeling, Kid, body
from game.props.toy.bench import bench_for
from game.stage.places import KID_HEIGHT, KID_WIDTH
from game.ui.layout import centred, spread


class _Spacing(NamedTuple):
    inset: float  # of the outermost kid, from the side of the screen
    pitch: float
    kid_size: float
    plunger_size: float
    rise: float = 0  # of every other kid, on a bench
    plate_width: float = 240


_SPACINGS = {
    1: _Spacing(290, 0, 0.76, 1.2),
    2: _Spacing(226, 276, 0.56, 1.05),
    3: _Spacing(204, 214, 0.44, 0.95, plate_width=206),
    4: _Spacing(198, 176, 0.44, 0.88, rise=272),
    5: _Spacing(190, 164, 0.4, 0.8, rise=250),
    6: _Spacing(190, 140, 0.38, 0.7, rise=240, plate_width=200),
    7: _Spacing(190, 118, 0.35, 0.6, rise=226, plate_width=186),
}
_CHIN = 134  # at size 1
_PLUNGER_FOOT = SAFE.bottom - 6
_NAME_DROP, _NAME_DROP_ON_BENCH, _SHOES_DROP = 12, -8, 66  # from a kid's base
_SHOE = 68
_BENCH_REACH = 130
_HUDDLE = 0.82  # two rows need less width than their plungers
_LUNGE = Vector2(30, 30)

# From each level of threat upwards: what is felt along the row, starting next to the hand.
_SHRINKS_FROM, _SITS_UP_FROM = 0.66, 0.25
_FEELINGS = (
    (_SHRINKS_FROM, (Feeling.DREAD, Feeling.WINCE, Feeling.DREAD, Feeling.SHOCK)),
    (_SITS_UP_FROM, (Feeling.NERVOUS, Feeling.NERVOUS, Feeling.WINCE)),
    (-0.25, (Feeling.DETERMINED,)),
    (-0.66, (Feeling.HOPEFUL, Feeling.HAPPY)),
    (-1, (Feeling.TRIUMPH, Feeling.HOPEFUL, Feeling.LAUGH)),
)
_FEELING_LASTS = 0.4  # at least, or faces would flicker as the hand shakes


class Team:
    def __init__(self, world: World, seats: Sequence[int], outwards: int, track_top: float) -> None:
        """`outwards` is -1 on the left of the screen, and 1 on the right."""
        context = world.context
        self.outwards = outwards
        self.seats = tuple(seats)[::outwards]  # from the middle of the table
        self.kids = [context.kids[seat] for seat in self.seats]
        self.plungers: dict[int, Plunger] = {}
        self._world, self._context = world, context
        self._feelings: tuple[Feeling, ...] = ()
        self._felt_at = 0.0
        row = _SPACINGS[len(seats)]
        self._edge = min(track_top - 10, context.stage.places(len(context.seats))[0].base.y)
        size = max(0.2, min(row.kid_size, (self._edge - row.rise) / KID_HEIGHT))
        for place, seat in enumerate(reversed(self.seats)):
            x = WIDTH / 2 + outwards * (WIDTH / 2 - row.inset - place * row.pitch)
            kid = context.kids[seat]
            huddle = outwards * place * row.pitch * (1 - _HUDDLE) if row.rise else 0
            kid.base = Vector2(x + huddle, self._edge - row.rise * (place % 2 == len(seats) % 2))
            kid.size, kid.zoom = size, 1
            self.plungers[seat] = Plunger(world, seat, (x, _PLUNGER_FOOT), row.plunger_size)
        self._plate_width = row.plate_width
        self._bench = bench_for([kid.base for kid in self.kids], _BENCH_REACH, self._edge)

    @property
    def chins(self) -> float:
        """How far down the screen the lowest faces reach."""
        return self._edge - _CHIN * self.kids[0].size

    @property
    def area(self) -> FRect:
        """The kids, as they sit at ease."""
        size = Vector2(KID_WIDTH, KID_HEIGHT) * self.kids[0].size
        first, *others = (FRect((0, 0), size).move_to(midbottom=kid.base) for kid in self.kids)
        return first.unionall(others)

    def clearance(self, x: float) -> float:
        """How far short of the first kid `x` is."""
        first = self.kids[0]
        return self.outwards * (first.base.x - x) - KID_WIDTH / 2 * first.size

    def square_up(self) -> None:
        self._feelings = ()
        for kid in self.kids:
            body.lean_towards(kid, (WIDTH / 2, self._edge))

    def face(self, threat: float, cream: Vector2) -> None:
        """`threat` is 1 with the hand at this side's bumper, and -1 at the other's."""
        feelings = next(feelings for level, feelings in _FEELINGS if threat >= level)
        for kid in self.kids:
            kid.look_at(cream)
            kid.tremble = max(0, threat)
        fresh = self._feelings and self._context.time < self._felt_at + _FEELING_LASTS
        if feelings == self._feelings or fresh:
            return
        self._feelings, self._felt_at = feelings, self._context.time
        for kid, feeling in zip(self.kids, cycle(feelings)):
            kid.feel(feeling)
            self._lean(kid, threat)
        if Feeling.DREAD in feelings:
            self._context.audio.babble(self.kids[0].id, Mood.NERVOUS)

    def strain(self, seat: int) -> None:
        """Gritted teeth for as long as the presses keep coming, unless there is more to feel."""
        if Feeling.DETERMINED in self._feelings:
            self._context.kids[seat].feel(Feeling.WINCE, _FEELING_LASTS)

    def relax(self, feeling: Feeling) -> None:
        onlookers.relax(self.kids, feeling)
        for kid in self.kids:
            kid.feel(feeling, 0)  # ends any passing feeling

    def draw(self, canvas: Canvas) -> None:
        if not canvas.sees(self.area):
            return
        if self._bench:
            self._bench.draw(canvas)
        for seat in sorted(self.seats, key=lambda seat: self._context.kids[seat].base.y):
            self._draw_kid(canvas, seat)
        if not canvas.blur:
            self._draw_names(canvas)

    def _draw_names(self, canvas: Canvas) -> None:
        for seat, kid in zip(self.seats, self.kids, strict=True):
            at = kid.base + Vector2(
                0, _NAME_DROP if kid.base.y == self._edge else _NAME_DROP_ON_BENCH
            )
            plate = plate_at(at, self._plate_width, NAME_HEIGHT)
            draw_plate(canvas, self._context.seats[seat], plate)
            self._draw_head_start(canvas, seat)

    def _lean(self, kid: Kid, threat: float) -> None:
        """The whole row goes the same way, so that nobody gets in front of a team-mate."""
        middle = WIDTH / 2, self._edge
        if threat >= _SHRINKS_FROM:
            body.lean_away(kid, middle)
        elif threat >= _SITS_UP_FROM:
            kid.rest()
        else:
            body.lean_towards(kid, middle)

    def _draw_kid(self, canvas: Canvas, seat: int) -> None:
        """Each throws their weight behind their own press."""
        kid = self._context.kids[seat]
        reach = 0.25 if self._world.calm else 1
        effort = self.plungers[seat].effort * reach * kid.size
        lunge = Vector2(-self.outwards * _LUNGE.x, _LUNGE.y) * effort
        with canvas.clipped(FRect(0, 0, WIDTH, kid.base.y)), canvas.shifted(lunge):
            kid.draw(canvas)

    def _draw_head_start(self, canvas: Canvas, seat: int) -> None:
        """A running shoe for each step, under the kid's name."""
        steps = HEAD_START.of(self._context.seats[seat].player)
        if steps:
            at = self._context.kids[seat].base + Vector2(0, _SHOES_DROP)
            canvas.panel(centred(at, (22 + _SHOE * steps, 64)), radius=32, rim=4)
            for shoe in spread(at, steps, _SHOE):
                canvas.sprite("icon/head_start", shoe, 0.55, stretch=(-self.outwards, 1))
