"""A place to play, as the screens see it."""

from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Vector2

from game.graphics.canvas import Canvas
from game.stage import scenery
from game.stage.limits import StageError, about
from game.stage.places import Place, line_up
from game.stage.plan import ANY_COUNT, Plan
from game.stage.sprites import draw_sprites
from game.system.language import _

_SCALES_KEPT = 2  # the window's, and a portrait's or one that is being rehearsed


class StageLoader:
    """Paints stages in the background, and keeps the pixels of the one that was used last."""

    def __init__(self, report: Callable[[Plan, StageError], None]) -> None:
        self._report = report
        self._worker = ThreadPoolExecutor(1, "stage")
        self._kept: OrderedDict[tuple[Plan, float], Future[scenery.Scenery]] = OrderedDict()

    def order(self, plan: Plan, scale: float) -> Future[scenery.Scenery]:
        key = plan, scale
        if key not in self._kept:
            room = _SCALES_KEPT if all(old is plan for old, _scale in self._kept) else 1
            while len(self._kept) >= room:
                self._kept.popitem(last=False)[1].cancel()
            self._kept[key] = self._worker.submit(self.paint, plan, scale)
        self._kept.move_to_end(key)
        return self._kept[key]

    def paint(self, plan: Plan, scale: float) -> scenery.Scenery:
        """An image can prove damaged, or vanish, after its map was read. The game goes on."""
        try:
            with about(plan.file):
                try:
                    return scenery.build(plan, scale)
                except (MemoryError, pygame.error) as error:
                    raise StageError("it cannot be drawn here. Use smaller images.") from error
        except StageError as error:
            self._report(plan, error)
            return scenery.plain(scale)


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
        self._loader.order(self.plan, canvas.scale)

    def draw_back(self, canvas: Canvas, time: float) -> None:
        painted = canvas.result_of(self._loader.order(self.plan, canvas.scale))
        canvas.surface.blit(painted.backdrop, canvas.origin)
        draw_sprites(canvas, painted.behind, time)

    def draw_front(self, canvas: Canvas, time: float) -> None:
        draw_sprites(canvas, self._loader.order(self.plan, canvas.scale).result().in_front, time)
