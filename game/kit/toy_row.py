"""Kids in linked toys: in one row, or in two when that makes the faces bigger."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from pygame import FRect, Vector2
from pygame.math import clamp

from game.graphics.canvas import WIDTH, Canvas, scaled
from game.graphics.motion import Spring, arc
from game.kit import countdown
from game.kit.lineup import Lineup, Spot
from game.kit.world import Depth, World
from game.props.comfort import Comfort
from game.props.toy.bench import Bench
from game.props.toy.toy import Toy
from game.stage import Place

_MOST_IN_ONE_ROW = 5
_SIZES = 0.2, 0.78  # the smallest and the largest
# At size 1.
_TOY_WIDTH = 580  # with a little air
_TOY_HEIGHT = 795
_TOY_OVER_TABLE, _FOOT_DROP = 660, 135  # in one row: above and below the table's back edge
_HANDLE_REACH, _HAND_REACH = 276, 486  # left and right of the face, with the arm to the side
_REACH = FRect(-330, -420, 850, 1130)  # of a toy's kid and its arm, from the middle of its mask
_BEAD, _SAG = 66, 3  # the length of one, and how far each makes the chain hang

_FINGERTIPS = 14  # of the last hand, which reach past its share of the row
_SLANTS, _FORWARDS = {1: 45, 2: 45, 3: 56}, 88  # of resting arms in one row, by the number of toys
_LAST_HAND = 24  # by which the third of three would reach off a television
_STAGGER = 0.42  # of the pitch: heads in front come between the cases behind
_BENCH_RISE, _FRONT_DROP = 138, 256  # from the table's back edge to each row's feet
_HIGHEST_HAIR, _LOWEST_FOOT = 124, 924
_HIGHEST_COUNTDOWN = 180


class ToyRow:
    """Where the toys stand, and the chains between them."""

    def __init__(self, places: Sequence[Place], comfort: Comfort) -> None:
        self.bench: Bench | None = None
        self.rattle = Spring(period=0.14, fade=4)
        if len(places) <= _MOST_IN_ONE_ROW:
            self.rows = [_one_row(places, comfort)]
        else:
            self.rows, self.bench = _two_rows(places, comfort)
        self.toys = [toy for row in self.rows for toy in row]

    @property
    def free_spot(self) -> Vector2:
        """For the countdown: between two heads, or above more."""
        first, last = self.toys[0], self.toys[-1]
        if len(self.toys) == 2:
            return first.face.lerp(last.face, 0.5) - (0, 90)
        if self.bench:
            return Vector2(countdown.IN_CAPTION)
        return Vector2(WIDTH / 2, max(_HIGHEST_COUNTDOWN, first.at((0, -370)).y - 170))

    def of(self, seats: Iterable[int]) -> dict[int, Toy]:
        return {seat: self.toys[seat] for seat in seats}

    def draw_links(self, canvas: Canvas) -> None:
        """Along each row, and from the bench down to the table at both ends."""
        if self.bench:
            self.bench.draw(canvas)
            back, front = self.rows
            self._draw_chain(canvas, back[0].at((-200, 390)), front[0].at((-230, 372)), -3)
            self._draw_chain(canvas, back[-1].at((210, 390)), front[-1].at((210, 372)), 3)
        for row in self.rows:
            for left, right in pairwise(row):
                self._draw_chain(canvas, left.at((210, 372)), right.at((-210, 372)))

    def _draw_chain(self, canvas: Canvas, start: Vector2, end: Vector2, bow: float = 0) -> None:
        size = self.toys[0].size
        count = max(1, round(start.distance_to(end) / (_BEAD * size)))
        angle = (end - start).as_polar()[1]
        for bead in range(count):
            along = (bead + 0.5) / count
            sag = Vector2(bow * count, _SAG * count + self.rattle.value * (-1) ** bead)
            at = start.lerp(end, along) + sag * size * arc(along)
            canvas.sprite("toy/link", at, size, angle=angle)


class ToyLineup(Lineup):
    """Each kid sits in a toy of the row."""

    def __init__(
        self,
        world: World,
        row: ToyRow,
        prompted: Callable[[int], bool],
        spots: Sequence[Spot],
        scores: Sequence[int] = (),
        draw_beside: Callable[[Canvas, int], None] = lambda canvas, seat: None,
    ) -> None:
        """`draw_beside` draws what lies in front of a seat's toy, but behind the next row."""
        super().__init__(world, prompted, scores, spots)
        self._row, self._draw_beside = row, draw_beside
        world.context.spray.ledges = [toy.ledge for toy in row.toys]
        world.animate(row.rattle, *row.toys)
        world.add(lambda canvas: self._draw_arms(canvas, row.rows[-1]), Depth.FRONT)

    def draw_kids(self, canvas: Canvas) -> None:
        """The arms of the front row come later, over the cream on the table."""
        self._row.draw_links(canvas)
        for toys in self._row.rows:
            for seat, toy in self._seen(canvas, toys):
                toy.draw_frame(canvas, self._context.kids[seat])
            if toys is not self._row.rows[-1]:
                self._draw_arms(canvas, toys)

    def _draw_arms(self, canvas: Canvas, toys: Sequence[Toy]) -> None:
        for seat, toy in self._seen(canvas, toys):
            toy.draw_arm(canvas)
            self._draw_beside(canvas, seat)

    def _seen(self, canvas: Canvas, toys: Sequence[Toy]) -> list[tuple[int, Toy]]:
        return [
            (seat, toy)
            for seat, toy in enumerate(self._row.toys)
            if toy in toys and canvas.sees(scaled(_REACH, toy.size).move(toy.face))
        ]


def _one_row(places: Sequence[Place], comfort: Comfort) -> list[Toy]:
    """Arms point forwards where there is no room beside."""
    gaps = (left.base.distance_to(right.base) for left, right in pairwise(places))
    room = min(gaps, default=WIDTH)
    size = clamp(min(room / _TOY_WIDTH, places[0].base.y / _TOY_OVER_TABLE), *_SIZES)
    slant = _SLANTS.get(len(places), _FORWARDS)
    shift = Vector2(-_LAST_HAND if len(places) == 3 else 0, _FOOT_DROP * size)
    return [Toy(place.base + shift, size, comfort, slant) for place in places]


def _two_rows(places: Sequence[Place], comfort: Comfort) -> tuple[list[list[Toy]], Bench]:
    """Across the width of the stage's row: one on a bench above it, and one on the table."""
    beyond = (places[1].base.x - places[0].base.x) / 2
    left, right = places[0].base.x - beyond, places[-1].base.x + beyond - _FINGERTIPS
    edge, behind = places[0].base.y, (len(places) + 1) // 2
    in_front = len(places) - behind
    front_y = min(_LOWEST_FOOT, edge + _FRONT_DROP)
    back_y = front_y - _FRONT_DROP - _BENCH_RISE
    pitch = (right - left) / max(behind, in_front + _STAGGER)
    unit = _HANDLE_REACH + _HAND_REACH
    size = clamp(min(pitch / unit, (back_y - _HIGHEST_HAIR) / _TOY_HEIGHT), *_SIZES)
    first = left + (pitch - unit * size) / 2 + _HANDLE_REACH * size
    back = [Toy((first + pitch * place, back_y), size, comfort) for place in range(behind)]
    front = [
        Toy((first + pitch * (place + _STAGGER), front_y), size, comfort)
        for place in range(in_front)
    ]
    ends = back[0].at((-_HANDLE_REACH, 0)).x, back[-1].at((_HAND_REACH, 0)).x
    return [back, front], Bench(*ends, back_y - 4, edge)
