"""Where the kids are in Classic: one in the toy, the rest watching from both sides."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import ease_in, ease_out, linear, smooth
from game.kit.onlookers import draw as draw_onlookers
from game.kit.world import World
from game.props.kid import Kid
from game.props.toy.bench import Bench, bench_for
from game.props.toy.toy import Toy
from game.stage import Place, Stage

_HOP_SECONDS = 0.4
_KID_WIDTH = 480  # at size 1; hair may just touch
_LARGEST_ONLOOKER = 0.7
_LARGEST_IN_TWO_ROWS = 0.44
_MOST_ABREAST = 2
_BENCH_RISE = 610  # at size 1, as are the next two
_TOY_REACH = 275  # to each side of the face in the mask
_PLATE_RISE, _PLATE_ON_TOY = 34, (0, 240)
_BENCH_REACH = 170
_MARGIN = 84
_OFF_SCREEN = 1000  # sideways, from any home
_PEEPING = {-1: -450, 1: 560}  # from the face in the mask, by side: at the edges of a close-up


class Positions:
    def __init__(self, world: World, toy: Toy) -> None:
        context = world.context
        self._kids = context.kids
        self._toy = toy
        self._mask = Place(toy.seat, toy.size)
        homes = _homes(context.stage, len(self._kids), toy)
        self.homes = [homes[context.seats_from_left.index(seat)] for seat in range(len(homes))]
        self._edge = max(home.base.y for home in self.homes)
        self._benches = _benches(homes, self._edge, toy)
        self.sitter: int | None = None
        self._hops = [world.tween() for _ in self._kids]
        self._shifts = [world.tween() for _ in self._kids]  # sideways from home
        self._benches_gone = world.tween()
        self._peepers: list[int] = []
        self._place()

    @property
    def onlookers(self) -> list[int]:
        return [seat for seat in range(len(self._kids)) if seat != self.sitter]

    @property
    def rows(self) -> list[list[Kid]]:
        """Onlookers who sit side by side."""
        rows: dict[tuple[float, bool], list[Kid]] = {}
        for seat in self.onlookers:
            base = self.homes[seat].base
            rows.setdefault((base.y, base.x < self._toy.face.x), []).append(self._kids[seat])
        return list(rows.values())

    @property
    def gathered(self) -> bool:
        return not self._benches_gone.value

    def away(self, seat: int) -> float:
        """0 at home, 1 in the mask."""
        return self._hops[seat].value

    def plate(self, seat: int) -> Vector2:
        """Where a kid's name and score are: they go along to the toy."""
        home = self.homes[seat].base - (0, _PLATE_RISE * self.homes[seat].size)
        return home.lerp(self._toy.at(_PLATE_ON_TOY), smooth(self.away(seat)))

    def seat(self, sitter: int | None, seconds: float = _HOP_SECONDS) -> float:
        """Whoever is in the mask makes way. Returns `seconds`."""
        self.sitter = sitter
        for seat, hop in enumerate(self._hops):
            hop.to(seat == sitter, seconds, linear)
        self._place()
        return seconds

    def gather(self, seconds: float) -> None:
        for shift in (*self._shifts, self._benches_gone):
            shift.to(0, seconds)
        self._place()

    def clear(self, seconds: float, peeping_sides: Sequence[int] = ()) -> None:
        """The onlookers leave the picture, but for one on each of those sides: -1 is the left."""
        middle, self._peepers = self._toy.face.x, []
        self._benches_gone.to(1, seconds)
        ways = [math.copysign(_OFF_SCREEN, home.base.x - middle) for home in self.homes]
        free = [seat for seat in self.onlookers if self.homes[seat].base.y == self._edge]
        for side in peeping_sides:
            beside = [seat for seat in free if ways[seat] * side > 0]
            able = beside if beside or len(peeping_sides) > 1 else free
            if able:
                seat = min(able, key=lambda seat: abs(self.homes[seat].base.x - middle))
                ways[seat] = middle + _PEEPING[side] - self.homes[seat].base.x
                free.remove(seat)
                self._peepers.append(seat)
        for shift, way in zip(self._shifts, ways, strict=True):
            shift.to(way, seconds)
        self._place()

    def update(self, dt: float) -> None:
        self._place()

    def draw(self, canvas: Canvas) -> None:
        """The kids and the toy that they sit behind."""
        benches_seen = self._benches_gone.value < 1
        for bench in self._benches if benches_seen else ():
            side = 1 if bench.left > self._toy.face.x else -1
            with canvas.shifted((side * _OFF_SCREEN * self._benches_gone.value, 0)):
                bench.draw(canvas)
        seated = (seat for seat in self.onlookers if not self.away(seat))
        in_sight = [seat for seat in seated if abs(self._shifts[seat].value) != _OFF_SCREEN]
        out_of_focus = canvas.blur >= 0.5 and bool(self._peepers)
        for on_bench in (True, False):
            row = (seat for seat in in_sight if (self.homes[seat].base.y < self._edge) == on_bench)
            draw_onlookers(canvas, (self._kids[seat] for seat in row), out_of_focus)
        leaving = [self._kids[seat] for seat in self.onlookers if self.away(seat)]
        for kid in leaving:
            kid.draw_body(canvas)
        self._toy.draw_frame(canvas, None if self.sitter is None else self._kids[self.sitter])
        for kid in leaving:  # in front of all, so that a creamy face is never lost from sight
            kid.draw_head(canvas)

    def _place(self) -> None:
        """A kid goes along behind the table, and comes forward only once the toy hides it."""
        mask = self._mask
        for seat, kid in enumerate(self._kids):
            home, hop = self.homes[seat], self._hops[seat]
            start = home.base + Vector2(self._shifts[seat].value, 0)
            way = mask.base - start
            descent = ease_in if home.base.y == self._edge else ease_out  # off a bench, at once
            kid.base = start + Vector2(way.x * ease_out(hop.value), way.y * descent(hop.value))
            kid.size = mask.size if hop.value > 0.5 else home.size
            kid.zoom = (home.size + (mask.size - home.size) * smooth(hop.value)) / kid.size


def _homes(stage: Stage, count: int, toy: Toy) -> list[Place]:
    """The stage's places, squeezed outwards to leave room for the toy: in two rows if need be."""
    places, on_left = stage.places(count), (count + 1) // 2
    sides = (
        (places[:on_left], _MARGIN, toy.at((-_TOY_REACH, 0)).x),
        (places[on_left:], toy.at((_TOY_REACH, 0)).x, WIDTH - _MARGIN),
    )
    abreast = min(on_left, _MOST_ABREAST)
    largest = _LARGEST_ONLOOKER if on_left == abreast else _LARGEST_IN_TWO_ROWS
    room = min(right - left for _side, left, right in sides) / abreast
    size = min(largest, max(0.2, room / _KID_WIDTH))
    homes = []
    for side, left, right in sides:
        behind = max(0, len(side) - abreast)
        for row, rise in ((side[:behind], _BENCH_RISE * size), (side[behind:], 0)):
            for index, place in enumerate(row):
                x = left + (right - left) * (index + 0.5) / len(row)
                homes.append(Place(Vector2(x, place.base.y - rise), size))
    return homes


def _benches(homes: Sequence[Place], edge: float, toy: Toy) -> list[Bench]:
    left = [home.base for home in homes if home.base.x < toy.face.x]
    right = [home.base for home in homes if home.base.x > toy.face.x]
    return [bench for side in (left, right) if (bench := bench_for(side, _BENCH_REACH, edge))]
