"""Small pictures of whole stages, for choosing among them."""

import math
from collections.abc import Callable, Iterable
from concurrent.futures import Future

import pygame
from pygame import Surface

from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.picture import Picture
from game.stage.painter import with_alpha
from game.stage.plan import Plan
from game.stage.scenery import Scenery
from game.stage.stage import Stage
from game.system.paths import LEVELS
from game.system.threads import Worker

PREVIEW_WIDTH = 640


class Previews:
    """A shipped stage comes with its preview. Any other is painted in the background."""

    def __init__(self, paint: Callable[[Plan, float], Scenery]) -> None:
        self._paint = paint
        self._worker = Worker("previews")
        self._jobs: dict[Plan, Future[Scenery]] = {}

    def order(self, stages: Iterable[Stage]) -> None:
        """Paints these, and lets go of all others."""
        plans = [stage.plan for stage in stages if not _is_stored(stage)]
        for plan in self._jobs.keys() - plans:
            self._jobs.pop(plan).cancel()
        for plan in plans:
            if plan not in self._jobs:
                self._jobs[plan] = self._worker.submit(self._paint, plan, PREVIEW_WIDTH / WIDTH)

    def thumbnail(self, stage: Stage, canvas: Canvas, width: float) -> Picture | None:
        """`width` wide in the screen's proportions, pivoted on its middle. None until painted."""
        job = self._jobs.get(stage.plan)
        if not (_is_stored(stage) or (job and job.done())):
            return None

        def shrunk() -> Picture:
            preview = job.result().still() if job else _stored(stage)
            size = math.ceil(width * canvas.scale), math.ceil(width * canvas.scale * HEIGHT / WIDTH)
            surface = pygame.transform.smoothscale(with_alpha(preview), size)
            return Picture(surface, (size[0] // 2, size[1] // 2))

        return canvas.remember((stage.plan, width), shrunk)


def _is_stored(stage: Stage) -> bool:
    return stage.shipped and not stage.plan.floor


def _stored(stage: Stage) -> Surface:
    return pygame.image.load(LEVELS / stage.id / "preview.png")
