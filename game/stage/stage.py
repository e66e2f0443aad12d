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

    def prepare(self, canvas: Canvas) -> None:
        """Starts painting, so that the first picture need not wait."""
        self._order(canvas)
        self._loader.order_blurred(self.plan)

    def draw_back(self, canvas: Canvas, time: float) -> None:
        """Blurred and darkened as far as the camera asks."""
        if canvas.blur < 1 and (painted := canvas.ready(self._order(canvas))):
            canvas.backdrop(painted.picture)
            draw_decorations(canvas, painted.behind, time, painted.scale)
        if canvas.blur and (blurred := canvas.ready(self._loader.order_blurred(self.plan))):
            canvas.backdrop(blurred, canvas.blur)

    def draw_front(self, canvas: Canvas, time: float) -> None:
        if canvas.blur < 1 and (painted := canvas.ready(self._order(canvas))):
            draw_decorations(canvas, painted.in_front, time, painted.scale, 1 - canvas.blur)

    def _order(self, canvas: Canvas) -> Future[Scenery]:
        """A close-up is painted larger only as far as the map's art has more to show."""
        finest = max(canvas.loader.scale, 1 / self.plan.fit.zoom)
        return self._loader.order(self.plan, min(canvas.scale, finest))
