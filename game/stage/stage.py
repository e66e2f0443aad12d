"""A place to play, as the screens see it."""

from concurrent.futures import Future

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.stage.loader import StageLoader
from game.stage.places import Place, line_up
from game.stage.plan import ANY_COUNT, Plan
from game.stage.scenery import Scenery
from game.stage.sprites import draw_decorations
from game.system.language import _


class Stage:
    art: tuple[str, ...] = ()  # the drawings that it lays over its map

    def __init__(self, stage_id: str, plan: Plan, loader: StageLoader, *, shipped: bool) -> None:
        self.id = stage_id
        self.plan = plan
        self.gravity = plan.gravity  # 1 on Earth
        self.ambience = plan.ambience
        self.surfaces = plan.surfaces
        self._loader = loader
        self.shipped = shipped

    @property
    def title(self) -> str:
        return _(self.plan.title) if self.shipped else self.plan.title

    @property
    def toy(self) -> Vector2:
        """The middle of the toy's footprint."""
        return Vector2(self.plan.toy)

    @property
    def pie(self) -> Vector2:
        return Vector2(self.plan.pie)

    def places(self, count: int) -> list[Place]:
        """From left to right."""
        return line_up(self.plan.rows.get(count, self.plan.rows[ANY_COUNT]), count)

    def paint_ahead(self, canvas: Canvas) -> None:
        """So that the first picture need not wait."""
        self._order(canvas)
        self._loader.order_blurred(self.plan)

    def draw_back(self, canvas: Canvas, time: float) -> None:
        """Blurred and darkened as far as the camera asks."""
        if canvas.blur < 1:
            painted = self._order(canvas).result()
            canvas.backdrop(painted.picture)
            draw_decorations(canvas, painted.behind, time, painted.scale)
        if canvas.blur:
            canvas.backdrop(self._loader.order_blurred(self.plan).result(), canvas.blur)

    def draw_front(self, canvas: Canvas, time: float) -> None:
        if canvas.blur < 1:
            painted = self._order(canvas).result()
            draw_decorations(canvas, painted.in_front, time, painted.scale, 1 - canvas.blur)

    def _order(self, canvas: Canvas) -> Future[Scenery]:
        """For a close-up, or a card, it is painted larger only if its art has more to show."""
        least = 1 if canvas.renderer.can_magnify else canvas.loader.scale
        return self._loader.order(self.plan, min(canvas.scale, max(least, 1 / self.plan.fit.zoom)))
