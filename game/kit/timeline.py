"""The opened toy: a glass case, and a row of clicks for each load of cream."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.engine.thrower import Loading
from game.graphics.canvas import Canvas
from game.graphics.palette import CRUST, DUSK, GOLD
from game.kit.world import Depth, World
from game.props.kid import Feeling, Kid
from game.props.kid.counter import draw_counter
from game.props.toy.toy import LAMPS, Toy, lamp_sprite
from game.system.language import _

_BOARD = FRect(620, 160, 1204, 740)
_TOY_FOOT, _TOY_SIZE = (330, 780), 0.8
_ROWS = 8  # on a page
_ROW_SECONDS = 1.6
_CELL = 89
_MARK = 0.62  # the size of a badge on a click


class Timeline:
    """The toy goes through the rows one by one, and turns the page when it needs to."""

    def __init__(self, world: World, loadings: Sequence[Loading]) -> None:
        """It takes the place of all that was in the world."""
        self._context = context = world.context
        self._loadings = loadings
        self._toy = Toy(_TOY_FOOT, _TOY_SIZE, context.settings, slant=80)
        self._toy.glass = True
        self._time = 0.0
        self.row = 0
        self._visit()
        world.clear()
        world.add(self, Depth.KIDS)
        world.add(self._draw_board, Depth.HUD)

    def update(self, dt: float) -> None:
        self._time += dt
        self._toy.update(dt)
        row = int(self._time / _ROW_SECONDS) % len(self._loadings)
        if row != self.row:
            self.row = row
            self._toy.click()
            self._visit()

    def draw(self, canvas: Canvas) -> None:
        self._toy.draw_frame(canvas, self._sitter)
        self._toy.draw_arm(canvas)
        canvas.sprite("toy/splat", self._toy.lamp(self._loadings[self.row].trigger))

    def _draw_board(self, canvas: Canvas) -> None:
        canvas.panel(_BOARD)
        for click in range(1, LAMPS + 1):
            canvas.text(str(click), (column(click), _BOARD.top + 38), 36)
        first = self.row // _ROWS * _ROWS
        page = self._loadings[first : first + _ROWS]
        pitch = 600 / max(4, min(_ROWS, len(self._loadings)))
        for line, loading in enumerate(page):
            y = _BOARD.top + 64 + pitch * (line + 0.5)
            if first + line == self.row:
                canvas.panel(FRect(_BOARD.left + 16, y - 38, _BOARD.width - 32, 76), GOLD, rim=3)
            self.draw_row(canvas, first + line, loading, y)
        self._draw_legend(canvas)

    @property
    def _sitter(self) -> Kid:
        loading = self._loadings[self.row]
        seats = (loading.diver, loading.owner, *loading.clicks[-1:])
        return self._context.kids[next(seat for seat in seats if seat is not None)]

    def _visit(self) -> None:
        loading, kid, toy = self._loadings[self.row], self._sitter, self._toy
        toy.clicks = len(loading.clicks)
        toy.take_in(kid)
        kid.rest()
        kid.feel(Feeling.LAUGH if loading.fired else Feeling.RELIEF)
        kid.look_at(_BOARD.center)

    def draw_row(self, canvas: Canvas, index: int, loading: Loading, y: float) -> None:
        label_at = (_BOARD.left + 60, y)
        if loading.owner is None:
            canvas.text(f"{index + 1}.", label_at, 36)
        else:
            self._draw_face(canvas, loading.owner, Vector2(label_at))
        for click in range(1, LAMPS + 1):
            at = Vector2(column(click), y)
            if click > len(loading.clicks):
                canvas.panel(FRect(at - (10, 10), (20, 20)), DUSK, CRUST, rim=2)
            elif loading.owner is None:
                self._draw_face(canvas, loading.clicks[click - 1], at)
            else:
                canvas.sprite(lamp_sprite(click - 1), at)
        # A fired splat sits on the head of whoever made that click.
        on_face = loading.owner is None and loading.fired
        trigger = Vector2(column(loading.trigger), y)
        canvas.sprite("toy/splat", trigger + Vector2(18, -12) * on_face, 0.8)
        if loading.near_miss is not None:
            canvas.sprite("toy/phew", (column(loading.trigger - 1) + 30, y - 16), 0.8)
        for partial in loading.partials:
            stop = partial.after + partial.declared
            if stop < loading.trigger:
                mark = "toy/tick" if partial.wise else "toy/brake"
                canvas.sprite(mark, (column(stop) + 28, y + 18), _MARK)
        if loading.diver is not None:
            canvas.sprite("toy/dive", (column(loading.trigger) - 26, y + 18), _MARK)

    def _draw_face(self, canvas: Canvas, seat: int, at: Vector2) -> None:
        draw_counter(canvas, self._context.kids[seat].player, at)

    def _draw_legend(self, canvas: Canvas) -> None:
        marks = {"splat": _("Trigger"), "phew": _("Near miss")}
        if any(loading.partials for loading in self._loadings):
            marks |= {"tick": _("Wise stop"), "brake": _("Early stop")}
        pitch = (_BOARD.width - 60) / len(marks)
        for index, (mark, meaning) in enumerate(marks.items()):
            at = Vector2(_BOARD.left + 60 + pitch * index, _BOARD.bottom - 42)
            canvas.sprite(f"toy/{mark}", at, _MARK)
            canvas.text(meaning, at + Vector2(36, 0), 34, width=pitch - 70, align=0)


def column(click: int) -> float:
    return _BOARD.left + 56 + _CELL * click
