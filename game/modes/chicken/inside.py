"""Look inside: a row for each round, with each face where it pulled out or was hit."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Vector2

from game.engine.thrower import LAST_CLICK, Loading
from game.graphics.canvas import Canvas
from game.kit.timeline import Timeline, column
from game.kit.world import World
from game.modes.chicken.round import Round
from game.modes.chicken.track import draw_leavers


class RoundsTimeline(Timeline):
    def __init__(self, world: World, rounds: Sequence[Round]) -> None:
        super().__init__(world, [_as_loading(played) for played in rounds])
        self._rounds = rounds

    def draw_row(self, canvas: Canvas, index: int, loading: Loading, y: float) -> None:
        played, trigger = self._rounds[index], loading.trigger
        canvas.text(f"{index + 1}.", (column(0), y), 36)
        for click in range(1, LAST_CLICK + 1):
            if click != trigger:
                canvas.sprite(
                    f"chicken/{'shell' if click < trigger else 'egg'}", (column(click), y)
                )
        hit = replace(played, left_at=tuple(click or trigger for click in played.left_at))
        draw_leavers(canvas, hit, self._context.players, lambda click: Vector2(column(click), y))
        canvas.sprite("toy/splat", (column(trigger), y - 44 * bool(played.staying)), 0.8)
        if trigger - 1 in played.left_at:
            canvas.sprite("toy/phew", (column(trigger - 1) + 22, y - 40), 0.8)


def _as_loading(played: Round) -> Loading:
    """With whoever stayed longest in the mask."""
    assert played.trigger
    stops = [click or played.trigger for click in played.left_at]
    return Loading(played.trigger, (stops.index(max(stops)),) * max(stops))
