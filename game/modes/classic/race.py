"""Everyone's way to the flag."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import CRUST, GOLD
from game.kit.context import Seat
from game.kit.scoreboard import Scoreboard
from game.props.kid.counter import draw_counter
from game.ui.layout import BOTTOM_BAR, centred

_TRACK = FRect(0, 0, 1346, 48).move_to(midright=BOTTOM_BAR.midright + Vector2(-8, 8))
_COURSE = _TRACK.inflate(8, 76).move(0, -22)  # with its flag
_START, _FINISH = _TRACK.left + 44, _TRACK.right - 140
_PILE_HEIGHT, _PILE_STEP = 84, 42  # counters on one score are piled up
_MOST_FACE_UP = 2  # a taller pile shows its colours, and only the top face
_FLAG_SIZE = 0.64
_TARGET_CARD = FRect(_TRACK.right - 84, _TRACK.centery - 56, 92, 78)


class Race:
    def __init__(self, seats: Sequence[Seat], scoreboard: Scoreboard, target: int) -> None:
        self._seats, self._scoreboard, self._target = seats, scoreboard, target

    def draw(self, canvas: Canvas, playing: int) -> None:
        course = ("course", self._target)
        canvas.stamp(canvas.composite(course, _COURSE, self._paint_course), (0, 0))
        canvas.panel(_TARGET_CARD, GOLD)
        canvas.text(str(self._target), _TARGET_CARD.move(0, -3).center, 50)
        counters = self.counters(playing)
        heights = Counter(at.x for at in counters.values())
        tops = {at.x: at.y for at in counters.values()}
        for seat, at in counters.items():
            buried = at.y > tops[at.x] and heights[at.x] > _MOST_FACE_UP
            bumped = at + Vector2(0, self._scoreboard.bounce(seat))
            draw_counter(canvas, self._seats[seat].kid.player, bumped, face_up=not buried)

    def counters(self, playing: int) -> dict[int, Vector2]:
        """By seat, in drawing order. Of those on one score, the next to play is on top."""
        count, piles = len(self._seats), defaultdict(list)
        for turns_away in reversed(range(count)):
            seat = (playing + turns_away) % count
            piles[self._x(self._scoreboard.count(seat))].append(seat)
        return {
            seat: Vector2(x, _TRACK.centery - 6 - level * min(_PILE_STEP, _PILE_HEIGHT / len(pile)))
            for x, pile in sorted(piles.items())
            for level, seat in enumerate(pile)
        }

    def _paint_course(self, sheet: Canvas) -> None:
        y = _TRACK.centery
        sheet.panel(_TRACK, radius=24, rim=5)
        for points in range(0, self._target, 1 + self._target // 50):
            width = 16 if points % 5 == 0 else 8
            mark = centred((self._x(points), y), (width, width))
            sheet.panel(mark, CRUST, CRUST, rim=0)
        sheet.sprite("toy/flag", (_FINISH, y + 14), _FLAG_SIZE)

    def _x(self, points: float) -> float:
        return _START + (_FINISH - _START) * min(1, points / self._target)
