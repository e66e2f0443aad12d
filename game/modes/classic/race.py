"""Everyone's score, and their way to the flag."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Sequence

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, Canvas
from game.graphics.motion import Spring, Tween, linear, smooth
from game.graphics.palette import CRUST, GOLD, INK, KID_COLOURS, PAPER
from game.kit.context import Seat
from game.kit.nameplate import draw_name
from game.props.kid.counter import draw_counter
from game.ui.layout import BOTTOM_BAR

_TRACK = FRect(0, 0, 1346, 48).move_to(midright=BOTTOM_BAR.midright + Vector2(-8, 8))
_COURSE = _TRACK.inflate(8, 76).move(0, -22)  # with its flag
_PLATE = Vector2(296, 62)
_START, _FINISH = _TRACK.left + 44, _TRACK.right - 140
_PILE_HEIGHT, _PILE_STEP = 84, 42  # counters on one score are piled up
_MOST_FACE_UP = 2  # a taller pile shows its colours, and only the top face
_FLAG_SIZE = 0.64
_FLIGHT_SECONDS = 0.9


class Race:
    def __init__(
        self,
        seats: Sequence[Seat],
        plate: Callable[[int], Vector2],
        scores: Sequence[int],
        target: int,
    ) -> None:
        """`plate` gives where a seat's name and score are now."""
        self._seats = seats
        self._plate = plate
        self._target = target
        self._scores = [Tween(score) for score in scores]
        self._bumps = [Spring() for _ in seats]
        self._flight = Tween()
        self._prize = (0, 0, Vector2())  # seat, points, and where they were won

    def award(self, seat: int, points: int, at: Vector2) -> None:
        self._prize = seat, points, at
        self._flight.set(0)
        self._flight.to(1, _FLIGHT_SECONDS, linear)
        self._scores[seat].to(self._scores[seat].target + points, _FLIGHT_SECONDS)
        self._bumps[seat].kick(-22)

    def update(self, dt: float) -> None:
        for tween in (*self._scores, self._flight):
            tween.update(dt)
        for bump in self._bumps:
            bump.update(dt)

    def draw_plates(self, canvas: Canvas, seats: Iterable[int], nameless: Container[int]) -> None:
        """Something else goes in place of the name on the plates of `nameless` seats."""
        for index in seats:
            seat = self._seats[index]
            at = self._plate(index) + Vector2(0, self._bumps[index].value)
            plate = FRect(at - _PLATE / 2, _PLATE).clamp(SAFE)
            at = Vector2(plate.center)
            canvas.panel(plate, KID_COLOURS[seat.kid.id], INK, rim=3)
            if index not in nameless:
                draw_name(canvas, seat, at - (54, 2), 164)
            canvas.sprite("toy/star", at + Vector2(54, -2), 0.62)
            canvas.text(str(round(self._scores[index].value)), at + Vector2(108, -2), 50)

    def draw_track(self, canvas: Canvas, playing: int) -> None:
        course = ("course", self._target)
        canvas.stamp(canvas.composite(course, _COURSE, self._paint_course), (0, 0))
        canvas.panel(FRect(_TRACK.right - 84, _TRACK.centery - 56, 92, 78), GOLD)
        canvas.text(str(self._target), (_TRACK.right - 38, _TRACK.centery - 20), 50)
        counters = self.counters(playing)
        heights = Counter(at.x for at in counters.values())
        tops = {at.x: at.y for at in counters.values()}
        for seat, at in counters.items():
            buried = at.y > tops[at.x] and heights[at.x] > _MOST_FACE_UP
            bumped = at + Vector2(0, self._bumps[seat].value)
            draw_counter(canvas, self._seats[seat].kid.player, bumped, face_up=not buried)

    def counters(self, playing: int) -> dict[int, Vector2]:
        """By seat, in drawing order. Of those on one score, the next to play is on top."""
        count, piles = len(self._seats), defaultdict(list)
        for turns_away in reversed(range(count)):
            seat = (playing + turns_away) % count
            piles[self._x(self._scores[seat].value)].append(seat)
        return {
            seat: Vector2(x, _TRACK.centery - 6 - level * min(_PILE_STEP, _PILE_HEIGHT / len(pile)))
            for x, pile in sorted(piles.items())
            for level, seat in enumerate(pile)
        }

    def draw_prize(self, canvas: Canvas) -> None:
        if self._flight.moving:
            seat, points, start = self._prize
            flown = smooth(max(0, 2.5 * self._flight.value - 1.5))
            rise = 40 * min(1, 8 * self._flight.value) * (1 - flown)
            at = start.lerp(self._plate(seat) + Vector2(108, 30), flown) - (0, rise)
            _draw_points(canvas, points, at)

    def _paint_course(self, sheet: Canvas) -> None:
        y = _TRACK.centery
        sheet.panel(_TRACK, radius=24, rim=5)
        for points in range(0, self._target, 1 + self._target // 50):
            width = 16 if points % 5 == 0 else 8
            mark = FRect(self._x(points) - width / 2, y - width / 2, width, width)
            sheet.panel(mark, CRUST, CRUST, rim=0)
        sheet.sprite("toy/flag", (_FINISH, y + 14), _FLAG_SIZE)

    def _x(self, points: float) -> float:
        return _START + (_FINISH - _START) * min(1, points / self._target)


def _draw_points(canvas: Canvas, points: int, at: Vector2) -> None:
    canvas.sprite("toy/burst", at, 0.9)
    canvas.text(f"+{points}", at, 72, colour=INK, outline=PAPER)
