"""Paints stages in the background, and keeps the pixels of the one that was used last."""

from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future

import pygame

from game.engine.phrase import Phrase
from game.graphics.picture import Picture
from game.stage import scenery
from game.stage.limits import StageError, about
from game.stage.plan import Plan
from game.system.threads import Worker

_SCALES_KEPT = 2  # the window's, and a portrait's, a close-up's or a lower resolution's
_BLURRED_SCALE, _BLUR_RADIUS = 0.25, 4
_DARKENED = 150, 132, 156


class StageLoader:
    def __init__(self, report: Callable[[Plan, StageError], None]) -> None:
        self._report = report
        self._worker = Worker("stage")
        self._kept: OrderedDict[tuple[Plan, float], Future[scenery.Scenery]] = OrderedDict()
        self._blurred: tuple[Plan, Future[Picture]] | None = None

    def order(self, plan: Plan, scale: float) -> Future[scenery.Scenery]:
        key = plan, scale
        if key not in self._kept:
            room = _SCALES_KEPT if all(old is plan for old, _scale in self._kept) else 1
            while len(self._kept) >= room:
                self._kept.popitem(last=False)[1].cancel()
            self._kept[key] = self._worker.submit(self.paint, plan, scale)
        self._kept.move_to_end(key)
        return self._kept[key]

    def order_blurred(self, plan: Plan) -> Future[Picture]:
        """One small picture of the whole stage, blurred and darkened, for behind a close-up."""
        if self._blurred is None or self._blurred[0] is not plan:
            self._blurred = plan, self._worker.submit(self._blur, plan)
        return self._blurred[1]

    def paint(self, plan: Plan, scale: float) -> scenery.Scenery:
        """An image can prove damaged, or vanish, after its map was read. The game goes on."""
        try:
            with about(plan.file):
                try:
                    return scenery.build(plan, scale)
                except (MemoryError, pygame.error) as error:
                    raise StageError(
                        Phrase("it cannot be drawn here. Use smaller images.")
                    ) from error
        except StageError as error:
            self._report(plan, error)
            return scenery.plain(scale)

    def _blur(self, plan: Plan) -> Picture:
        sharp = self.paint(plan, _BLURRED_SCALE).still()
        sharp.fill(_DARKENED, special_flags=pygame.BLEND_RGB_MULT)
        return Picture(pygame.transform.gaussian_blur(sharp, _BLUR_RADIUS), (0, 0))
